#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "model/settings/settings.hpp"
#include "view/sound/cues.hpp"

namespace smartmaze {

/// Plays sounds over one another. It opens the audio device at the first sound, and where there is
/// none it stays silent.
class Mixer {
public:
    enum class Output { device, memory };

    explicit Mixer(Output output = Output::device);
    ~Mixer();

    /// At the player's volumes, and in mono if they chose it.
    void play(const Sound& sound, const Settings& settings);

    /// Plays the music that the settings ask for, looped, and lowered under the cues. True if that
    /// changed anything.
    bool follow(const Settings& settings, const std::string& own_file);

    /// Unless music is playing, stops the device, which would keep the processor awake.
    void stop_if_idle();

    /// For Output::memory: the next samples, left and right in turn.
    void render(std::span<float> samples);

private:
    class Engine;

    struct Track {
        Music music = Music::off;
        std::string file;

        friend bool operator==(const Track&, const Track&) = default;
    };

    Engine& engine();

    Track track_;
    int music_volume_ = 0;
    Output output_;
    std::unique_ptr<Engine> engine_;
};

/// Whether a file begins as MP3, WAV or FLAC that the mixer can play. It needs no audio device.
bool is_music(const std::filesystem::path& file);

}  // namespace smartmaze
