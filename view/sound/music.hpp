#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include "model/adventure/world.hpp"

namespace smartmaze {

/// Music that goes round and round.
class MusicSource {
public:
    /// The next samples, left and right in turn. It never waits, so the audio thread may call it.
    virtual void render(std::span<float> samples) = 0;
    virtual ~MusicSource() = default;
};

/// A tune on a harp over broken chords: the world's own, or the one for free play.
std::unique_ptr<MusicSource> built_in_music(std::optional<World> world);

/// Streams an MP3, WAV or FLAC file. Null if it is not music.
std::unique_ptr<MusicSource> music_from_file(const std::filesystem::path& file);

/// Whether a file begins as music that can be played. It needs no audio device.
bool is_music(const std::filesystem::path& file);

}  // namespace smartmaze
