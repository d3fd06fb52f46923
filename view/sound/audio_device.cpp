#include "view/sound/audio_device.hpp"

#include <miniaudio.h>

#include "view/sound/synthesizer.hpp"

namespace smartmaze {

struct AudioDevice::Handle {
    ma_device device{};
    Render render;
};

std::unique_ptr<AudioDevice> AudioDevice::open(Render render) {
    auto handle = std::make_unique<Handle>();
    handle->render = std::move(render);

    ma_device_config config = ma_device_config_init(ma_device_type_playback);
    config.playback.format = ma_format_f32;
    config.playback.channels = channels;
    config.sampleRate = sample_rate;
    config.periodSizeInMilliseconds = 5;
    config.pUserData = handle.get();
    config.dataCallback = [](ma_device* device, void* out, const void* /*in*/, ma_uint32 frames) {
        static_cast<Handle*>(device->pUserData)
            ->render({static_cast<float*>(out), frames * channels});
    };
    if (ma_device_init(nullptr, &config, &handle->device) != MA_SUCCESS) return nullptr;
    return std::unique_ptr<AudioDevice>{new AudioDevice{std::move(handle)}};
}

AudioDevice::AudioDevice(std::unique_ptr<Handle> handle) : handle_{std::move(handle)} {}

AudioDevice::~AudioDevice() {
    ma_device_uninit(&handle_->device);
}

bool AudioDevice::start() {
    return ma_device_start(&handle_->device) == MA_SUCCESS;
}

void AudioDevice::stop() {
    ma_device_stop(&handle_->device);
}

}  // namespace smartmaze
