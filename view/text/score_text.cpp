#include "view/text/score_text.hpp"

#include "model/play/ghost.hpp"
#include "view/text/adventure_text.hpp"
#include "view/text/labels.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

std::string describe_excess(std::int64_t excess) {
    if (excess == 0) return tr("the shortest route");
    if (excess < 0) return tr("{0} under the shortest route", -excess);
    return tr("{0} over the shortest route", excess);
}

std::string line(const std::string& name, Points points, const std::string& reason) {
    return sentences({tr("{0}: {1} of {2}.", name, points.won, points.most), reason});
}

std::string describe_challenge(const RunOptions& options) {
    if (options.challenger.empty() || options.ghost.empty()) return {};

    const GhostPosition finish = options.ghost.back();
    return sentences(
        {tr("{0} challenges you.", options.challenger),
         tr("Race the ghost, which took {0}.",
            clauses({spoken_time(finish.at), tr_count("{0} step", "{0} steps", finish.steps)})),
         options.ghost_had_help ? tr("It had a hint or the solution.") : ""});
}

}  // namespace

std::string describe_result(const Score& score, bool with_time) {
    const std::string steps =
        tr_count("{0} step, {1}.", "{0} steps, {1}.", score.steps, describe_excess(score.excess()));
    return sentences({with_time ? tr("Time: {0}.", spoken_time(score.time)) : "", steps,
                      tr("Score: {0} of {1}.", score.total(), score.most())});
}

std::vector<std::string> explain_score(const Score& score, bool with_time) {
    std::vector lines{line(tr("Size"), score.for_size,
                           tr_count("The shortest route is {0} move.",
                                    "The shortest route is {0} moves.", score.shortest))};
    if (score.for_time.most > 0) {
        lines.push_back(line(tr("Time"), score.for_time,
                             with_time ? tr("You took {0}.", spoken_time(score.time)) : ""));
    }
    lines.push_back(line(tr("Steps"), score.for_steps,
                         tr_count("{0} step, {1} retraced.", "{0} steps, {1} retraced.",
                                  score.steps, score.repeated)));
    lines.push_back(line(
        tr("Route"), score.for_route,
        sentences({tr("You walked {0}.", describe_excess(score.excess())),
                   score.detours > 0 ? tr("{0} steps for balls were free.", score.detours) : ""})));
    if (score.balls_in_all > 0) {
        lines.push_back(line(tr("Balls"), score.for_balls,
                             tr("You found {0} of {1}.", score.balls, score.balls_in_all)));
    }
    lines.push_back(line(tr("Total"), {score.total(), score.most()}, describe_aids(score.aids)));
    return lines;
}

std::string describe_race(const Run& run, Scoring scoring) {
    const Ghost& ghost = run.setup().options.ghost;
    if (ghost.empty()) return {};

    const std::string effort = scoring == Scoring::timed
                                   ? spoken_time(ghost.back().at)
                                   : tr_count("{0} step", "{0} steps", ghost.back().steps);
    const GhostPosition finish = ghost.back();
    const bool is_a_draw =
        scoring == Scoring::timed ? run.elapsed() == finish.at : run.steps() == finish.steps;
    if (is_a_draw) return tr("A draw, with {0}.", effort);

    if (const std::string& name = run.setup().options.challenger; !name.empty())
        return has_beaten_ghost(run, scoring) ? tr("You beat {0}, who took {1}!", name, effort)
                                              : tr("{0} wins, with {1}.", name, effort);
    return has_beaten_ghost(run, scoring) ? tr("You beat the ghost, which took {0}!", effort)
                                          : tr("The ghost keeps its lead, with {0}.", effort);
}

std::string describe_streak(int days) {
    if (days == 0) return {};
    return tr_count("Streak: {0} day.", "Streak: {0} days in a row.",
                    static_cast<std::size_t>(days));
}

std::string name_of_aids(Aids aids) {
    return listed({aids.hint ? tr("hint") : "", aids.solution ? tr("solution") : ""});
}

std::string describe_aids(Aids aids) {
    return aids.any() ? tr("Help used: {0}.", name_of_aids(aids)) : "";
}

std::string name_of_mode(Mode mode, int number) {
    if (mode == Mode::adventure) return name_of_level(number);
    if (mode == Mode::journey) return tr("Journey, level {0}", number);
    return choices_of(Setting::mode).at(static_cast<std::size_t>(mode));
}

std::string describe_mode(const RunSetup& setup) {
    const auto limit = setup.limit();
    const std::string time = limit ? tr("You have {0} from your first move.", spoken_time(*limit))
                                   : tr("No time limit.");
    std::string name = as_sentence(name_of_mode(setup.options.mode, setup.options.number));

    switch (setup.options.mode) {
    case Mode::free: return describe_challenge(setup.options);
    case Mode::journey:
    case Mode::adventure: return name;
    case Mode::clock: return sentences({name, time});
    case Mode::chase:
        return sentences({name, tr("A pursuer follows your trail. A wall-pass delays it."), time});
    case Mode::fog:
        return sentences(
            {describe_challenge(setup.options), name, tr("Only what you have seen is shown.")});
    case Mode::daily: return sentences({name, tr("Everyone has the same one today.")});
    }
    return {};
}

}  // namespace smartmaze
