#include <miniaudio.h>
#include <algorithm>
#include <array>

#include "view/sound/music.hpp"
#include "view/sound/synthesizer.hpp"

namespace smartmaze {
namespace {

// Windows needs the wide functions for a path, and Linux the narrow ones.

void name_file(ma_resource_manager_data_source_config& config, const auto* path) {
    if constexpr (std::is_same_v<decltype(path), const wchar_t*>) {
        config.pFilePathW = path;
    } else {
        config.pFilePath = path;
    }
}

ma_result open_decoder(const auto* path, ma_decoder& decoder) {
    const ma_decoder_config config = ma_decoder_config_init(ma_format_f32, channels, sample_rate);
    if constexpr (std::is_same_v<decltype(path), const wchar_t*>) {
        return ma_decoder_init_file_w(path, &config, &decoder);
    } else {
        return ma_decoder_init_file(path, &config, &decoder);
    }
}

/// miniaudio decodes it ahead, on a thread of its own.
class MusicFile : public MusicSource {
public:
    explicit MusicFile(const std::filesystem::path& file) {
        ma_resource_manager_config format = ma_resource_manager_config_init();
        format.decodedFormat = ma_format_f32;
        format.decodedChannels = channels;
        format.decodedSampleRate = sample_rate;
        has_manager_ = ma_resource_manager_init(&format, &manager_) == MA_SUCCESS;

        // To learn an MP3's length it would read all of it, and this call would wait for that.
        auto config = ma_resource_manager_data_source_config_init();
        name_file(config, file.c_str());
        config.flags = MA_RESOURCE_MANAGER_DATA_SOURCE_FLAG_STREAM |
                       MA_RESOURCE_MANAGER_DATA_SOURCE_FLAG_LOOPING |
                       MA_RESOURCE_MANAGER_DATA_SOURCE_FLAG_UNKNOWN_LENGTH;
        is_open_ = has_manager_ && ma_resource_manager_data_source_init_ex(&manager_, &config,
                                                                           &stream_) == MA_SUCCESS;
    }

    ~MusicFile() override {
        if (is_open_) ma_resource_manager_data_source_uninit(&stream_);
        if (has_manager_) ma_resource_manager_uninit(&manager_);
    }

    MusicFile(const MusicFile&) = delete;
    MusicFile& operator=(const MusicFile&) = delete;

    void render(std::span<float> samples) override {
        ma_uint64 frames = 0;
        if (is_open_)
            ma_data_source_read_pcm_frames(&stream_, samples.data(), samples.size() / channels,
                                           &frames);
        std::ranges::fill(samples.subspan(frames * channels), 0.0F);
    }

private:
    ma_resource_manager manager_{};
    ma_resource_manager_data_source stream_{};
    bool has_manager_ = false;
    bool is_open_ = false;
};

}  // namespace

std::unique_ptr<MusicSource> music_from_file(const std::filesystem::path& file) {
    // miniaudio leaks a stream that fails to open.
    return is_music(file) ? std::make_unique<MusicFile>(file) : nullptr;
}

bool is_music(const std::filesystem::path& file) {
    ma_decoder decoder;
    if (open_decoder(file.c_str(), decoder) != MA_SUCCESS) return false;

    std::array<float, channels * 256> samples{};
    ma_uint64 frames = 0;
    ma_decoder_read_pcm_frames(&decoder, samples.data(), samples.size() / channels, &frames);
    ma_decoder_uninit(&decoder);
    return frames > 0;
}

}  // namespace smartmaze
