#pragma once

#include <string>

/// The bytes of real audio files, each a tone of half a second or so, in one channel.
namespace smartmaze::test {

std::string wav_file();
std::string flac_file();
std::string mp3_file();

}  // namespace smartmaze::test
