#include "app/control/play/tutorial_controller.hpp"

#include "app/control/document/maze_options.hpp"

namespace smartmaze {
namespace {

constexpr Point junction{5, 1};
constexpr Point dead_end{6, 3};

/// A straight run to a junction, a dead end beyond it, and a way round to the goal.
Maze practice_maze() {
    Maze maze{*Grid::make(Shape::square, 6, 3)};
    const auto carve = [&](Point from, std::initializer_list<std::pair<Direction, int>> legs) {
        Cell cell = *maze.cell_at(from);
        for (const auto& [direction, cells] : legs) {
            for (int i = 0; i < cells; ++i) {
                const Link link = maze.grid.links(cell).towards(direction).value();
                maze.passages.insert(link.edge);
                cell = link.to;
            }
        }
        return cell;
    };

    using enum Direction;
    carve({1, 1}, {{right, 5}, {down, 2}});
    carve(junction, {{down, 2}, {left, 4}});
    maze.goals = {carve({4, 3}, {{up, 1}, {left, 3}})};
    return maze;
}

}  // namespace

void TutorialController::offer() {
    if (state_.settings().get<bool>(Setting::tutorial_offered)) return;
    settings_.set(Setting::tutorial_offered, 1);
    offering_ = true;
    say(banner().text);
}

void TutorialController::begin() {
    Document practice{practice_maze()};
    practice.title = label_of(Action::tutorial).name;
    documents_.replace(EditKind::new_maze, std::move(practice), Mover::start);
    feedback_.focus_maze();

    offering_ = false;
    lesson_ = 0;
    revision_ = state_.revision();
    say(banner().text);
}

void TutorialController::end() {
    offering_ = false;
    lesson_.reset();
}

void TutorialController::update(std::optional<Action> action) {
    constexpr std::size_t steps_that_decline = 10;
    const bool needs_none =
        state_.run().steps() > steps_that_decline || state_.run().finished() || state_.drawing();
    if (offering_ && needs_none) end();
    if (lesson_ && state_.revision() != revision_) end();
    if (!lesson_) return;

    if (state_.run().finished()) {
        end();
        settings_.remember_grid(*grid_of_nominal_width(state_.maze().grid, small_across));
        return say(tr("That is the tutorial. The next maze is a small one."));
    }

    const auto all = lessons();
    const auto is_last = [&] { return *lesson_ + 1 >= all.size(); };
    if (is_last() || !all[*lesson_].is_done(action, feedback_.reply().sounds)) return;

    // A player who has run ahead is not told to go where they already are.
    do {
        ++*lesson_;
    } while (!is_last() && all[*lesson_].is_done(std::nullopt, {}));
    say(banner().text);
}

BannerText TutorialController::banner() const {
    if (lesson_) {
        const auto all = lessons();
        return {BannerText::Kind::lesson, all[std::min(*lesson_, all.size() - 1)].text};
    }
    if (!offering_) return {};
    return {BannerText::Kind::offer,
            tr("New here? {0} starts a two-minute tutorial.", key_name(Action::tutorial)),
            tr("Walk to the goal with the arrow keys.")};
}

std::vector<TutorialController::Lesson> TutorialController::lessons() const {
    // Past the junction, directions to it or to the dead end would be wrong.
    const Point here = state_.maze().grid.point(state_.walker().cell());
    const bool is_past = here.y > junction.y && here.x < dead_end.x;
    const auto at = [=](Point point) {
        return [=](std::optional<Action>, const Sounds&) { return here == point || is_past; };
    };
    const auto used = [=](Action wanted) {
        return [=](std::optional<Action> action, const Sounds&) { return action == wanted; };
    };
    const auto heard = [=](Cue wanted) {
        return [=](std::optional<Action>, const Sounds& sounds) {
            return std::ranges::count(sounds, wanted, &Sound::cue) > 0 || here.x >= junction.x ||
                   is_past;
        };
    };
    const auto moved = [this](std::optional<Action>, const Sounds&) {
        return state_.run().begun();
    };
    const Lesson last{tr("Now find the goal. Its bell rings when you are near. If you are stuck, "
                         "{0} gives a hint.",
                         key_name(Action::hint)),
                      {}};

    switch (state_.steering()) {
    case Steering::one_switch:
    case Steering::two_switches:
        return {{tr("The exits are offered in turn. Pick one with your switch."), moved},
                {tr("“More” leads to hints and skills. Now find the goal."), {}}};
    case Steering::relative:
        return {{tr("{0} takes the exit on offer. Walk to the junction.", key_name(Action::up)),
                 at(junction)},
                {tr("{0} and {1} choose another exit, and {2} goes back. Try {1}.",
                    key_name(Action::left), key_name(Action::right), key_name(Action::down)),
                 used(Action::right)},
                last};
    case Steering::arrows: break;
    }
    return {
        {tr("Press {0} to take a step, and listen: wind sings from each open way.",
            key_name(Action::right)),
         moved},
        {tr("Now press {0}. A wall thuds.", key_name(Action::up)), heard(Cue::bump)},
        {tr("Press {0} to go back. New ground crunches, and where you have been sounds of wood.",
            key_name(Action::left)),
         heard(Cue::visited)},
        {tr("Go right to the junction, where a drop of water falls. {0} dashes there at once.",
            key_name(Action::dash_right)),
         at(junction)},
        {tr("Press {0} to hear each side in turn. A tap is a wall, and the low note is the way "
            "down.",
            key_name(Action::sonar)),
         used(Action::sonar)},
        {tr("Press {0} to hear where you and the goal are.", key_name(Action::where)),
         used(Action::where)},
        {tr("Go right, then down, until a drum tells the dead end. {0} drifts round the corner.",
            key_name(Action::drift_right)),
         at(dead_end)},
        {tr("Press {0} to jump back to the last junction.", key_name(Action::last_junction)),
         at(junction)},
        {tr("A way that you have not tried sings louder. Press {0} to be told which it is.",
            key_name(Action::untried)),
         used(Action::untried)},
        {tr("Press {0} for the beacon. It sounds from the goal's side.", key_name(Action::beacon)),
         used(Action::beacon)},
        last};
}

}  // namespace smartmaze
