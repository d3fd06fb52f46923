#include "view/speech/announcer.hpp"

#include <utility>

#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

constexpr int least_gap_ms = 100;
constexpr int focus_settles_ms = 300;

}  // namespace

void Announcer::announce(const std::string& text) {
    waiting_ = text;
    if (voice_.is_on()) voice_.expect_message();
    if (!IsRunning()) Notify();
}

void Announcer::wait_for_focus() {
    StartOnce(focus_settles_ms);
}

void Announcer::forget_message() {
    reader_.name_maze(tr("Maze"));
}

void Announcer::announce_on_focus() {
    if (waiting_.empty() || voice_.is_on()) return;
    last_ = std::exchange(waiting_, {});
    reader_.name_maze(last_);
}

void Announcer::Notify() {
    if (waiting_.empty()) return;

    StartOnce(least_gap_ms);
    if (voice_.is_on()) {
        forget_message();
        return voice_.say_message(std::exchange(waiting_, {}));
    }

    // Screen readers drop a message that is the same as the one before.
    last_ = waiting_ == last_ ? waiting_ + ' ' : waiting_;
    waiting_.clear();
    reader_.say(last_, settings_.get<SpeechChannel>(Setting::speech_channel));
}

}  // namespace smartmaze
