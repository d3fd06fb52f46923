#pragma once

#include <memory>
#include <mutex>
#include <span>

#include "model/adventure/world.hpp"
#include "model/settings/settings.hpp"
#include "view/sound/cues.hpp"

namespace smartmaze {

class AudioDevice;
class MusicSource;
class Spatializer;

/// Plays the sounds and the music together, as the player's settings say. It opens the audio device
/// when it is first needed, and where there is none it stays silent.
class Mixer {
public:
    enum class Output { device, memory };

    explicit Mixer(const Settings& settings, Output output = Output::device);
    ~Mixer();

    /// Does ahead of time what would delay the first sound.
    void prepare();

    void play(std::span<const Sound> sounds);
    /// Ends all that play() has started.
    void cut_off();
    /// From now on these sound continuously, and no others do.
    void loop(const Sounds& sounds);

    /// Where the player is, which decides the music with the settings.
    struct Scene {
        std::string own_file{};
        std::optional<World> world{};
        bool has_speech = false;
    };

    /// Plays the music that the settings ask for, lowered under the sounds. True if that changed
    /// anything.
    bool update_music(const Scene& scene);

    /// Silences the loops until the next sound. Unless music is playing it also stops the device,
    /// which would keep the processor awake.
    void rest();

    /// The next samples, left and right in turn. Only with Output::memory is it the caller's to
    /// call.
    void render(std::span<float> samples);

private:
    struct Track {
        Music music = Music::off;
        std::string file;
        std::optional<World> world;

        friend bool operator==(const Track&, const Track&) = default;
    };

    /// Whether there is anything to play through.
    bool open();
    void start();
    Sounds at_volume(std::span<const Sound> sounds) const;
    void add_music(std::span<float> samples);

    const Settings& settings_;
    const Output output_;
    Track track_;
    Sounds loops_;
    bool is_resting_ = false;
    bool has_tried_device_ = false;

    std::mutex mutex_;  ///< Guards these against being changed while render() uses them.
    std::unique_ptr<Spatializer> spatializer_;
    SoundOutput sound_output_{};
    std::unique_ptr<MusicSource> music_;
    float music_volume_ = 0;

    // For render() alone.
    float music_gain_ = 1;
    float seconds_since_sound_ = 1;

    std::unique_ptr<AudioDevice> device_;  ///< Last, so that its thread stops first.
};

}  // namespace smartmaze
