#pragma once

#include <filesystem>

namespace smartmaze {

/// Whether a file begins as MP3, WAV or FLAC that the mixer can play. It needs no audio device.
bool is_music(const std::filesystem::path& file);

}  // namespace smartmaze
