#include "model/generate/algorithms.hpp"

namespace smartmaze::carving {

/// Cuts each row into corridors of random length, and gives each one way to the row above.
BitSet carve_sidewinder(const CarveInput& input) {
    BitSet passages{input.grid.edge_count()};
    FastRandom random{input.seed};
    std::vector<Edge> ways_up;
    input.grid.visit([&](const auto& shape) {
        for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
            input.progress.advance();
            if (input.cut.contains(cell)) continue;

            std::optional<Edge> onward;
            shape.for_each_link(cell, [&](Link link) {
                if (input.cut.contains(link.to) || link.direction == Direction::left) return;
                if (link.direction == Direction::right) onward = link.edge;
                if (link.to < cell) ways_up.push_back(link.edge);
            });

            if (onward && (ways_up.empty() || random.one_in(2))) {
                passages.insert(*onward);
            } else if (!ways_up.empty()) {
                passages.insert(ways_up[random.below(ways_up.size())]);
                ways_up.clear();
            }
        }
    });
    return passages;
}

}  // namespace smartmaze::carving
