#pragma once

#include <memory>
#include <string>

namespace smartmaze {

/// The system's speech synthesizer: SAPI 5 or Speech Dispatcher. Each platform has its own file.
/// Its calls can block, and must all come from one thread.
class SpeechEngine {
public:
    /// With a voice for a language such as "zh_CN". Null if there is none.
    static std::unique_ptr<SpeechEngine> open(const std::string& language);
    virtual ~SpeechEngine() = default;

    virtual void stop() = 0;
    /// Says plain text after what is being said, at a rate from 0 to 100. False if it cannot.
    virtual bool speak(const std::string& text, int rate) = 0;
};

}  // namespace smartmaze
