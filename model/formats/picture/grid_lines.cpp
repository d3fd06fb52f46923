#include "model/formats/picture/grid_lines.hpp"

namespace smartmaze {

double GridLines::on_line(int line, double place) const {
    const double u = across.line(line);
    const double tolerance = across.tolerance();
    if (tolerance == 0) return strength(u, place);
    return std::max({strength(u - tolerance, place), strength(u - tolerance / 2, place),
                     strength(u, place), strength(u + tolerance / 2, place),
                     strength(u + tolerance, place)});
}

std::optional<bool> GridLines::is_wall(int line, int cell) const {
    const auto at = [&](double share) { return on_line(line, along.within(cell, share)); };
    const auto is_inked = [&](double share) { return at(share) >= ink.threshold(); };
    if (std::ranges::all_of(shares, is_inked)) return true;

    // Where there is room to tell, faint ink may be a wall that the threshold misses.
    constexpr double faint = 0.28;
    if (is_inked(0) || is_inked(1)) return std::nullopt;
    if (along.room() >= 4 && (at(0) + at(1)) / 2 > faint) return std::nullopt;
    return false;
}

bool GridLines::has_branch(int line, int cell) const {
    const auto leaves = [&](double v, int way) {
        if (line == (way < 0 ? 0 : across.cells)) return false;
        const double foot = across.line(line) + way * (across.wall() / 2 + 0.5);
        for (int depth = 0; depth < across.room() * 0.3; ++depth) {
            if (strength(foot + way * depth, v) < ink.threshold()) return false;
        }
        return true;
    };
    const double first = along.within(cell, 0.22);
    for (int step = 0; first + step <= along.within(cell, 0.78); ++step) {
        if (leaves(first + step, 1) || leaves(first + step, -1)) return true;
    }
    return false;
}

}  // namespace smartmaze
