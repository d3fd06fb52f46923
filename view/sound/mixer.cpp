#include "view/sound/mixer.hpp"

#include <algorithm>
#include <atomic>
#include <list>

#include <mutex>
#include "view/sound/playing_sound.hpp"

namespace smartmaze {

class Mixer::Engine {
public:
    explicit Engine(Output output) {
        ma_engine_config config = ma_engine_config_init();
        config.channels = channels;
        config.sampleRate = sample_rate;
        config.noDevice = output == Output::memory ? MA_TRUE : MA_FALSE;
        config.pProcessUserData = this;
        config.onProcess = [](void* self, float* /*samples*/, ma_uint64 frames) {
            static_cast<Engine*>(self)->duck(frames);
        };
        config.noAutoStart = MA_TRUE;
        ready_ = ma_engine_init(&config, &engine_) == MA_SUCCESS;
    }

    ~Engine() {
        if (!ready_) return;

        ma_engine_stop(&engine_);
        cues_.clear();
        music_.reset();
        ma_engine_uninit(&engine_);
    }

    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    void play(std::vector<float> samples, float volume) {
        constexpr std::size_t most_cues = 8;
        constexpr std::size_t frames_held = sample_rate / 2;
        if (!ready_) return;

        const ma_uint64 ends =
            ma_engine_get_time_in_pcm_frames(&engine_) + samples.size() / channels;
        lowered_until_ = std::max<ma_uint64>(lowered_until_, ends + frames_held);

        cues_.remove_if([](const PlayingSound& voice) { return voice.is_over(); });
        if (cues_.size() == most_cues) cues_.pop_front();
        PlayingSound& cue = cues_.emplace_back(engine_, std::move(samples));
        cue.set_volume(volume);
        cue.set_playing(true);
        start();
    }

    void change_music(const Track& track) {
        if (!ready_) return;

        const std::lock_guard lock{music_mutex_};
        music_.reset();
        if (track.music == Music::tune) music_.emplace(engine_, Tune{});
        if (track.music == Music::own)
            music_.emplace(engine_, std::filesystem::path{
                                        std::u8string{track.file.begin(), track.file.end()}});
        if (music_) music_->set_volume(0);
    }

    void set_music_volume(float volume) {
        music_volume_ = volume;
        if (!music_) return;

        music_->set_playing(volume > 0);
        if (volume > 0) start();
    }

    void stop_if_idle() {
        if (ready_ && !(music_ && music_volume_ > 0)) ma_engine_stop(&engine_);
        cues_.clear();
    }

    void render(std::span<float> samples) {
        if (!ready_) return;
        ma_engine_read_pcm_frames(&engine_, samples.data(), samples.size() / channels, nullptr);
    }

    /// It never had a device, or that one has gone for good.
    bool is_lost() const { return !ready_ || lost_; }

private:
    void start() {
        lost_ =
            ma_engine_get_device(&engine_) != nullptr && ma_engine_start(&engine_) != MA_SUCCESS;
    }

    /// Runs on the audio thread: lowers the music quickly while a cue plays, and raises it slowly
    /// after.
    void duck(ma_uint64 frames) {
        constexpr float lowered = 0.3F;
        const float seconds = static_cast<float>(frames) / sample_rate;
        const bool is_under_cue = ma_engine_get_time_in_pcm_frames(&engine_) < lowered_until_;

        gain_ = std::clamp(gain_ + seconds * (is_under_cue ? -12.0F : 0.7F), lowered, 1.0F);
        const std::unique_lock lock{music_mutex_, std::try_to_lock};
        if (lock && music_) music_->set_volume(gain_ * music_volume_);
    }

    ma_engine engine_{};
    bool ready_ = false;
    bool lost_ = false;
    std::mutex music_mutex_;  ///< Guards the music against being replaced while duck() uses it.
    std::list<PlayingSound> cues_;
    std::optional<PlayingSound> music_;
    std::atomic<float> music_volume_ = 0;
    std::atomic<ma_uint64> lowered_until_ = 0;
    float gain_ = 1;
};

Mixer::Mixer(Output output) : output_{output} {}

Mixer::~Mixer() = default;

void Mixer::play(const Sound& sound, const Settings& settings) {
    const Setting volume = sound.cue == Cue::beacon ? Setting::beacon_volume : Setting::cue_volume;
    if (settings.get(volume) == 0) return;

    engine().play(synthesize(sound, settings.get<bool>(Setting::mono)),
                  settings.get<float>(volume) / 100);
}

bool Mixer::follow(const Settings& settings, const std::string& own_file) {
    Track track{settings.get<Music>(Setting::music), own_file};
    if (track.music == Music::own && own_file.empty()) track.music = Music::off;
    if (track.music != Music::own) track.file.clear();
    const int volume = track.music == Music::off || settings.get<bool>(Setting::muted)
                           ? 0
                           : settings.get(Setting::music_volume);
    if (track == track_ && volume == music_volume_) return false;

    if (std::exchange(track_, track) != track) engine().change_music(track);
    music_volume_ = volume;
    engine().set_music_volume(static_cast<float>(volume) / 100);
    return true;
}

void Mixer::stop_if_idle() {
    if (!engine_) return;
    if (!engine_->is_lost()) return engine_->stop_if_idle();

    // The next sound tries again, in case a headset has been plugged in.
    engine_.reset();
    track_ = {};
    music_volume_ = 0;
}

void Mixer::render(std::span<float> samples) {
    if (engine_) engine_->render(samples);
}

Mixer::Engine& Mixer::engine() {
    if (!engine_) engine_ = std::make_unique<Engine>(output_);
    return *engine_;
}

}  // namespace smartmaze
