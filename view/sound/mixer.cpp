#include "view/sound/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "view/sound/audio_device.hpp"
#include "view/sound/music.hpp"
#include "view/sound/spatializer.hpp"

namespace smartmaze {
namespace {

/// Leaves all but the loudest samples alone, and bends those so that none can clip.
float limited(float sample) {
    constexpr float knee = 0.7F;
    constexpr float room = 0.28F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + room * std::tanh(excess / room), sample);
}

}  // namespace

Mixer::Mixer(const Settings& settings, Output output) : settings_{settings}, output_{output} {}

Mixer::~Mixer() = default;

void Mixer::prepare() {
    if (settings_.get(Setting::cue_volume) > 0 && open()) spatializer_->prepare();
}

void Mixer::play(std::span<const Sound> sounds) {
    const Sounds audible = at_volume(sounds);
    if ((audible.empty() && loops_.empty()) || !open()) return;

    spatializer_->play(audible);
    if (std::exchange(is_resting_, false)) spatializer_->loop(loops_);
    start();
}

void Mixer::cut_off() {
    if (spatializer_) spatializer_->cut_off();
}

void Mixer::loop(const Sounds& sounds) {
    Sounds audible = at_volume(sounds);
    if (audible == loops_) return;

    loops_ = std::move(audible);
    if (is_resting_ || !open()) return;
    spatializer_->loop(loops_);
    if (!loops_.empty()) start();
}

bool Mixer::update_music(const Scene& scene) {
    Track track{settings_.get<Music>(Setting::music), scene.own_file, scene.world};
    if (track.music == Music::automatic)
        track.music = scene.world && !scene.has_speech ? Music::tune : Music::off;
    if (track.music == Music::own && scene.own_file.empty()) track.music = Music::off;
    if (track.music != Music::own) track.file.clear();
    if (track.music != Music::tune) track.world.reset();
    const bool is_silent = track.music == Music::off || settings_.get<bool>(Setting::muted);
    const float volume = is_silent ? 0 : settings_.get<float>(Setting::music_volume) / 100;
    if (track == track_ && volume == music_volume_) return false;

    const bool is_new = std::exchange(track_, track) != track;
    std::unique_ptr<MusicSource> next;
    if (is_new && track.music == Music::tune) next = built_in_music(track.world);
    if (is_new && track.music == Music::own)
        next = music_from_file(std::u8string{track.file.begin(), track.file.end()});
    {
        const std::lock_guard lock{mutex_};
        if (is_new) music_.swap(next);
        music_volume_ = volume;
    }
    if (volume > 0 && open()) start();
    return true;
}

void Mixer::rest() {
    is_resting_ = true;
    if (spatializer_) spatializer_->loop({});
    if (device_ && music_volume_ == 0) device_->stop();

    // The next sound tries again, in case a headset has been plugged in.
    has_tried_device_ = device_ != nullptr;
}

void Mixer::render(std::span<float> samples) {
    const std::lock_guard lock{mutex_};
    std::ranges::fill(samples, 0.0F);
    if (!spatializer_) return;

    spatializer_->render(samples);
    if (music_ && music_volume_ > 0) add_music(samples);
    for (std::size_t i = 0; i < samples.size() && sound_output_ == SoundOutput::mono; i += channels)
        samples[i] = samples[i + 1] = (samples[i] + samples[i + 1]) / 2;
    std::ranges::transform(samples, samples.begin(), limited);
}

bool Mixer::open() {
    if (output_ == Output::device && !std::exchange(has_tried_device_, true))
        device_ = AudioDevice::open([this](std::span<float> samples) { render(samples); });
    if (output_ == Output::device && !device_) return false;

    const auto wanted = settings_.get<SoundOutput>(Setting::sound_output);
    if (spatializer_ && wanted == sound_output_) return true;

    auto next = std::make_unique<Spatializer>(wanted);
    if (!is_resting_) next->loop(loops_);
    const std::lock_guard lock{mutex_};
    spatializer_.swap(next);
    sound_output_ = wanted;
    return true;
}

void Mixer::start() {
    if (!device_ || device_->start()) return;

    // What could not be played must not come out of the next device all at once.
    device_.reset();
    spatializer_.reset();
}

Sounds Mixer::at_volume(std::span<const Sound> sounds) const {
    Sounds audible;
    for (Sound sound : sounds) {
        const bool is_goal = sound.cue == Cue::beacon || sound.cue == Cue::goal_nearby;
        sound.strength *=
            settings_.get(is_goal ? Setting::beacon_volume : Setting::cue_volume) / 100.0;
        if (sound.strength > 0) audible.push_back(std::move(sound));
    }
    return audible;
}

/// Lowers the music quickly while a sound plays, and raises it slowly a moment after.
void Mixer::add_music(std::span<float> samples) {
    constexpr float lowered = 0.3F;
    constexpr float frame_seconds = 1.0F / sample_rate;
    if (spatializer_->is_busy()) seconds_since_sound_ = 0;

    std::array<float, 256 * channels> buffer{};
    while (!samples.empty()) {
        const auto music = std::span{buffer}.first(std::min(buffer.size(), samples.size()));
        music_->render(music);
        for (std::size_t i = 0; i < music.size(); i += channels) {
            seconds_since_sound_ = std::min(seconds_since_sound_ + frame_seconds, 1.0F);
            const float change = (seconds_since_sound_ < 0.5F ? -12.0F : 0.7F) * frame_seconds;
            music_gain_ = std::clamp(music_gain_ + change, lowered, 1.0F);
            samples[i] += music[i] * music_gain_ * music_volume_;
            samples[i + 1] += music[i + 1] * music_gain_ * music_volume_;
        }
        samples = samples.subspan(music.size());
    }
}

}  // namespace smartmaze
