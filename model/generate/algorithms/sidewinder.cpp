#include "model/generate/algorithms.hpp"

namespace smartmaze::carving {

/// Cuts each row into corridors of random length, and gives each one way to the row above.
BitSet carve_sidewinder(const CarveInput& input) {
    BitSet passages{input.grid.edge_count()};
    FastRandom random{input.seed};
    std::vector<Edge> ways_up;
    const auto report = [&](CarveEvent event, Cell cell, Edge edge) {
        if (input.observer != nullptr) input.observer->on(event, cell, edge);
    };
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
                report(CarveEvent::carve, cell + 1, *onward);
                report(CarveEvent::keep, cell, 0);
                report(CarveEvent::keep, cell + 1, 0);
            } else if (!ways_up.empty()) {
                const Edge up = ways_up[random.below(ways_up.size())];
                passages.insert(up);
                report(CarveEvent::end_run, cell, up);
                ways_up.clear();
            }
        }
    });
    return passages;
}

}  // namespace smartmaze::carving
