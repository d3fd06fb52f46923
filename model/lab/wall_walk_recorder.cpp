#include "model/lab/wall_walk_recorder.hpp"

namespace smartmaze {

WallWalkRecorder::WallWalkRecorder(const Grid& grid, TraceWriter& writer,
                                   std::function<Side(Edge)> side_of)
    : width_{static_cast<Cell>(grid.width())}, height_{static_cast<Cell>(grid.height())},
      writer_{writer}, side_of_{std::move(side_of)} {
    writer_.set_builds_walls();
}

void WallWalkRecorder::on(CarveEvent event, Cell corner, Edge edge) {
    if (event == CarveEvent::begin_walk) {
        corners_ = {unjoined_ = corner};
        edges_.clear();
        const Cell below_right = corner - corner / (width_ + 1);
        return writer_.add_step(StepKind::begin_walk,
                                side_of_(Square::right_of(below_right - 1)).other);
    }
    const Side side = side_of_(edge);
    if (event == CarveEvent::walk) return walk(corner, side);

    writer_.add_step(StepKind::lay_wall, side.other, side.one);
    writer_.set(TraceWriter::Layer::edge_role, side.edge, EdgeRole::wall);
    joined_.insert(unjoined_);
    settle_sides_at(std::exchange(unjoined_, corner));
}

void WallWalkRecorder::walk(Cell corner, const Side& side) {
    const auto kept =
        static_cast<std::size_t>(std::ranges::find(corners_, corner) - corners_.begin());
    if (kept == corners_.size()) {
        writer_.add_step(StepKind::walk_corners, side.other, side.one);
        writer_.set(TraceWriter::Layer::edge_role, side.edge, EdgeRole::on_walk);
        corners_.push_back(corner);
        return edges_.push_back(side.edge);
    }
    writer_.add_step(StepKind::erase, side.other, {}, edges_.size() - kept);
    for (; edges_.size() > kept; edges_.pop_back(), corners_.pop_back())
        writer_.set(TraceWriter::Layer::edge_role, edges_.back(), EdgeRole::undecided);
}

void WallWalkRecorder::settle_sides_at(Cell corner) {
    const Cell row = width_ + 1;
    const Cell below_right = corner - corner / row;
    const Cell above_left = below_right - width_ - 1;
    for (const auto& [beyond, edge] : {std::pair{corner - row, Square::right_of(above_left)},
                                       {corner + 1, Square::below(above_left + 1)},
                                       {corner + row, Square::right_of(below_right - 1)},
                                       {corner - 1, Square::below(above_left)}}) {
        const Side side = side_of_(edge);
        if (!is_joined(beyond) || writer_.picture().role_of_edge(side.edge) != EdgeRole::undecided)
            continue;
        writer_.add_step(StepKind::settle, side.other, side.one);
        writer_.set(TraceWriter::Layer::edge_role, side.edge, EdgeRole::open);
    }
}

bool WallWalkRecorder::is_joined(Cell corner) const {
    return joined_.contains(corner) || corner % (width_ + 1) % width_ == 0 ||
           corner / (width_ + 1) % height_ == 0;
}

}  // namespace smartmaze
