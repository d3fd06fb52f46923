#include "view/text/records_text.hpp"

#include <iomanip>
#include <sstream>

#include "model/records/achievements.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/score_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

/// As "2026-03-01 14:05", which reads the same in every language.
std::string date_text(LocalTime moment) {
    const auto day = std::chrono::floor<std::chrono::days>(moment);
    const std::chrono::year_month_day date{day};
    const std::chrono::hh_mm_ss time{moment - day};

    std::ostringstream text;
    text << std::setfill('0') << static_cast<int>(date.year()) << '-' << std::setw(2)
         << static_cast<unsigned>(date.month()) << '-' << std::setw(2)
         << static_cast<unsigned>(date.day()) << ' ' << std::setw(2) << time.hours().count() << ':'
         << std::setw(2) << time.minutes().count();
    return text.str();
}

std::string kind_of(const Record& record) {
    return tr("{0}, {1}.", name_of_mode(record.mode, record.number), describe_size(record.grid));
}

}  // namespace

Label label_of(Achievement achievement) {
    switch (achievement) {
    case Achievement::first_maze: return {tr("Way out"), tr("Finish a maze.")};
    case Achievement::straight_through:
        return {tr("Straight through"),
                tr("Finish a route of 30 moves or more with no step wasted and no hint.")};
    case Achievement::collector:
        return {tr("Collector"), tr("Find every ball in a maze that has three or more.")};
    case Achievement::all_skills:
        return {tr("Bag of tricks"), tr("Dash, drift, teleport and pass a wall in one run.")};
    case Achievement::rendezvous:
        return {tr("Rendezvous"), tr("Walk from both ends until the walkers meet.")};
    case Achievement::architect:
        return {tr("Architect"), tr("Finish a maze that was drawn with the pen.")};
    case Achievement::traveller: return {tr("Traveller"), tr("Finish level 5 of the journey.")};
    case Achievement::in_time: return {tr("Just in time"), tr("Finish against the clock.")};
    case Achievement::escaped: return {tr("Clean getaway"), tr("Reach the goal in a chase.")};
    case Achievement::through_the_fog: return {tr("Fog light"), tr("Finish a maze in fog.")};
    case Achievement::regular: return {tr("Regular"), tr("Finish the daily maze on three days.")};
    case Achievement::ghost_buster:
        return {tr("Better than before"), tr("Race the ghost of a past run, and beat it.")};
    }
    return {};
}

std::string describe_totals(const Records& records) {
    std::size_t earned = 0;
    for (std::size_t i = 0; i < achievement_names.size(); ++i) {
        if (has_earned(records, static_cast<Achievement>(i))) ++earned;
    }
    return sentences({tr("Mazes completed: {0}.", mazes_completed(records)),
                      tr("Journey level: {0}.", journey_level(records)),
                      tr("Achievements: {0} of {1}.", earned, achievement_names.size())});
}

std::vector<std::string> record_headings() {
    return {tr("Mode"),  tr("Size"),  tr("Score"),     tr("Time"),
            tr("Steps"), tr("Balls"), tr("Help used"), tr("Date")};
}

std::vector<std::string> record_row(const Record& record) {
    return {name_of_mode(record.mode, record.number),
            describe_size(record.grid),
            std::to_string(record.score),
            clock_text(record.time),
            std::to_string(record.steps),
            std::to_string(record.balls),
            name_of_aids(record.aids),
            date_text(record.when)};
}

std::string describe_record(const Record& record) {
    return sentences({kind_of(record), tr("Score: {0} of {1}.", record.score, record.most),
                      tr("Time: {0}.", spoken_time(record.time)),
                      tr_count("{0} step.", "{0} steps.", record.steps),
                      describe_aids(record.aids)});
}

std::span<const Record> charted(const Records& records) {
    constexpr std::size_t most_bars = 20;
    return std::span{records}.last(std::min(records.size(), most_bars));
}

std::vector<std::string> describe_progress(const Records& records) {
    std::vector<std::string> lines;
    for (const Record& record : charted(records)) {
        lines.push_back(
            sentences({tr("Run {0}: {1}% of the maximum.", lines.size() + 1, record.percent()),
                       kind_of(record)}));
    }
    return lines;
}

std::vector<std::string> describe_bests(const Records& records) {
    std::vector<std::string> lines;
    for (const Best& best : personal_bests(records)) {
        lines.push_back(tr("{0}, {1}: score {2}, time {3}, steps {4}.",
                           choices_of(Setting::mode).at(static_cast<std::size_t>(best.mode)),
                           describe_size(best.grid), best.score, spoken_time(best.time),
                           best.steps));
    }
    return lines;
}

std::vector<std::string> describe_achievements(const Records& records) {
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < achievement_names.size(); ++i) {
        const auto achievement = static_cast<Achievement>(i);
        const auto [name, how] = label_of(achievement);
        lines.push_back(has_earned(records, achievement) ? tr("★ Earned: {0}. {1}", name, how)
                                                         : tr("To try: {0}. {1}", name, how));
    }
    return lines;
}

}  // namespace smartmaze
