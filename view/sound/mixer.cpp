#include "view/sound/mixer.hpp"

#include <miniaudio.h>

#include <list>

namespace smartmaze {
namespace {

constexpr ma_uint32 channels = 2;

/// One sound being played. miniaudio keeps pointers into it, so it never moves.
class Voice {
public:
    Voice(ma_engine& engine, std::vector<float> samples, float volume)
        : samples_{std::move(samples)} {
        ma_audio_buffer_ref_init(ma_format_f32, channels, samples_.data(),
                                 samples_.size() / channels, &buffer_);
        buffer_.sampleRate = sample_rate;
        const ma_uint32 flags = MA_SOUND_FLAG_NO_SPATIALIZATION | MA_SOUND_FLAG_NO_PITCH;
        ready_ = ma_sound_init_from_data_source(&engine, &buffer_, flags, nullptr, &sound_) ==
                 MA_SUCCESS;
        if (!ready_) return;
        ma_sound_set_volume(&sound_, volume);
        ma_sound_start(&sound_);
    }

    ~Voice() {
        if (ready_) ma_sound_uninit(&sound_);
        ma_audio_buffer_ref_uninit(&buffer_);
    }

    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;

    bool is_over() const { return !ready_ || ma_sound_at_end(&sound_) != 0; }

private:
    std::vector<float> samples_;
    ma_audio_buffer_ref buffer_{};
    ma_sound sound_{};
    bool ready_ = false;
};

}  // namespace

class Mixer::Engine {
public:
    explicit Engine(Output output) {
        ma_engine_config config = ma_engine_config_init();
        config.channels = channels;
        config.sampleRate = sample_rate;
        config.noDevice = output == Output::memory ? MA_TRUE : MA_FALSE;
        ready_ = ma_engine_init(&config, &engine_) == MA_SUCCESS;
    }

    ~Engine() {
        voices_.clear();
        if (ready_) ma_engine_uninit(&engine_);
    }

    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    void play(const Sound& sound, bool mono, float volume) {
        constexpr std::size_t most_voices = 8;
        if (!ready_) return;
        voices_.remove_if([](const Voice& voice) { return voice.is_over(); });
        if (voices_.size() == most_voices) voices_.pop_front();
        voices_.emplace_back(engine_, synthesize(sound, mono), volume);
        ma_engine_start(&engine_);
    }

    void rest() {
        if (ready_) ma_engine_stop(&engine_);
        voices_.clear();
    }

    void render(std::span<float> samples) {
        if (!ready_) return;
        ma_engine_read_pcm_frames(&engine_, samples.data(), samples.size() / channels, nullptr);
    }

private:
    ma_engine engine_{};
    bool ready_ = false;
    std::list<Voice> voices_;
};

Mixer::Mixer(Output output) : output_{output} {}

Mixer::~Mixer() = default;

void Mixer::play(const Sound& sound, const Settings& settings) {
    const Setting volume = sound.cue == Cue::beacon ? Setting::beacon_volume : Setting::cue_volume;
    if (settings.get(volume) == 0) return;

    if (!engine_) engine_ = std::make_unique<Engine>(output_);
    engine_->play(sound, settings.get<bool>(Setting::mono), settings.get<float>(volume) / 100);
}

void Mixer::rest() {
    if (engine_) engine_->rest();
}

void Mixer::render(std::span<float> samples) {
    if (engine_) engine_->render(samples);
}

}  // namespace smartmaze
