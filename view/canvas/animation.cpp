#include "view/canvas/animation.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include "view/painting/path_curves.hpp"

namespace smartmaze {
namespace {

using namespace std::chrono_literals;

/// The end of a path, since it last took the stairs.
std::vector<Position> way_along(const GameState& state, std::span<const Cell> path) {
    const Maze& maze = state.maze();
    const Style style =
        state.is_first_person() || state.drawing() ? Style::walls : state.appearance().style;
    constexpr std::size_t longest = 200;
    std::vector<Position> way;
    int floor = 0;
    for (const Cell cell : path.last(std::min(path.size(), longest))) {
        if (std::exchange(floor, maze.grid.point(cell).floor) != maze.grid.point(cell).floor)
            way.clear();
        way.push_back(walker_position(maze, cell, style));
    }
    return way;
}

bool have_pieces_changed(const Maze& maze, const PuzzleState& before, const PuzzleState& after) {
    const auto is_on_plate = [&](Cell cell) {
        return maze.piece_at(cell).value_or(Piece{}).kind == PieceKind::plate;
    };
    return before.keys != after.keys || before.levers != after.levers ||
           before.minotaur != after.minotaur ||
           (before != after && (std::ranges::any_of(before.walkers, is_on_plate) ||
                                std::ranges::any_of(after.walkers, is_on_plate)));
}

}  // namespace

std::optional<double> Animation::Span::share(Millis now) const {
    if (now >= begins + length) return std::nullopt;
    return static_cast<double>((now - begins).count()) / static_cast<double>(length.count());
}

bool Animation::follow(const GameState& state, Millis now, bool is_reduced) {
    const PlayState& play = state.play;
    const bool is_new_maze = std::exchange(revision_, state.revision()) != state.revision();
    const bool has_walked = std::exchange(moves_, play.move_count) != play.move_count;
    const bool has_won = std::exchange(wins_, play.win_count) != play.win_count;
    const Cell from = std::exchange(cell_, state.focus());
    const bool has_moved = is_new_maze || from != cell_;

    if (has_moved) {
        // What is neither a walk nor a step would be seen to cut through walls.
        const Grid& grid = state.maze().grid;
        std::vector path{cell_};
        if (!is_new_maze && grid.links(from).to(cell_)) path = {from, cell_};
        if (!is_new_maze && has_walked && play.last_path.back() == cell_) path = play.last_path;
        way_ = way_along(state, path);

        const auto steps = static_cast<int>(way_.size() - 1);
        // Under a key that is held down, frames in between would only delay the next key's.
        const bool is_hurried = steps == 1 && now - glide_.begins < 50ms;
        const int slowness = state.is_first_person() ? 3 : state.level() ? 2 : 1;
        glide_ = {now,
                  steps == 0 || is_hurried ? 0ms : std::min(60ms + 10ms * steps, 180ms) * slowness};
        afterimage_ = {now, steps < 2 ? 0ms : 550ms};
        building_ = {now, is_new_maze && !state.documents.build_order.empty() ? 3000ms : 0ms};
        celebration_ = {};
    }
    if (!has_moved)
        way_.back() = way_along(state, std::array{cell_}).back();  // the style may be new
    if (const double heading = state.heading(); heading != heading_) {
        turn_ = std::remainder(heading - heading_at(now), 360);
        turning_ = {now, state.is_first_person() && !is_new_maze ? 260ms : 0ms};
        heading_ = heading;
    }
    const PuzzleState before = std::exchange(puzzle_, state.run().puzzle());
    if (is_new_maze) {
        pieces_ = {};
    } else if (have_pieces_changed(state.maze(), before, puzzle_)) {
        puzzle_before_ = before;
        pieces_ = {now, 320ms};
    }
    if (has_won) celebration_ = {now, 1600ms};
    if (is_reduced || state.lab)
        turning_ = glide_ = afterimage_ = building_ = celebration_ = pieces_ = {};
    return has_moved;
}

Pose Animation::pose(Millis now) const {
    // The very first frame already shows the walker on its way.
    const double share = 0.3 + 0.7 * glide_.share(now).value_or(1);
    const double along = share * static_cast<double>(way_.size() - 1);
    const auto behind = std::min(static_cast<std::size_t>(along), way_.size() - 1);
    const Position ahead = way_[std::min(behind + 1, way_.size() - 1)];

    Pose pose{way_[behind] + (ahead - way_[behind]) * (along - static_cast<double>(behind))};
    pose.heading = heading_at(now);
    if (const auto faded = afterimage_.share(now)) {
        pose.afterimage.assign(way_.begin(),
                               way_.begin() + static_cast<std::ptrdiff_t>(behind) + 1);
        pose.afterimage.push_back(pose.focus);
        pose.afterimage_left = 1 - *faded;
    }
    if (glide_.share(now))
        pose.stride = std::sin(along * std::numbers::pi) * (moves_ % 2 == 0 ? 1 : -1);
    if (const auto changed = pieces_.share(now)) pose.pieces = {puzzle_before_, *changed};
    pose.built = building_.share(now);
    pose.celebration = celebration_.share(now);
    return pose;
}

double Animation::heading_at(Millis now) const {
    const double left = 1 - turning_.share(now).value_or(1);
    return heading_ - turn_ * left * left;
}

bool Animation::is_running(Millis now) const {
    return turning_.share(now) || glide_.share(now) || afterimage_.share(now) ||
           building_.share(now) || celebration_.share(now) || pieces_.share(now);
}

}  // namespace smartmaze
