#include "model/lab/mouse/mouse.hpp"

namespace smartmaze {

std::optional<Error> check_mouse_fits(const Grid& grid) {
    return grid.is_flat_squares() ? std::nullopt
                                  : std::optional{Error{ErrorCode::mouse_needs_squares}};
}

Mouse::Mouse(const Maze& maze, TraceWriter* writer)
    : maze_{maze}, writer_{writer}, cell_{maze.start}, spot_{spot_of(maze.start)} {
    show(StepKind::begin, cell_);
}

bool Mouse::senses_wall(int degrees, int half_cells) const {
    Spot spot = spot_;
    for (int i = 0; i < std::max(half_cells, 1); ++i) {
        spot = spot.towards(heading_ + degrees);
        if (is_blocked(spot)) return true;
    }
    return false;
}

bool Mouse::move(int half_cells) {
    const Cell from = cell_;
    int moved = 0;
    for (; moved < half_cells && !senses_wall(0, 1); ++moved) {
        // A move lies in one cell, which holds its middle.
        const Spot next = spot_.towards(heading_);
        const Spot before = std::exchange(spot_, next);
        enter(
            maze_.grid.cell_at({(before.x + next.x) / 4 + 1, (before.y + next.y) / 4 + 1}).value());
    }
    if (moved > 0) {
        if (from == maze_.start) stats_.begin_run();
        stats_.add_move(half_cells);
        if (maze_.is_goal(cell_)) stats_.reach_goal();
        if (cell_ == maze_.start && from != cell_) stats_.abandon_run();
    }

    const bool has_crashed = moved == 0 || moved < half_cells;
    if (has_crashed) ++tally_.crashes;
    show(has_crashed ? StepKind::crash : StepKind::move, from);
    return !has_crashed;
}

void Mouse::turn(int degrees) {
    heading_ = (heading_ + degrees + 360) % 360;
    ++tally_.turns;
    stats_.add_turn();
    show(StepKind::turn, cell_);
}

void Mouse::reset() {
    if (!tally_.finished && cell_ != maze_.start) moves_.emplace_back(Teleport{maze_.start});
    cell_ = maze_.start;
    spot_ = spot_of(cell_);
    heading_ = 0;
    stats_.reset();
    show(StepKind::reset, cell_);
}

Document Mouse::run() const {
    constexpr Millis time_for_a_move{300};
    Maze walls = maze_;
    walls.pieces.clear();
    Document document{std::move(walls)};
    Millis now{};
    for (const Move& each : moves_)
        document.run.apply(document.maze, {each, End::start, now += time_for_a_move});
    document.run.add_aids({.solution = true});  // it is not the player's own
    return document;
}

Mouse::Spot Mouse::Spot::towards(Bearing bearing) const {
    constexpr std::array across{0, 1, 1, 1, 0, -1, -1, -1};
    return {x + across.at(eighth_of(bearing)), y - across.at(eighth_of(bearing + 90))};
}

Mouse::Spot Mouse::spot_of(Cell cell) const {
    const Point point = maze_.grid.point(cell);
    return {point.x * 2 - 1, point.y * 2 - 1};
}

bool Mouse::is_blocked(Spot spot) const {
    if (spot.x % 2 == 1 && spot.y % 2 == 1) return false;
    if (spot.x % 2 == 0 && spot.y % 2 == 0) return true;  // a post

    const auto before = maze_.grid.cell_at({(spot.x + 1) / 2, (spot.y + 1) / 2});
    return !before ||
           !maze_.exits(*before).towards(spot.x % 2 == 0 ? Direction::right : Direction::down);
}

void Mouse::enter(Cell cell) {
    if (cell == cell_) return;
    if (!tally_.finished) moves_.emplace_back(Walk{maze_.exits(cell_).to(cell).value().direction});
    cell_ = cell;
    ++tally_.steps;
    tally_.finished |= maze_.is_goal(cell);
}

void Mouse::show(StepKind kind, Cell from) {
    if (writer_ == nullptr) return;
    writer_->add_step(kind, cell_, from, static_cast<std::size_t>(heading_));
    writer_->set_role(cell_, CellRole::visited);
    for (std::size_t i = 0; const int value : {spot_.x, spot_.y, heading_})
        writer_->set(TraceWriter::Layer::mouse, i++, value);
}

}  // namespace smartmaze
