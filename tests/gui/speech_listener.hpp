#pragma once

#include <deque>
#include <memory>
#include <string>

namespace smartmaze::test {

/// Starts the real program and hears it from outside, as a screen reader does: through AT-SPI on
/// Linux and MSAA on Windows.
class SpeechListener {
public:
    /// A control has taken the focus, or the maze has a new name.
    struct Event {
        std::string name;
        std::string description;
    };

    SpeechListener(const std::string& program, const std::string& language,
                   const std::string& data_folder);
    ~SpeechListener();

    /// Takes in what has arrived, and waits a moment.
    static void poll();

    std::deque<Event> events;

private:
    struct Platform;
    std::unique_ptr<Platform> platform_;
};

}  // namespace smartmaze::test
