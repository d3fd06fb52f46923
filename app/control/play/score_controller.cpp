#include "app/control/play/score_controller.hpp"

#include <algorithm>

#include "app/storage/levels.hpp"
#include "model/maze_hash.hpp"
#include "model/records/achievements.hpp"
#include "view/sound/game_sounds.hpp"
#include "view/text/adventure_text.hpp"
#include "view/text/banner_text.hpp"
#include "view/text/records_text.hpp"
#include "view/text/score_text.hpp"

namespace smartmaze {

void ScoreController::load() {
    store_.use_player(state_.settings().player_index);
    scores_.records = store_.load();
    report_load_error();
}

void ScoreController::report_load_error() {
    const auto& load_error = store_.file().load_error();
    if (!std::exchange(had_load_error_, load_error.has_value()) && load_error)
        prompts_.alert(explain(*load_error));
}

void ScoreController::update() {
    const bool has_just_won =
        std::exchange(wins_seen_, state_.play.win_count) != state_.play.win_count;
    // A level that is raced has no balls, and a round has its own result.
    if (state_.replay || (state_.shows_round() && state_.level())) return;

    // Nor does it earn stars when it is finished after leaving the room.
    if (state_.run().finished() && state_.level() && state_.run().setup().balls.empty() &&
        !is_genuine_level(state_.document()))
        return;

    if (!state_.run().finished()) mark_aids();
    if (!state_.run().finished() || scores_.score || unscored_revision_ == state_.revision())
        return;

    const auto shortest = tasks_.run(tr("Finding the route…"), [&](Progress& progress) {
        return shortest_solution(state_.maze(), progress)
            .value_or(SolutionLength{state_.run().steps(), state_.run().moves()});
    });
    if (!shortest) {
        unscored_revision_ = state_.revision();
        return;
    }

    if (has_just_won && !aids_used_.empty()) {
        if (const auto maze = hash_of_maze()) documents_.add_aids(aids_used_[*maze]);
    }
    scores_.score = score(state_.run(), shortest->steps, state_.scoring());
    scores_.stars =
        stars_of(state_.run(),
                 state_.play.par().value_or(estimate_par(state_.run().setup(), shortest->moves)));
    if (state_.shows_round()) return has_just_won ? record() : void();

    say(describe_race(state_.run(), state_.scoring()));
    if (!state_.level())
        say(describe_result(*scores_.score, state_.settings().get<bool>(Setting::show_timer)));
    say(describe_stars(*scores_.stars));
    if (!has_just_won) return;

    feedback_.play_all(sounds_of_stars(state_));
    scores_.stars_before = AdventureProgress{scores_.records}.stars();
    record();
    if (state_.run().mode() == Mode::daily)
        say(describe_streak(daily_streak(scores_.records, clocks_.calendar())));
    say(describe_opened(state_));
    if (state_.level()) say(describe_outlook(state_));
    if (state_.level() || state_.run().mode() == Mode::journey) say(next_step_text(state_));
}

void ScoreController::mark_aids() {
    if (state_.drawing()) documents_.reveal(Revealed::walls);
    if (!state_.drawing() && state_.play.shows_solution) documents_.reveal(Revealed::solution);
    if (!state_.play.hint.empty()) documents_.reveal(Revealed::hint);

    const std::pair used{state_.revision(), state_.run().aids()};
    if (!used.second.any() || std::exchange(last_marked_aids_, used) == used) return;
    if (const auto maze = hash_of_maze()) aids_used_[*maze] = aids_used_[*maze] | used.second;
}

void ScoreController::record() {
    const Run& run = state_.run();
    const Score& score = *scores_.score;
    const RunOptions& options = run.setup().options;
    const auto maze = hash_of_maze();
    if (!maze) return;

    Record record{.id = run.log().id,
                  .maze = *maze,
                  .grid = state_.maze().grid.plain(),
                  .when = clocks_.calendar(),
                  .mode = options.mode,
                  .number = options.number,
                  .time = score.time,
                  .steps = score.steps,
                  .balls = score.balls,
                  .score = score.total(),
                  .most = score.most(),
                  .aids = score.aids,
                  .is_custom = state_.document().is_custom(),
                  .stars = is_genuine_level(state_.document()) ? scores_.stars->count() : 0};
    bool is_new = false;
    bool is_best = false;
    scores_.records = store_.update([&](const Records& earlier) {
        // Saving before the goal and opening it again finishes the same run twice.
        is_new = std::ranges::count(earlier, record.id, &Record::id) == 0;
        is_best = is_new_best(record, earlier);
        record.earned = newly_earned(state_.maze(), run, score, state_.scoring(), earlier);
        return is_new ? std::optional{record} : std::nullopt;
    });
    report_load_error();
    if (!is_new) return say(tr("This run is in your records already."));

    if (!state_.shows_round()) {
        if (is_best) say(tr("A new best score!"));
        for (const Achievement earned : record.earned)
            say(tr("Achievement: {0}.", label_of(earned).name));
    }

    const auto save_result = tasks_.run(tr("Saving…"), [&](Progress& progress) {
        return store_.save_run(state_.document(), progress);
    });
    if (const std::optional<Error>& error = store_.save_error()) {
        say(explain_not_saved(store_.file().path(), *error));
    } else if (save_result && *save_result) {
        say(explain_not_saved(store_.path_of_run(record.id), **save_result));
    }
}

std::optional<std::uint64_t> ScoreController::hash_of_maze() {
    return tasks_.run(tr("Checking the maze…"),
                      [&](Progress& progress) { return maze_hash(state_.maze(), progress); });
}

}  // namespace smartmaze
