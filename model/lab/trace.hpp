#pragma once

#include <string>
#include "model/enum_names.hpp"
#include "model/maze.hpp"

namespace smartmaze {

// clang-format off
enum class StepKind : std::uint8_t {
    begin, back, done,
    // Of generators
    carve, join, jump, begin_walk, walk, erase, wander, merge, reject, go_down, end_run, divide,
    door, walk_corners, lay_wall, settle, open_afterwards, close_afterwards,
    // Of solvers and programs
    visit, visit_from_goal, meet, move, retreat, turn_back, fill, turn, crash, reset,
};
// clang-format on

/// One thing that an algorithm did.
struct TraceStep {
    StepKind kind;
    Cell cell;
    Cell from;  ///< The same as `cell`, unless the step is about the side between two cells.
    /// How far it went back, how many cells it erased or found, the size of a set, or a mouse's
    /// bearing.
    std::uint32_t count;
    std::uint32_t first_change;

    bool opens_passage() const;
};

enum class CellRole : std::uint8_t {
    untouched,
    kept,  ///< In the frontier, the stack or the list.
    visited,
    on_path,  ///< On the way from the root, or on the walk.
    filled,
    on_route,
};

enum class EdgeRole : std::uint8_t { undecided, open, wall, on_walk };

/// What is shown of an algorithm's work after some of its steps.
class TracePicture {
public:
    /// Each has a number for every cell or every edge, in which 0 is nothing.
    enum class Layer : std::uint8_t {
        cell_role,
        distance,  ///< One more than it.
        group,     ///< The set, the chamber, or which end the search came from.
        colour,    ///< The letter that a program named it by.
        text,      ///< One more than its place in Trace::texts.
        edge_role,
        edge_marks,  ///< Trémaux's, or 1 for a wall that a program has noted.
        mouse,       ///< Its x and y in half cells from the top left, and its bearing.
    };

    explicit TracePicture(const Grid& grid);

    template <class Value = std::uint32_t>
    Value get(Layer layer, std::size_t index) const {
        return static_cast<Value>(layers_.at(static_cast<std::size_t>(layer)).at(index));
    }
    void set(Layer layer, std::size_t index, std::uint32_t value) {
        layers_.at(static_cast<std::size_t>(layer)).at(index) = value;
    }

    CellRole role_of_cell(Cell cell) const { return get<CellRole>(Layer::cell_role, cell); }
    EdgeRole role_of_edge(Edge edge) const { return get<EdgeRole>(Layer::edge_role, edge); }

    friend bool operator==(const TracePicture&, const TracePicture&) = default;

private:
    std::array<std::vector<std::uint32_t>, 8> layers_;
};

/// The steps of an algorithm, each with the changes that it makes to the picture.
struct Trace {
    struct Change {
        TracePicture::Layer layer;
        std::uint32_t index;
        std::uint32_t before;
        std::uint32_t after;
    };

    std::vector<TraceStep> steps;
    std::vector<Change> changes;
    std::vector<std::string> texts;
    /// Whether it begins with no walls and builds them, and does not begin with all and carve.
    bool builds_walls = false;

    void redo(std::size_t step, TracePicture& picture) const;
    void undo(std::size_t step, TracePicture& picture) const;
};

std::optional<Error> check_watchable(const Grid& grid);

class TraceWriter {
public:
    using Layer = TracePicture::Layer;

    explicit TraceWriter(const Grid& grid) : picture_{grid} {}

    void add_step(StepKind kind, Cell cell, std::optional<Cell> from = {}, std::size_t count = 0);
    /// Adds one to the latest step's count.
    void count_one() { ++trace_.steps.back().count; }

    /// As part of the latest step, or of the first if there is none yet.
    template <class Value>
    void set(Layer layer, std::size_t index, Value value) {
        change(layer, index, static_cast<std::uint32_t>(value));
    }
    void set_role(Cell cell, CellRole role) { set(Layer::cell_role, cell, role); }
    void set_text(Cell cell, std::string_view text);
    void set_builds_walls() { trace_.builds_walls = true; }

    const TracePicture& picture() const { return picture_; }
    /// It has reached its limit, and records no more.
    bool is_full() const;
    Trace finish() { return std::move(trace_); }

private:
    void change(Layer layer, std::size_t index, std::uint32_t value);

    Trace trace_;
    TracePicture picture_;
};

}  // namespace smartmaze
