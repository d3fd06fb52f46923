#include "app/control/play/judging.hpp"

#include <algorithm>

#include "model/play/fingerprint.hpp"
#include "model/records/achievements.hpp"
#include "view/narration/errors.hpp"
#include "view/narration/notice.hpp"
#include "view/narration/record_words.hpp"
#include "view/narration/results.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

void Judging::load() {
    state_.records = store_.load();
    report_trouble();
}

void Judging::report_trouble() {
    const auto& trouble = store_.file().trouble();
    if (!std::exchange(was_in_trouble_, trouble.has_value()) && trouble) desk_.report(*trouble);
}

void Judging::settle() {
    const bool has_just_won =
        std::exchange(wins_seen_, state_.happenings.wins) != state_.happenings.wins;
    if (state_.replay) return;

    if (!state_.run().finished()) mark_aids();
    if (!state_.run().finished() || state_.score || unscored_revision_ == state_.revision) return;

    const auto shortest = desk_.work(tr("Finding the route…"), [&](Progress& progress) {
        return moves_in(solve(state_.maze(), progress)).value_or(state_.run().steps());
    });
    if (!shortest) {
        unscored_revision_ = state_.revision;
        return;
    }

    if (has_just_won && !aids_used_.empty()) {
        if (const auto maze = fingerprint_of_maze()) state_.document.run.note(aids_used_[*maze]);
    }
    state_.score = score(state_.run(), *shortest, state_.scoring());
    desk_.say(describe_race(state_.run(), state_.scoring()));
    desk_.say(describe_result(*state_.score, state_.settings.get<bool>(Setting::show_timer)));
    if (!has_just_won) return;

    record();
    if (state_.run().mode() == Mode::journey) desk_.say(way_on(state_));
}

void Judging::mark_aids() {
    // The pen sees through fog.
    const bool sees_the_way =
        state_.drawing() ? state_.run().mode() == Mode::fog : state_.shows_solution;
    state_.document.run.note({.hint = !state_.hint.empty(), .solution = sees_the_way});

    const std::pair used{state_.revision, state_.run().aids()};
    if (!used.second.any() || std::exchange(remembered_, used) == used) return;
    if (const auto maze = fingerprint_of_maze())
        aids_used_[*maze] = aids_used_[*maze] | used.second;
}

void Judging::record() {
    const Run& run = state_.run();
    const Score& score = *state_.score;
    const Terms& terms = run.course().terms;
    const auto maze = fingerprint_of_maze();
    if (!maze) return;

    Record record{.id = run.logbook().id,
                  .maze = *maze,
                  .grid = state_.maze().grid,
                  .when = desk_.calendar(),
                  .mode = terms.mode,
                  .number = terms.number,
                  .time = score.time,
                  .steps = score.steps,
                  .balls = score.balls,
                  .score = score.total(),
                  .most = score.most(),
                  .aids = score.aids,
                  .is_custom = state_.document.is_custom()};
    bool is_new = false;
    bool is_best = false;
    state_.records = store_.update([&](const Records& earlier) {
        // Saving before the goal and opening it again finishes the same run twice.
        is_new = std::ranges::count(earlier, record.id, &Record::id) == 0;
        is_best = is_new_best(record, earlier);
        record.earned = newly_earned(state_.maze(), run, score, state_.scoring(), earlier);
        return is_new ? std::optional{record} : std::nullopt;
    });
    report_trouble();
    if (!is_new) return desk_.say(tr("This run is in your records already."));

    if (is_best) desk_.say(tr("A new best score!"));
    for (const Achievement earned : record.earned)
        desk_.say(tr("Achievement: {0}.", label_of(earned).name));

    const auto unkept = desk_.work(tr("Saving…"), [&](Progress& progress) {
        return store_.keep_run(state_.document, progress);
    });
    if (const Failure& failure = store_.failure()) {
        desk_.say(explain_not_saved(store_.file().path(), *failure));
    } else if (unkept && *unkept) {
        desk_.say(explain_not_saved(store_.path_of_run(record.id), **unkept));
    }
}

std::optional<std::uint64_t> Judging::fingerprint_of_maze() {
    return desk_.work(tr("Checking the maze…"),
                      [&](Progress& progress) { return fingerprint(state_.maze(), progress); });
}

}  // namespace smartmaze
