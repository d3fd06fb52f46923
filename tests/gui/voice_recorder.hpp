#pragma once

#include <memory>
#include <string>
#include <vector>

namespace smartmaze::test {

/// What reaches the system's synthesizer. On Linux that is the real Speech Dispatcher with eSpeak
/// NG. Wine has none, so there it is a stand-in that is registered in SAPI's place.
class VoiceRecorder {
public:
    struct Speech {
        std::string text;
        std::string language;  ///< "en" or "zh".
        int rate;              ///< From 0 to 100.
        bool is_plain;         ///< Its text could not be taken for markup.
    };

    VoiceRecorder();
    ~VoiceRecorder();

    /// Since it was made.
    std::vector<Speech> speeches() const;
    /// Whether any sound has come out. The stand-in takes a voice that was told to speak for that.
    bool has_sounded() const;

private:
    struct Platform;
    std::unique_ptr<Platform> platform_;
};

}  // namespace smartmaze::test
