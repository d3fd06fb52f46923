#include "model/formats/json/maze_json.hpp"

#include <limits>

#include "model/limits.hpp"

namespace smartmaze::json {
namespace {

constexpr char cut_mark = '.';

/// A string for each row and a digit for each cell, whose bits tell of the edges that it owns.
template <class HasBit>
Value rows_of(const Maze& maze, Progress& progress, HasBit has_bit) {
    const Edge owned = maze.grid.edges_per_cell();
    Array rows;
    Cell cell = 0;
    progress.begin(maze.grid.cell_count());
    for (int y = 1; y <= maze.grid.height(); ++y) {
        std::string row(static_cast<std::size_t>(maze.grid.row_length(y)), cut_mark);
        for (char& mark : row) {
            int digit = 0;
            for (Edge n = 0; n < owned; ++n) digit |= (has_bit(cell * owned + n) ? 1 : 0) << n;
            if (!maze.cut.contains(cell++)) mark = static_cast<char>('0' + digit);
        }
        progress.advance(row.size());
        rows.emplace_back(row);
    }
    return rows;
}

/// Calls take(edge, bit) for each edge that a cell owns, and notes the cells that are cut out.
template <class Take>
void read_rows(const Field& rows, Maze& maze, Progress& progress, Take take) {
    const Edge owned = maze.grid.edges_per_cell();
    const auto height = static_cast<std::size_t>(maze.grid.height());
    if (rows.size() != height) rows.refuse(error_with(Fault::wrong_count, rows.size(), height));

    Cell cell = 0;
    progress.begin(maze.grid.cell_count());
    for (std::size_t y = 0; y < height; ++y) {
        const Field row = rows.at(y);
        const auto length = static_cast<std::size_t>(maze.grid.row_length(static_cast<int>(y + 1)));
        if (row.text().size() != length) {
            row.refuse(error_with(Fault::wrong_count, row.text().size(), length));
        }
        for (const char mark : row.text()) {
            if (mark == cut_mark) {
                maze.cut.insert(cell++);
                continue;
            }
            const int digit = mark - '0';
            if (digit < 0 || digit >= 1 << owned) row.refuse({Fault::bad_value});
            for (Edge n = 0; n < owned; ++n) take(cell * owned + n, (digit >> n & 1) != 0);
            ++cell;
        }
        progress.advance(length);
    }
}

/// The edges that lie between two cells of the maze, and not on its border.
BitSet inner_edges(const Maze& maze, Progress& progress) {
    BitSet edges{maze.grid.edge_count()};
    progress.begin(maze.grid.cell_count());
    maze.grid.visit([&](const auto& shape) {
        for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
            progress.advance();
            if (maze.cut.contains(cell)) continue;
            shape.for_each_link(cell, [&](Link link) {
                if (link.to > cell && !maze.cut.contains(link.to)) edges.insert(link.edge);
            });
        }
    });
    return edges;
}

void read_ends(const Field& field, Maze& maze) {
    maze.start = cell_from(field["start"], maze);

    const Field goals = field["goals"];
    if (goals.size() == 0) goals.refuse({Fault::last_goal});
    if (goals.size() > limits::goals)
        goals.refuse(error_with(Fault::too_many_goals, limits::goals));
    maze.goals.clear();
    for (std::size_t i = 0; i < goals.size(); ++i) {
        const Cell goal = cell_from(goals.at(i), maze);
        if (goal == maze.start) goals.at(i).refuse({Fault::start_on_goal});
        if (!maze.is_goal(goal)) maze.goals.push_back(goal);
    }
}

}  // namespace

Value to_json(const Maze& maze, Progress& progress) {
    Array goals;
    for (const Cell goal : maze.goals) goals.push_back(to_json(maze.grid.point(goal)));

    Object object;
    object["shape"] = name_of(maze.grid.shape(), shape_names);
    object["width"] = maze.grid.width();
    object["height"] = maze.grid.height();
    object["start"] = to_json(maze.grid.point(maze.start));
    object["goals"] = std::move(goals);
    object["walls"] =
        rows_of(maze, progress, [&](Edge edge) { return !maze.passages.contains(edge); });
    if (!maze.drawn.empty()) {
        object["drawn"] =
            rows_of(maze, progress, [&](Edge edge) { return maze.drawn.contains(edge); });
    }
    return object;
}

Maze maze_from(const Field& field, Progress& progress) {
    using Range = std::numeric_limits<std::int64_t>;
    const auto shape = field["shape"].choice<Shape>(shape_names);
    const auto width = field["width"].integer(Range::min(), Range::max());
    const auto height = field["height"].integer(Range::min(), Range::max());
    Maze maze{field.accept(Grid::make(shape, width, height))};

    read_rows(field["walls"], maze, progress, [&](Edge edge, bool is_wall) {
        if (!is_wall) maze.passages.insert(edge);
    });
    if (const auto drawn = field.find("drawn")) {
        read_rows(*drawn, maze, progress, [&](Edge edge, bool is_drawn) {
            if (is_drawn) maze.drawn.insert(edge);
        });
    }
    const BitSet inner = inner_edges(maze, progress);
    maze.passages.intersect(inner);
    maze.drawn.intersect(inner);

    read_ends(field, maze);
    return maze;
}

Cell cell_from(const Field& field, const Maze& maze) {
    return field.accept(maze.cell_at(field.point()));
}

}  // namespace smartmaze::json
