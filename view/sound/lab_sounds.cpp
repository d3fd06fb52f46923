#include "view/sound/lab_sounds.hpp"

namespace smartmaze {

namespace {

Cue cue_of(const TraceStep& step) {
    using enum StepKind;
    switch (step.kind) {
    case begin:
    case begin_walk:
    case jump:
    case meet: return Cue::junction;
    case back:
    case fill: return Cue::dead_end;
    case erase:
    case reset:
    case turn_back: return Cue::undo;
    case reject:
    case crash: return Cue::bump;
    case divide:
    case lay_wall:
    case close_afterwards: return Cue::wall;
    case turn: return Cue::tick;
    case wander:
    case retreat: return Cue::visited;
    default: return step.opens_passage() ? Cue::gravel : Cue::path;
    }
}

}  // namespace

Sound sound_of_step(const GameState& state) {
    const LabState& lab = state.lab.value();
    const TraceStep& step = lab.step();
    if (step.kind == StepKind::done) {
        const auto* const search = std::get_if<SolverResult>(&lab.subject);
        const bool has_failed = (search != nullptr && search->route.empty()) ||
                                (lab.program() != nullptr && !lab.program()->tally.finished);
        return {has_failed ? Cue::lost : Cue::goal};
    }

    const Grid& grid = state.maze().grid;
    const Position way =
        grid.centre(step.cell) -
        (state.play.cursor ? grid.centre(*state.play.cursor) : grid.extent() * 0.5);
    const double distance = length_of(way);
    return {.cue = cue_of(step),
            .from = distance < 0.5 ? std::nullopt : std::optional{bearing_of(way)},
            .strength = 1 - 0.6 * distance / length_of(grid.extent())};
}

}  // namespace smartmaze
