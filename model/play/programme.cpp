#include "model/play/programme.hpp"

#include <algorithm>

namespace smartmaze {
namespace {

Grid square(int side) {
    return *Grid::make(Shape::square, side, side);
}

}  // namespace

Programme journey_programme(int level, Seed seed) {
    constexpr int last_to_grow = 48;
    return {square(4 + 2 * std::min(level, last_to_grow)),
            {Algorithm::advanced, seed},
            {Mode::journey, level}};
}

Programme daily_programme(Moment now) {
    const std::chrono::year_month_day date{std::chrono::floor<std::chrono::days>(now)};
    const int number = static_cast<int>(date.year()) * 10'000 +
                       static_cast<int>(static_cast<unsigned>(date.month()) * 100 +
                                        static_cast<unsigned>(date.day()));
    return {square(20), {Algorithm::advanced, static_cast<Seed>(number)}, {Mode::daily, number}};
}

Programme opening_programme(Mode mode, Seed seed) {
    return {square(15), {Algorithm::advanced, seed}, {mode}};
}

}  // namespace smartmaze
