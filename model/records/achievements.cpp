#include "model/records/achievements.hpp"

#include <algorithm>
#include <set>

#include "model/play/ghost.hpp"

namespace smartmaze {
namespace {

bool has_used_every_skill(const Run& run) {
    std::set<Stride> strides;
    bool teleported = false;
    bool passed = false;
    for (const JournalEntry& entry : run.journal()) {
        if (const auto* const walk = std::get_if<Walk>(&entry.move)) strides.insert(walk->stride);
        teleported |= std::holds_alternative<Teleport>(entry.move);
        passed |= std::holds_alternative<Pass>(entry.move);
    }
    return strides.contains(Stride::dash) && strides.contains(Stride::drift) && teleported &&
           passed;
}

bool have_met(const Run& run) {
    const Walker& dot = run.walker(End::start);
    const Walker& star = run.walker(End::goal);
    return dot.cell() == star.cell() && dot.cell() != dot.origin() && star.cell() != star.origin();
}

std::size_t days_played(const RunOptions& today, const Records& earlier) {
    std::set<int> days;
    if (today.mode == Mode::daily) days.insert(today.number);
    for (const Record& record : earlier) {
        if (record.mode == Mode::daily) days.insert(record.number);
    }
    return days.size();
}

}  // namespace

bool has_earned(const Records& records, Achievement achievement) {
    return std::ranges::any_of(records, [&](const Record& record) {
        return std::ranges::count(record.earned, achievement) > 0;
    });
}

std::vector<Achievement> newly_earned(const Maze& maze, const Run& run, const Score& score,
                                      Scoring scoring, const Records& earlier) {
    using enum Achievement;
    const RunOptions& options = run.setup().options;

    std::vector<Achievement> earned;
    const auto award = [&](Achievement achievement, bool is_due) {
        if (is_due && !has_earned(earlier, achievement)) earned.push_back(achievement);
    };
    award(first_maze, true);
    award(straight_through, score.shortest >= 30 && score.steps <= score.shortest + score.detours &&
                                !score.aids.any());
    award(collector, score.balls >= 3 && score.balls == score.balls_in_all);
    award(all_skills, has_used_every_skill(run));
    award(rendezvous, have_met(run));
    award(architect, !maze.drawn.empty());
    award(traveller, options.mode == Mode::journey && options.number >= 5);
    award(in_time, options.mode == Mode::clock);
    award(escaped, options.mode == Mode::chase);
    award(through_the_fog, options.mode == Mode::fog);
    award(regular, days_played(options, earlier) >= 3);
    award(ghost_buster, has_beaten_ghost(run, scoring));
    return earned;
}

}  // namespace smartmaze
