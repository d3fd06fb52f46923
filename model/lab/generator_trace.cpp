#include "model/lab/generator_trace.hpp"

#include <map>
#include "model/generate/for_each_edge.hpp"
#include "model/lab/wall_walk_recorder.hpp"
#include "model/limits.hpp"

namespace smartmaze {

namespace {

using Layer = TracePicture::Layer;
using EdgeSide = WallWalkRecorder::Side;

/// Turns what an algorithm reports into the steps and the pictures of a trace.
class GeneratorRecorder : public CarveObserver {
public:
    GeneratorRecorder(const Grid& grid, Algorithm algorithm)
        : grid_{grid}, plan_{grid.one_floor()},
          shows_path_{algorithm == Algorithm::advanced}, writer_{grid} {}

    void on_floor(int floor) override {
        first_ = grid_.first_on(floor);
        corners_.reset();
    }

    void on_carving_walls() override {
        corners_.emplace(grid_, writer_, [this](Edge edge) { return side_of(edge); });
    }

    void on(CarveEvent event, Cell on_floor, Edge edge) override {
        if (corners_) return corners_->on(event, on_floor, edge);

        const Cell cell = first_ + on_floor;
        switch (event) {
        case CarveEvent::begin: return begin(StepKind::begin, cell);
        case CarveEvent::begin_walk: return begin(StepKind::begin_walk, cell);
        case CarveEvent::keep: run_.push_back(cell); return writer_.set_role(cell, CellRole::kept);
        case CarveEvent::take:
            return writer_.set_role(cell, shows_path_ ? CellRole::on_path : CellRole::visited);
        case CarveEvent::go_on_from: return go_on_from(cell);
        case CarveEvent::walk: return walk(cell);
        case CarveEvent::wander: return step(StepKind::wander, cell, current_);
        case CarveEvent::carve: return open(StepKind::carve, side_of(edge), cell);
        case CarveEvent::join:
            return open(StepKind::join, side_of(edge), across(side_of(edge), cell));
        case CarveEvent::end_run: return end_run(side_of(edge), cell);
        case CarveEvent::door: return open(StepKind::door, side_of(edge), cell);
        case CarveEvent::merge: return merge(StepKind::merge, side_of(edge));
        case CarveEvent::go_down: return merge(StepKind::go_down, side_of(edge));
        case CarveEvent::reject: return step(StepKind::reject, cell, across(side_of(edge), cell));
        }
    }

    void on_division(std::span<const Cell> first, std::span<const Cell> second) override {
        if (first.empty() || second.empty()) return;
        writer_.set_builds_walls();
        step(StepKind::divide, first_ + second.front(), first_ + second.front(),
             first.size() + second.size());
        for (const auto chamber : {first, second}) {
            ++groups_;
            for (const Cell cell : chamber)
                writer_.set(Layer::group, first_ + cell, chamber.size() > 1 ? groups_ : 0);
        }
        BitSet is_in_first;
        for (const Cell cell : first) is_in_first.insert(cell);
        for (const Cell cell : second) {
            for (const Link link : plan_.links(cell)) {
                if (is_in_first.contains(link.to))
                    writer_.set(Layer::edge_role, side_of(link.edge).edge, EdgeRole::wall);
            }
        }
    }

    Result<Trace> finish(const Maze& maze, Progress& progress) {
        for_each_edge(maze, progress, [&](Cell cell, Link link) {
            const bool was_open = writer_.picture().role_of_edge(link.edge) == EdgeRole::open;
            if (was_open == maze.is_open(link)) return;
            step(was_open ? StepKind::close_afterwards : StepKind::open_afterwards, link.to, cell);
            writer_.set(Layer::edge_role, link.edge, was_open ? EdgeRole::wall : EdgeRole::open);
        });
        step(StepKind::done, maze.start, maze.start);
        for (Cell cell = 0; cell < grid_.cell_count(); ++cell) {
            writer_.set_role(cell, CellRole::untouched);
            writer_.set(Layer::group, cell, 0);
        }
        if (writer_.is_full())
            return error_with(ErrorCode::too_long_to_watch, limits::watched_steps);
        return writer_.finish();
    }

private:
    EdgeSide side_of(Edge on_floor) const {
        const Cell owner = on_floor / plan_.edges_per_cell;
        const Links links = plan_.links(owner);
        return {(first_ + owner) * grid_.edges_per_cell + on_floor % plan_.edges_per_cell,
                first_ + owner, first_ + std::ranges::find(links, on_floor, &Link::edge)->to};
    }

    static Cell across(const EdgeSide& side, Cell from) {
        return from == side.one ? side.other : side.one;
    }

    void step(StepKind kind, Cell cell, Cell from, std::size_t count = 0) {
        writer_.add_step(kind, current_ = cell, from, count);
    }

    void begin(StepKind kind, Cell cell) {
        step(kind, cell, cell);
        path_ = {cell};
        writer_.set_role(cell, shows_path_ || kind == StepKind::begin_walk ? CellRole::on_path
                                                                           : CellRole::visited);
    }

    void open(StepKind kind, const EdgeSide& side, Cell cell) {
        step(kind, cell, across(side, cell));
        writer_.set(Layer::edge_role, side.edge, EdgeRole::open);
        if (kind == StepKind::door) return;

        if (shows_path_) path_.push_back(cell);
        writer_.set_role(cell, shows_path_ ? CellRole::on_path : CellRole::visited);
        if (writer_.picture().role_of_cell(across(side, cell)) == CellRole::untouched)
            writer_.set_role(across(side, cell), CellRole::visited);
    }

    void go_on_from(Cell cell) {
        if (shows_path_) return shorten_path(StepKind::back, cell, CellRole::visited);
        if (cell != current_) step(StepKind::jump, cell, cell);
        writer_.set_role(cell, CellRole::visited);
    }

    void walk(Cell cell) {
        const CellRole role = writer_.picture().role_of_cell(cell);
        if (role == CellRole::on_path)
            return shorten_path(StepKind::erase, cell, CellRole::untouched);
        step(StepKind::walk, cell, current_);
        path_.push_back(cell);
        if (role == CellRole::untouched) writer_.set_role(cell, CellRole::on_path);
    }

    void shorten_path(StepKind kind, Cell to, CellRole left_behind) {
        step(kind, to, to);
        for (; path_.back() != to; path_.pop_back()) {
            writer_.set_role(path_.back(), left_behind);
            writer_.count_one();
        }
        writer_.set_role(to, CellRole::on_path);
    }

    void end_run(const EdgeSide& side, Cell last) {
        open(StepKind::end_run, side, std::min(side.one, side.other));
        writer_.set_role(last, CellRole::visited);
        for (const Cell cell : std::exchange(run_, {})) writer_.set_role(cell, CellRole::visited);
    }

    /// The smaller set takes the number of the larger.
    void merge(StepKind kind, const EdgeSide& side) {
        const auto set_of = [&](Cell cell) {
            const std::uint32_t group = writer_.picture().get(Layer::group, cell);
            if (group == 0) members_[++groups_] = {cell};
            return group == 0 ? groups_ : group;
        };
        std::uint32_t kept = set_of(side.one);
        std::uint32_t lost = set_of(side.other);
        if (members_[kept].size() < members_[lost].size()) std::swap(kept, lost);
        step(kind, side.other, side.one, members_[kept].size() + members_[lost].size());
        writer_.set(Layer::edge_role, side.edge, EdgeRole::open);

        writer_.set(Layer::group, members_[kept].front(), kept);
        for (const Cell cell : members_[lost]) {
            writer_.set(Layer::group, cell, kept);
            members_[kept].push_back(cell);
        }
        members_.erase(lost);
    }

    Grid grid_;
    Grid plan_;
    bool shows_path_;  ///< From the root to where it is.
    TraceWriter writer_;
    Cell first_ = 0;  ///< Of the floor.
    Cell current_ = 0;
    std::vector<Cell> path_;
    std::vector<Cell> run_;  ///< The cells kept since the last run ended.
    std::uint32_t groups_ = 0;
    std::map<std::uint32_t, std::vector<Cell>> members_;
    std::optional<WallWalkRecorder> corners_;
};

}  // namespace

Result<WatchedGeneration> watch_generation(Maze sheet, Recipe recipe, Progress& progress) {
    if (auto error = check_watchable(sheet.grid)) return *error;
    if (recipe.weave > 0 || sheet.grid.is_woven()) return Error{ErrorCode::cannot_watch_weave};
    if (auto error = check_recipe(sheet.grid, recipe)) return *error;

    GeneratorRecorder recorder{sheet.grid, recipe.algorithm};
    Maze maze = generate(std::move(sheet), recipe, progress, &recorder);
    auto trace = recorder.finish(maze, progress);
    if (!trace) return trace.error();
    return WatchedGeneration{std::move(maze), *std::move(trace)};
}

std::vector<Edge> opening_order(const WatchedGeneration& watched) {
    std::vector<Edge> order;
    for (const TraceStep& step : watched.trace.steps) {
        const auto exit =
            step.opens_passage() ? watched.maze.exits(step.from).to(step.cell) : std::nullopt;
        if (exit) order.push_back(exit->edge);
    }
    return order;
}

}  // namespace smartmaze
