#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "tests/gui/voice_recorder.hpp"

namespace smartmaze::test {
namespace {

/// A file of with_own_audio(), from an offset on.
std::string read_from(const std::string& name, std::size_t offset) {
    const char* const folder = std::getenv("SMARTMAZE_AUDIO");
    if (folder == nullptr) throw std::runtime_error{"run this through voice_test.sh"};

    std::ifstream file{folder + ('/' + name), std::ios::binary};
    file.seekg(static_cast<std::streamoff>(offset));
    return {std::istreambuf_iterator<char>{file}, {}};
}

std::string text_between(const std::string& line, std::string_view before, char end) {
    const std::size_t at = line.find(before);
    if (at == std::string::npos) return {};
    return line.substr(at + before.size(), line.find(end, at + before.size()) - at - before.size());
}

}  // namespace

struct VoiceRecorder::Platform {
    std::size_t log_offset = read_from("speech-dispatcher.log", 0).size();
    std::size_t recording_offset = read_from("recording.raw", 0).size() / 2 * 2;
};

VoiceRecorder::VoiceRecorder() : platform_{std::make_unique<Platform>()} {}
VoiceRecorder::~VoiceRecorder() = default;

std::vector<VoiceRecorder::Speech> VoiceRecorder::speeches() const {
    std::vector<Speech> all;
    Speech next{{}, {}, 0, false};
    std::istringstream log{read_from("speech-dispatcher.log", platform_->log_offset)};
    for (std::string line; std::getline(log, line);) {
        if (const auto code = text_between(line, "SET SELF LANGUAGE ", '\r'); !code.empty())
            next.language = code == "cmn" ? "zh" : code;
        if (const auto rate = text_between(line, "SET SELF RATE ", '\r'); !rate.empty())
            next.rate = std::stoi(rate) / 2 + 50;
        if (const auto mode = text_between(line, "SET SELF SSML_MODE ", '\r'); !mode.empty())
            next.is_plain = mode == "off";
        next.text = text_between(line, "Queueing message |", '|');
        if (!next.text.empty()) all.push_back(next);
    }
    return all;
}

bool VoiceRecorder::has_sounded() const {
    constexpr std::size_t tenth_of_a_second = 4800;
    const std::string bytes = read_from("recording.raw", platform_->recording_offset);
    std::size_t loud = 0;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        std::int16_t sample = 0;
        std::memcpy(&sample, &bytes[at], sizeof sample);
        if (std::abs(sample) > 1000) ++loud;
    }
    return loud > tenth_of_a_second;
}

}  // namespace smartmaze::test
