#pragma once

#include <functional>
#include <memory>
#include <string>
#include <thread>

namespace smartmaze {

/// Speaks through the system's synthesizer, on a thread of its own, since that can take seconds to
/// start.
class Voice {
public:
    struct Utterance {
        std::string text;  ///< With none, it only interrupts.
        std::string language;
        int rate;
        bool interrupts;
    };

    /// `on_failure` is called on the voice's thread when something could not be said.
    explicit Voice(std::function<void()> on_failure);
    /// It waits a second at most, so that a speech server that hangs cannot keep the game open.
    ~Voice();
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;

    void say(Utterance utterance);

private:
    struct Queue;

    static void run(Queue& queue);

    std::shared_ptr<Queue> queue_;  ///< The thread keeps it alive.
    std::thread thread_;
};

}  // namespace smartmaze
