#include "app/control/scanner.hpp"

#include "app/control/helm.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {
namespace {

std::vector<Action> more_actions(const State& state) {
    using enum Action;
    if (state.drawing()) {
        return {pen_down,    next_tool,  fill_in,     undo, status,
                place_start, place_goal, solid_sheet, save, draw};
    }
    return {last_junction, next_stride, hint,    where,    status, pass, pause,
            swap_walker,   solution,    restart, new_maze, undo,   draw};
}

}  // namespace

std::optional<Intent> Scanner::press(Action which) {
    offers_unanswered_ = 0;
    if (moves_by_itself() && !due_) {
        offer();
        return std::nullopt;
    }
    if (!moves_by_itself() && which == Action::first_switch) {
        advance();
        return std::nullopt;
    }
    auto intent = options()[index_].intent;
    in_more_ = !intent && !in_more_;
    just_picked_ = true;
    return intent;
}

void Scanner::tick() {
    constexpr std::size_t rounds_before_resting = 3;
    if (!due_ || desk_.clock() < *due_) return;

    if (++offers_unanswered_ < rounds_before_resting * options().size()) return advance();
    due_.reset();
    in_more_ = false;
    index_ = 0;
    prompt();
}

void Scanner::prompt() {
    if (moves_by_itself() && !due_) desk_.say(tr("Press your switch to go on."));
}

void Scanner::settle() {
    if (!moves_by_itself()) due_.reset();
    if (!state_.scanning()) return state_.scan_line.clear();

    const std::pair place{state_.revision, state_.focus()};
    const bool has_moved = std::exchange(place_, place) != place;
    if (has_moved || state_.scan_line.empty()) first_exit_ = state_.chosen;
    if (has_moved) in_more_ = false;
    if (has_moved || just_picked_ || index_ >= options().size()) index_ = 0;

    if (std::exchange(just_picked_, false)) offer();
    show();
}

std::vector<Scanner::Option> Scanner::options() const {
    std::vector<Option> list;
    const auto add = [&](Action action) { list.push_back({label_of(action).name, action}); };

    if (in_more_) {
        list.push_back({tr("Exits"), std::nullopt});  // first, for a press that was a slip
        for (const Action action : more_actions(state_)) add(action);
        return list;
    }
    if (state_.run().finished() && !state_.drawing()) {
        add(Action::new_maze);
        add(Action::restart);
    } else {
        auto ways = ways_on_offer(state_);
        std::rotate(ways.begin(), std::ranges::find(ways, first_exit_), ways.end());
        for (const Direction way : ways) {
            list.push_back({state_.narrator().offer(state_.focus(), way), Go{way}});
        }
    }
    list.push_back({tr("More"), std::nullopt});
    return list;
}

bool Scanner::moves_by_itself() const {
    return state_.settings.get<Steering>(Setting::steering) == Steering::one_switch;
}

void Scanner::advance() {
    index_ = (index_ + 1) % options().size();
    offer();
}

void Scanner::offer() {
    // The option comes after any news, which takes about this long to say in either language.
    const Millis news{desk_.reply().text.size() * 60};
    desk_.say(as_sentence(options()[index_].name));
    const Millis period{state_.settings.get(Setting::scan_tenths) * 100};
    if (moves_by_itself()) due_ = desk_.clock() + news + period;
    show();
}

void Scanner::show() {
    const auto list = options();
    const auto& intent = list[index_].intent;
    if (const auto* const go = intent ? std::get_if<Go>(&*intent) : nullptr) {
        state_.chosen = go->direction;
    }

    const bool resting = moves_by_itself() && !due_;
    state_.scan_line = resting ? tr("Press your switch to go on.") : "";
    for (std::size_t i = 0; i < list.size() && !resting; ++i) {
        state_.scan_line += i == index_ ? "▶ " + list[i].name + " ◀     " : list[i].name + "     ";
    }
}

}  // namespace smartmaze
