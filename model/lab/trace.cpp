#include "model/lab/trace.hpp"

#include <span>
#include "model/limits.hpp"

namespace smartmaze {

namespace {

std::span<const Trace::Change> changes_of(const Trace& trace, std::size_t step) {
    const std::size_t first = step == 0 ? 0 : trace.steps.at(step).first_change;
    const std::size_t end =
        step + 1 < trace.steps.size() ? trace.steps[step + 1].first_change : trace.changes.size();
    return std::span{trace.changes}.subspan(first, end - first);
}

}  // namespace

bool TraceStep::opens_passage() const {
    using enum StepKind;
    return std::ranges::count(
               std::array{carve, join, merge, go_down, end_run, door, settle, open_afterwards},
               kind) > 0;
}

TracePicture::TracePicture(const Grid& grid) {
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        const auto layer = static_cast<Layer>(i);
        layers_.at(i).resize(layer == Layer::mouse       ? 3
                             : layer >= Layer::edge_role ? grid.edge_count()
                                                         : grid.cell_count());
    }
}

void Trace::redo(std::size_t step, TracePicture& picture) const {
    for (const Change& change : changes_of(*this, step))
        picture.set(change.layer, change.index, change.after);
}

void Trace::undo(std::size_t step, TracePicture& picture) const {
    const auto own = changes_of(*this, step);
    std::for_each(own.rbegin(), own.rend(), [&](const Change& change) {
        picture.set(change.layer, change.index, change.before);
    });
}

std::optional<Error> check_watchable(const Grid& grid) {
    if (grid.cell_count() <= limits::watched_cells) return std::nullopt;
    return error_with(ErrorCode::too_large_to_watch, limits::watched_cells);
}

void TraceWriter::add_step(StepKind kind, Cell cell, std::optional<Cell> from, std::size_t count) {
    if (is_full() && kind != StepKind::done) return;
    trace_.steps.push_back({kind, cell, from.value_or(cell), static_cast<std::uint32_t>(count),
                            static_cast<std::uint32_t>(trace_.changes.size())});
}

void TraceWriter::set_text(Cell cell, std::string_view text) {
    const std::uint32_t before = picture_.get(Layer::text, cell);
    if (is_full() || text == (before == 0 ? std::string_view{} : trace_.texts.at(before - 1)))
        return;
    if (!text.empty()) trace_.texts.emplace_back(text);
    set(Layer::text, cell, text.empty() ? 0 : trace_.texts.size());
}

bool TraceWriter::is_full() const {
    return trace_.steps.size() >= limits::watched_steps ||
           trace_.changes.size() >= limits::watched_steps * 2;
}

void TraceWriter::change(Layer layer, std::size_t index, std::uint32_t value) {
    const std::uint32_t before = picture_.get(layer, index);
    if (before == value) return;
    if (!is_full())
        trace_.changes.push_back({layer, static_cast<std::uint32_t>(index), before, value});
    picture_.set(layer, index, value);
}

}  // namespace smartmaze
