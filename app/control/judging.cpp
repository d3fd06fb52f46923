#include "app/control/judging.hpp"

#include <algorithm>

#include "model/play/fingerprint.hpp"
#include "model/records/achievements.hpp"
#include "view/narration/errors.hpp"
#include "view/narration/record_words.hpp"
#include "view/narration/results.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

void Judging::load() {
    const bool was_in_trouble = store_.file().trouble().has_value();
    state_.records = store_.load();
    if (store_.file().trouble() && !was_in_trouble) desk_.report(*store_.file().trouble());
}

void Judging::settle() {
    const bool has_just_won =
        std::exchange(wins_seen_, state_.happenings.wins) != state_.happenings.wins;
    if (state_.replay) return;

    if (!state_.run().over()) mark_aids();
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
    desk_.say(describe_result(*state_.score, state_.settings.get<bool>(Setting::show_timer)));
    desk_.say(describe_race(state_.run(), state_.scoring()));
    if (has_just_won) record();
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

    Record record{run.logbook().id, *maze,         state_.maze().grid, desk_.calendar(),
                  terms.mode,       terms.number,  score.time,         score.steps,
                  score.balls,      score.total(), score.most(),       score.aids};
    Records records;
    bool is_new = false;
    const auto failure = desk_.work(tr("Saving…"), [&](Progress& progress) {
        const Failure unwritten = store_.update([&](Records& all) {
            // Saving before the goal and opening it again finishes the same run twice.
            is_new = std::ranges::count(all, record.id, &Record::id) == 0;
            record.earned = newly_earned(state_.maze(), run, score, state_.scoring(), all);
            records = all;
            if (is_new) all.push_back(record);
        });
        return unwritten || !is_new ? unwritten : store_.keep_run(state_.document, progress);
    });
    if (failure && *failure) desk_.say(explain_not_saved(store_.file().path(), **failure));
    if (!is_new) return desk_.say(tr("This run is in your records already."));

    if (is_new_best(record, records)) desk_.say(tr("A new best score!"));
    for (const Achievement earned : record.earned)
        desk_.say(tr("Achievement: {0}.", label_of(earned).name));
    records.push_back(std::move(record));
    state_.records = std::move(records);
}

std::optional<std::uint64_t> Judging::fingerprint_of_maze() {
    return desk_.work(tr("Checking the maze…"),
                      [&](Progress& progress) { return fingerprint(state_.maze(), progress); });
}

}  // namespace smartmaze
