#pragma once

#include <filesystem>
#include <memory>
#include <span>

namespace smartmaze {

/// Music that goes round and round.
class MusicSource {
public:
    /// The next samples, left and right in turn. It never waits, so the audio thread may call it.
    virtual void render(std::span<float> samples) = 0;
    virtual ~MusicSource() = default;
};

/// A slow pentatonic tune over broken chords.
std::unique_ptr<MusicSource> built_in_music();

/// Streams an MP3, WAV or FLAC file. Null if it is not music.
std::unique_ptr<MusicSource> music_from_file(const std::filesystem::path& file);

/// Whether a file begins as music that can be played. It needs no audio device.
bool is_music(const std::filesystem::path& file);

}  // namespace smartmaze
