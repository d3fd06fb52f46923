#include "app/control/input/switch_scanner.hpp"

#include "app/control/input/key_actions.hpp"

namespace smartmaze {

std::optional<Intent> SwitchScanner::press(Action which) {
    if (!shown_ || clock_() < ignored_until_) return std::nullopt;

    offers_unanswered_ = 0;
    if (moves_by_itself() && !due_) {
        index_ = 0;
        offer();
        return std::nullopt;
    }
    if (!moves_by_itself() && which == Action::first_switch) {
        advance();
        return std::nullopt;
    }
    const auto picked = shown_->leads_to;
    const auto* const intent = std::get_if<Intent>(&picked);
    menu_ = intent == nullptr ? std::get<ScanMenu>(picked) : shown_->then;
    just_picked_ = true;
    return intent == nullptr ? std::nullopt : std::optional{*intent};
}

void SwitchScanner::tick() {
    constexpr std::size_t rounds_before_resting = 3;
    if (!due_ || clock_() < *due_) return;

    if (++offers_unanswered_ < rounds_before_resting * options().size()) return advance();
    due_.reset();
    menu_ = {};
    index_ = 0;
    prompt();
}

void SwitchScanner::prompt() {
    if (moves_by_itself() && !due_) say(tr("Press your switch to go on."));
}

void SwitchScanner::update() {
    if (!moves_by_itself()) due_.reset();
    if (!state_.scanning()) {
        shown_.reset();
        return options_text_.clear();
    }

    const std::pair place{state_.revision(), state_.focus()};
    bool has_moved = std::exchange(place_, place) != place && !state_.replay;

    // A room can change the options while the player is reaching for the switch.
    const auto in_room =
        state_.replay ? Action::confirm : action_in_context(state_, Action::confirm);
    if (std::exchange(meaning_of_confirm_, in_room) != in_room && !just_picked_) {
        has_moved = just_picked_ = true;
        ignored_until_ = clock_() + Millis{700};
    }

    if (has_moved || options_text_.empty()) first_exit_ = state_.input.chosen_exit;
    if (has_moved) menu_ = {};
    if (has_moved || just_picked_ || index_ >= options().size()) index_ = 0;

    if (std::exchange(just_picked_, false)) offer();

    // The next option must not talk over news that came in between.
    if (!std::exchange(just_offered_, false) && due_)
        due_ = std::max(*due_, clock_() + time_to_say(feedback_.reply().text));
    show();
}

void SwitchScanner::advance() {
    index_ = (index_ + 1) % options().size();
    offer();
}

void SwitchScanner::offer() {
    just_offered_ = true;
    const Millis reply_time = time_to_say(feedback_.reply().text);  // the option comes after it
    const std::string name = options().at(index_).name;
    const bool is_to_be_read = menu_.page == ScanMenu::Page::achievements && index_ > 0;
    say(is_to_be_read ? name : as_sentence(name));
    const Millis period{state_.settings().get(Setting::scan_tenths) * 100};
    if (moves_by_itself())
        due_ = clock_() + reply_time + period + time_to_say(is_to_be_read ? name : "");
    show();
}

void SwitchScanner::show() {
    const auto list = options();
    shown_ = list.at(index_);
    const auto* const intent = std::get_if<Intent>(&shown_->leads_to);
    if (const auto* const go = std::get_if<Go>(intent)) steering_.choose_exit(go->direction);

    const bool resting = moves_by_itself() && !due_;
    options_text_ = resting ? tr("Press your switch to go on.") : "";
    for (std::size_t i = 0; i < list.size() && !resting; ++i) {
        const std::string name = i == index_ ? "▶ " + list[i].name + " ◀" : list[i].name;
        const bool is_long =
            menu_.page == ScanMenu::Page::achievements || menu_.page == ScanMenu::Page::gallery;
        if (!is_long) {
            for (const char c : name)
                options_text_ += c == ' ' ? "\u00A0" : std::string{c};  // unbroken
            options_text_ += "     ";
        } else if (i == index_) {
            options_text_ = name;
        }
    }
}

}  // namespace smartmaze
