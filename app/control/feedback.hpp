#pragma once

#include <string>

#include "app/stopwatch.hpp"
#include "view/presenter.hpp"

namespace smartmaze {

/// About how long a text takes to say, in any language.
inline Millis time_to_say(std::string_view text) {
    return Millis{text.size() * 60};
}

/// Collects the controllers' sentences and sounds into one Reply, so that none cuts another off.
class Feedback {
public:
    explicit Feedback(const Clock& clock) : clock_{clock} {}

    void say(const std::string& sentence);
    void play(Sound sound) { reply_.sounds.push_back(std::move(sound)); }
    void play_all(const Sounds& sounds) {
        reply_.sounds.insert(reply_.sounds.end(), sounds.begin(), sounds.end());
    }
    void say_aloud(std::string sentence) { reply_.aloud = std::move(sentence); }
    void say_unwritten(std::string sentence) { reply_.unwritten = std::move(sentence); }
    void focus_maze() { reply_.focuses_maze = true; }

    const Reply& reply() const { return reply_; }
    Reply take_reply();
    /// About how long until a screen reader has finished the latest reply. Negative once it has.
    Millis time_until_quiet() const { return quiet_at_ - clock_(); }

private:
    const Clock& clock_;
    Reply reply_;
    Millis quiet_at_{};
};

}  // namespace smartmaze
