#include "app/control/feedback.hpp"

#include "view/text/translate.hpp"

namespace smartmaze {

void Feedback::say(const std::string& sentence) {
    reply_.text = sentences({reply_.text, sentence});
}

Reply Feedback::take_reply() {
    if (!reply_.text.empty())
        quiet_at_ = clock_() + std::min(time_to_say(reply_.text), Millis{5000});
    return std::exchange(reply_, {});
}

}  // namespace smartmaze
