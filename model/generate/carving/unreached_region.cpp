#include "model/generate/carving/unreached_region.hpp"

#include <bit>
#include <cstdlib>

namespace smartmaze::carving {

/// A walker with a hand on the wall takes the first open side of left, ahead, right and back.
UnreachedRegion::UnreachedRegion(const ExitMaskLayout& layout) : layout_{layout} {
    constexpr std::array<std::int8_t, 4> right{0, 1, 0, -1};
    constexpr std::array<std::int8_t, 4> down{-1, 0, 1, 0};
    for (SideIndex heading = 0; heading < moves_.size(); ++heading) {
        for (SideSet exits = 1; exits < moves_[heading].size(); ++exits) {
            SideIndex side = (heading + 3) % 4;
            while ((exits >> side & 1) == 0) side = (side + 1) % 4;
            moves_[heading][exits] = {static_cast<std::int32_t>(layout.way(0, side).to),
                                      static_cast<std::uint8_t>(side), right[side], down[side]};
        }
    }
}

void UnreachedRegion::trace(Cell entrance, const Mark* marks) {
    const SideSet first_exits = ExitMaskLayout::exits_onward(entrance, marks);
    // The walk begins as if it had come in through a wall. A region with no hole has only one
    // boundary.
    const auto wall = static_cast<SideIndex>(std::countr_one(first_exits));
    const Move* move = &moves_[(wall + 2) % 4][first_exits];
    const SideIndex first_side = move->side;

    boundary_.clear();
    std::int64_t x = 0;
    std::int64_t area = 0;
    const Mark* here = marks + entrance;
    do {
        boundary_.push_back({static_cast<Cell>(here - marks), *here});
        x += move->right;
        area += x * move->down;  // The shoelace formula, for steps along the axes.
        layout_.prefetch_rows_around(here);
        here += move->cell_offset;
        move = &moves_[move->side][static_cast<SideSet>(*here)];
    } while (here != marks + entrance || move->side != first_side);

    // By Pick's theorem, the cells on and inside a closed walk are its area, half its steps, and
    // one.
    // That holds for a corridor too, which adds no area and is walked twice.
    cell_count_ = static_cast<Cell>(std::abs(area) + std::ssize(boundary_) / 2 + 1);
}

void UnreachedRegion::block_entries(Mark* marks) const {
    for (const auto [cell, exits] : boundary_)
        layout_.block_entries(cell, static_cast<SideSet>(exits), marks);
}

void UnreachedRegion::block_exits(Mark* marks) const {
    for (const auto [cell, exits] : boundary_) marks[cell] = exits;
}

}  // namespace smartmaze::carving
