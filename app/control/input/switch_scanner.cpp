#include "app/control/input/switch_scanner.hpp"

#include "app/control/input/steering_controller.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

std::optional<Intent> SwitchScanner::press(Action which) {
    if (!on_show_ || context_.clock() < deaf_until_) return std::nullopt;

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
    const auto picked = on_show_->leads_to;
    const auto* const intent = std::get_if<Intent>(&picked);
    menu_ = intent == nullptr ? std::get<ScanMenu>(picked) : ScanMenu{};
    just_picked_ = true;
    return intent == nullptr ? std::nullopt : std::optional{*intent};
}

void SwitchScanner::tick() {
    constexpr std::size_t rounds_before_resting = 3;
    if (!due_ || context_.clock() < *due_) return;

    if (++offers_unanswered_ < rounds_before_resting * options().size()) return advance();
    due_.reset();
    menu_ = {};
    index_ = 0;
    prompt();
}

void SwitchScanner::prompt() {
    if (moves_by_itself() && !due_) context_.say(tr("Press your switch to go on."));
}

void SwitchScanner::update() {
    if (!moves_by_itself()) due_.reset();
    if (!state_.scanning()) {
        on_show_.reset();
        return state_.scan_line.clear();
    }

    const std::pair place{state_.revision, state_.focus()};
    bool has_moved = std::exchange(place_, place) != place && !state_.replay;

    // A room can change the options while the player is reaching for the switch.
    const auto in_room = state_.meaning_in_room(Action::confirm);
    if (std::exchange(offered_in_room_, in_room) != in_room && !just_picked_) {
        has_moved = just_picked_ = true;
        deaf_until_ = context_.clock() + Millis{700};
    }

    if (has_moved || state_.scan_line.empty()) first_exit_ = state_.chosen;
    if (has_moved) menu_ = {};
    if (has_moved || just_picked_ || index_ >= options().size()) index_ = 0;

    if (std::exchange(just_picked_, false)) offer();

    // The next option must not talk over news that came in between.
    if (!std::exchange(just_offered_, false) && due_)
        due_ = std::max(*due_, context_.clock() + time_to_say(context_.reply().text));
    show();
}

std::vector<ScanOption> SwitchScanner::options() const {
    return options_of(menu_, state_, first_exit_);
}

bool SwitchScanner::moves_by_itself() const {
    return state_.settings.get<Steering>(Setting::steering) == Steering::one_switch;
}

void SwitchScanner::advance() {
    index_ = (index_ + 1) % options().size();
    offer();
}

void SwitchScanner::offer() {
    just_offered_ = true;
    const Millis news = time_to_say(context_.reply().text);  // the option comes after it
    const std::string name = options().at(index_).name;
    const bool is_to_be_read = menu_.page == ScanMenu::Page::achievements && index_ > 0;
    context_.say(is_to_be_read ? name : as_sentence(name));
    const Millis period{state_.settings.get(Setting::scan_tenths) * 100};
    if (moves_by_itself())
        due_ = context_.clock() + news + period + time_to_say(is_to_be_read ? name : "");
    show();
}

void SwitchScanner::show() {
    const auto list = options();
    on_show_ = list.at(index_);
    const auto* const intent = std::get_if<Intent>(&on_show_->leads_to);
    if (const auto* const go = std::get_if<Go>(intent)) state_.chosen = go->direction;

    const bool resting = moves_by_itself() && !due_;
    state_.scan_line = resting ? tr("Press your switch to go on.") : "";
    for (std::size_t i = 0; i < list.size() && !resting; ++i) {
        const std::string name = i == index_ ? "▶ " + list[i].name + " ◀" : list[i].name;
        if (menu_.page != ScanMenu::Page::achievements) {
            for (const char c : name)
                state_.scan_line += c == ' ' ? "\u00A0" : std::string{c};  // unbroken
            state_.scan_line += "     ";
        } else if (i == index_) {
            state_.scan_line = name;
        }
    }
}

}  // namespace smartmaze
