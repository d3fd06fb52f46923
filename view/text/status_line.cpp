#include "view/text/status_line.hpp"

#include "model/play/ghost.hpp"
#include "model/text_utils.hpp"
#include "view/text/adventure_text.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/lab_text.hpp"
#include "view/text/labels.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/narrator.hpp"
#include "view/text/piece_text.hpp"
#include "view/text/pseudocode.hpp"
#include "view/text/room_text.hpp"
#include "view/text/score_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

std::string drawing_status(const GameState& state) {
    if (state.editor.stats) return describe_status(*state.editor.stats);
    return state.editor.is_checking ? tr("Checking the maze…")
                                    : tr("The maze could not be checked.");
}

std::string mode_name(const GameState& state) {
    if (state.drawing()) return tr("Drawing");
    if (state.is_paused()) return tr("Paused");
    if (state.replay) return tr("Replay");
    if (state.play.cursor) return tr("Reviewing");
    if (state.shows_results()) return tr("Finished");
    if (state.is_in_round()) return name_of_contest(state.room_session->room);
    if (const RunOptions& options = state.run().setup().options; options.mode != Mode::free)
        return name_of_mode(options.mode, options.number);
    return state.run().finished() ? tr("Finished") : tr("Playing");
}

/// Rounded up, so that it reaches zero only when the time is up.
std::optional<Millis> time_left(const GameState& state) {
    const Run& run = state.run();
    const auto limit =
        state.is_in_round() ? state.room_session->room.time_limit() : run.setup().limit();
    if (!limit) return std::nullopt;
    return std::chrono::ceil<std::chrono::seconds>(std::max(*limit - run.elapsed(), Millis{0}));
}

}  // namespace

std::string shown_status(const GameState& state) {
    const std::string gap = "      ";
    if (state.lab)
        return name_of_subject(*state.lab) + (state.is_paused() ? gap + tr("Paused") : "");
    std::string line = mode_name(state);
    if (state.drawing()) return line + gap + pen_status(state) + gap + drawing_status(state);

    const Run& run = state.run();
    if (state.shows_round() && state.room_session->is_leader())
        return name_of_contest(state.room_session->room);
    if (state.level() && !state.shows_round()) {
        if (state.settings().players.size() > 1)
            line += gap + isolated(name_of_player(state.settings(), state.settings().player_index));
        return line + gap + tr("Moves {0}", run.moves()) + gap +
               tr("★ up to {0}", Stars::allowance(state.play.par().value_or(0)));
    }
    if (const auto left = time_left(state)) {
        line += gap + tr("Time left {0}", clock_text(*left));
    } else if (state.settings().get<bool>(Setting::show_timer)) {
        line += gap + tr("Time {0}", clock_text(run.elapsed()));
    }
    line += gap + tr("Steps {0}", state.steps());
    if (!run.setup().balls.empty())
        line += gap + tr("Balls {0} of {1}", run.balls_collected(), run.setup().balls.size());
    if (!run.is_puzzle() && run.charges() < Run::most_charges)
        line += gap + tr("Wall-passes {0}", run.charges());
    if (run.pursuer() && !run.over()) line += gap + tr("Lead {0}", run.pursuer()->lead());
    if (const auto stride = state.settings().get<std::size_t>(Setting::stride); stride != 0)
        line += gap + choices_of(Setting::stride)[stride];
    return line;
}

std::string spoken_status(const GameState& state) {
    if (state.lab) {
        const auto [lines, current] = pseudocode_of(*state.lab);
        return sentences({current ? lines.at(*current) : "", describe_progress(state),
                          as_sentence(name_of_subject(*state.lab))});
    }
    if (state.drawing()) return sentences({drawing_status(state), pen_status(state)});

    const bool with_time = state.settings().get<bool>(Setting::show_timer);
    if (state.scores.stars && state.level()) return describe_stars(*state.scores.stars);
    if (state.scores.score) return sentences(explain_score(*state.scores.score, with_time));

    const Run& run = state.run();
    const Narrator narrator = narrator_for(state);
    if (state.level() && !state.shows_round()) {
        return sentences({as_sentence(mode_name(state)), narrator.name(),
                          state.is_stuck() ? tr("There is no way to finish from here.") : "",
                          narrator.minotaur(), describe_inventory(run.puzzle()), narrator.balls(),
                          tr("Moves: {0}. Up to {1} earn a star.", run.moves(),
                             Stars::allowance(state.play.par().value_or(0)))});
    }
    const auto left = time_left(state);
    const auto ghost = ghost_now(run, state.scoring());
    return sentences({state.is_paused() ? tr("Paused.") : "",
                      run.over() ? narrator.ending() : narrator.pursuer(),
                      left && !run.over() ? tr("{0} left.", spoken_time(*left)) : "",
                      ghost ? narrator.ghost_at(ghost->cell) : "",
                      tr_count("{0} step.", "{0} steps.", state.steps()),
                      with_time && !left ? tr("Time: {0}.", spoken_time(run.elapsed())) : "",
                      narrator.balls(), narrator.minotaur(), describe_inventory(run.puzzle()),
                      !run.is_puzzle() && run.charges() < Run::most_charges
                          ? tr("Passes left: {0}.", run.charges())
                          : ""});
}

std::string pen_status(const GameState& state) {
    const std::string tool =
        choices_of(Setting::tool)[state.settings().get<std::size_t>(Setting::tool)];
    return state.editor.pen_down ? tr("Pen down: {0}.", tool) : tr("Pen up: {0}.", tool);
}

std::string contrast_warning(const Palette& palette) {
    std::vector<std::string> names;
    for (const PaletteSlot slot : low_contrast_colours(palette))
        names.push_back(label_of(slot.setting).name);
    return names.empty() ? "" : tr("Hard to see, under 3:1 contrast: {0}.", listed(names));
}

}  // namespace smartmaze
