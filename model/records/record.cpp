#include "model/records/record.hpp"

#include <algorithm>
#include <set>

namespace smartmaze {
namespace {

auto find_kind(std::vector<Best>& bests, const Record& record) {
    return std::ranges::find_if(bests, [&](const Best& best) {
        return best.mode == record.mode && best.grid == record.grid;
    });
}

}  // namespace

std::vector<Best> personal_bests(const Records& records) {
    std::vector<Best> bests;
    for (std::size_t i = records.size(); i > 0; --i) {
        const Record& record = records[i - 1];
        if (!record.can_be_best()) continue;

        const auto best = find_kind(bests, record);
        if (best == bests.end()) {
            bests.push_back({record.mode, record.grid, record.score, record.time, record.steps});
            continue;
        }
        best->score = std::max(best->score, record.score);
        best->time = std::min(best->time, record.time);
        best->steps = std::min(best->steps, record.steps);
    }
    return bests;
}

bool is_new_best(const Record& record, const Records& earlier) {
    auto bests = personal_bests(earlier);
    const auto best = find_kind(bests, record);
    return record.can_be_best() && best != bests.end() && record.score > best->score;
}

std::size_t mazes_completed(const Records& records) {
    std::set<std::uint64_t> mazes;
    for (const Record& record : records) mazes.insert(record.maze);
    return mazes.size();
}

int number_of_day(LocalTime time) {
    const std::chrono::year_month_day date{std::chrono::floor<std::chrono::days>(time)};
    return static_cast<int>(date.year()) * 10'000 +
           static_cast<int>(static_cast<unsigned>(date.month()) * 100 +
                            static_cast<unsigned>(date.day()));
}

int daily_streak(const Records& records, LocalTime today) {
    std::set<int> finished;
    for (const Record& record : records) {
        if (record.mode == Mode::daily) finished.insert(record.number);
    }

    constexpr std::chrono::days day{1};
    int streak = 0;
    if (!finished.contains(number_of_day(today))) today -= day;
    for (; finished.contains(number_of_day(today)); today -= day) ++streak;
    return streak;
}

int journey_level(const Records& records) {
    int level = 1;
    for (const Record& record : records) {
        // A friend's save of a later level skips none.
        if (record.mode == Mode::journey && record.number == level) ++level;
    }
    return level;
}

}  // namespace smartmaze
