#pragma once

#include <memory>
#include <span>

#include "model/settings/settings.hpp"
#include "view/sound/sound.hpp"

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

    /// Stops the device, which would otherwise keep the processor awake, until the next sound.
    void rest();

    /// For Output::memory: the next samples, left and right in turn.
    void render(std::span<float> samples);

private:
    class Engine;

    Output output_;
    std::unique_ptr<Engine> engine_;
};

}  // namespace smartmaze
