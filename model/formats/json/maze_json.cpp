#include "model/formats/json/maze_json.hpp"

#include <limits>

#include <cstring>
#include "model/formats/json/stored_cells_json.hpp"
#include "model/limits.hpp"

namespace smartmaze::json {
namespace {

constexpr char cut_mark = '.';
constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuv";

/// How many cells' edges are read at a time.
std::size_t cells_in_word_of(const Grid& grid) {
    return std::min(16U, 64 / grid.edges_per_cell);
}

/// What a bit that is set in a digit says of its edge.
enum class Bit { is_member, is_no_member };

/// For each character its value, or 32 if it is no digit.
constexpr auto digit_values = [] {
    std::array<std::uint8_t, 256> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::size_t value = std::min(digits.find(static_cast<char>(i)), digits.size());
        values[i] = static_cast<std::uint8_t>(value);
    }
    return values;
}();

/// The rows of every floor, one after another.
std::size_t rows_in(const Grid& grid) {
    return static_cast<std::size_t>(grid.height()) * static_cast<std::size_t>(grid.floors());
}

std::size_t length_of_row(const Grid& grid, std::size_t row) {
    return static_cast<std::size_t>(grid.row_length(static_cast<int>(row) % grid.height() + 1));
}

/// Writes a string for each row and a digit for each cell, whose bits tell of the edges that it
/// owns.
class MazeRowWriter {
public:
    MazeRowWriter(const Maze& maze, const BitSet& edges, Bit meaning, Progress& progress)
        : maze_{maze}, edges_{edges}, progress_{progress}, has_outline_{!maze.cut.empty()},
          table_(std::size_t{1} << cells_in_entry(maze.grid.edges_per_cell) *
                                       maze.grid.edges_per_cell) {
        const Edge owned = maze.grid.edges_per_cell;
        for (std::size_t i = 0; i < table_.size(); ++i) {
            std::size_t bits = meaning == Bit::is_member ? i : ~i;
            for (char& digit : table_[i]) {
                digit = digits[bits % (1U << owned)];
                bits >>= owned;
            }
        }
    }

    /// Writes the next row.
    void operator()(const TextSink& sink) {
        if (row_ == 0) progress_.begin(maze_.grid.cell_count());
        const std::size_t end = cell_ + length_of_row(maze_.grid, row_++);
        while (cell_ < end) {
            const std::size_t count = std::min(cells_in_piece, end - cell_);
            fill_piece(count);
            sink({piece_.data(), count});
            cell_ += count;
            progress_.advance(count);
        }
    }

private:
    using Entry = std::array<char, 4>;  ///< The digits of several cells.
    static constexpr Edge most_bits_in_entry = 10;
    static constexpr std::size_t entries_in_word = 64 / most_bits_in_entry;
    static constexpr std::size_t cells_in_piece = 1 << 12;

    static Edge cells_in_entry(Edge owned) { return std::min(4U, most_bits_in_entry / owned); }

    [[gnu::always_inline]] void fill_digits(std::size_t count, Edge owned) {
        // A write through a char may alias a member, so the compiler would reload each of these.
        const Entry* const table = table_.data();
        const std::size_t first = cell_;
        const std::size_t step = cells_in_entry(owned);
        const std::size_t entries = std::size_t{1} << step * owned;
        for (std::size_t x = 0; x < count;) {
            std::uint64_t bits = edges_.bits_from((first + x) * owned);
            static_assert(entries_in_word == 6);
#pragma GCC unroll 6
            for (std::size_t i = 0; i < entries_in_word; ++i, x += step, bits >>= step * owned)
                std::memcpy(&piece_[x], &table[bits & (entries - 1)], sizeof(Entry));
        }
    }

    void fill_piece(std::size_t count) {
        // With a constant for the usual case, the shifts are constant too.
        const Edge owned = maze_.grid.edges_per_cell;
        if (owned == Square::edges_per_cell) {
            fill_digits(count, Square::edges_per_cell);
        } else {
            fill_digits(count, owned);
        }
        for (std::size_t x = 0; has_outline_ && x < count; ++x) {
            if (maze_.cut.contains(cell_ + x)) piece_[x] = cut_mark;
        }
    }

    const Maze& maze_;
    const BitSet& edges_;
    Progress& progress_;
    bool has_outline_;
    std::vector<Entry> table_;
    /// The last word of a piece is written whole, so it may run over.
    std::array<char, cells_in_piece + entries_in_word * sizeof(Entry)> piece_{};
    std::size_t row_ = 0;
    std::size_t cell_ = 0;
};

/// The edges that the rows tell of. Notes the cells that are cut out.
BitSet read_rows(const Field& rows, Bit meaning, Maze& maze, Progress& progress) {
    const std::size_t count = rows_in(maze.grid);
    if (rows.size() != count) rows.fail(error_with(ErrorCode::wrong_count, rows.size(), count));
    for (std::size_t y = 0; y < count; ++y) {
        const std::size_t found = rows.at(y).text().size();
        const std::size_t length = length_of_row(maze.grid, y);
        if (found != length) rows.at(y).fail(error_with(ErrorCode::wrong_count, found, length));
    }

    const Edge owned = maze.grid.edges_per_cell;
    const std::size_t cells_in_word = cells_in_word_of(maze.grid);
    const std::uint64_t digit_mask = (1U << owned) - 1;
    const std::uint64_t flip = meaning == Bit::is_no_member ? digit_mask : 0;
    BitSet edges{maze.grid.edge_count() + 64, progress};
    std::size_t first = 0;
    progress.begin(maze.grid.cell_count());
    for (std::size_t y = 0; y < count; ++y) {
        const Field row = rows.at(y);
        const std::string_view text = row.text();
        const std::size_t length = length_of_row(maze.grid, y);

        for (std::size_t x = 0; x < length; x += cells_in_word) {
            const std::string_view marks = text.substr(x, cells_in_word);
            std::uint64_t bits = 0;
            for (std::size_t i = marks.size(); i-- > 0;) {
                const std::uint64_t digit = digit_values[static_cast<unsigned char>(marks[i])];
                bits <<= owned;
                if (digit <= digit_mask) [[likely]] {
                    bits |= digit ^ flip;
                } else if (marks[i] == cut_mark) {
                    maze.cut.insert(first + x + i);
                } else {
                    row.fail({ErrorCode::bad_value});
                }
            }
            edges.insert_bits((first + x) * owned, bits);
            progress.advance(marks.size());
        }
        first += length;
    }
    return edges;
}

/// Whatever the file says, an edge that is not between two cells of the maze is a plain wall.
template <Topology T>
void wall_in(const T& shape, Maze& maze, Progress& progress) {
    const auto wall_in_cell = [&](Cell cell) {
        const Edge first = cell * shape.edges_per_cell;
        unsigned inner = 0;
        shape.for_each_link(cell, [&](Link link) {
            if (link.edge - first >= shape.edges_per_cell || maze.cut.contains(link.to)) return;
            inner |= 1U << (link.edge - first);
        });
        for (Edge n = 0; n < shape.edges_per_cell; ++n) {
            if ((inner >> n & 1) != 0 && !maze.cut.contains(cell)) continue;
            maze.passages.erase(first + n);
            maze.drawn.erase(first + n);
        }
        progress.advance();
    };

    progress.begin(shape.cell_count());
    Cell cell = 0;
    if (!maze.grid.is_woven() && maze.grid.traits().owns_border_at_row_ends && maze.cut.empty()) {
        const auto width = static_cast<Cell>(shape.width());
        for (; cell + width < shape.cell_count(); cell += width) {
            wall_in_cell(cell);
            wall_in_cell(cell + width - 1);
        }
    }
    for (; cell < shape.cell_count(); ++cell) wall_in_cell(cell);
}

void read_ends(const Field& field, Maze& maze) {
    maze.start = cell_from(field["start"], maze);

    const Field goals = field["goals"];
    if (goals.size() == 0) goals.fail({ErrorCode::last_goal});
    if (goals.size() > limits::goals)
        goals.fail(error_with(ErrorCode::too_many_goals, limits::goals));
    maze.goals.clear();
    for (std::size_t i = 0; i < goals.size(); ++i) {
        const Cell goal = cell_from(goals.at(i), maze);
        if (goal == maze.start) goals.at(i).fail({ErrorCode::start_on_goal});
        if (!maze.is_goal(goal)) maze.goals.push_back(goal);
    }
}

Array pieces_of(const Maze& maze) {
    Array list;
    for (const auto& [cell, piece] : maze.pieces) {
        Object object{{"kind", name_of(piece.kind, piece_names)}, {"at", to_json(cell, maze.grid)}};
        if (has_mark(piece.kind)) object["mark"] = name_of(piece.mark, mark_names);
        if (piece.kind == PieceKind::slope)
            object["downhill"] = name_of(piece.downhill, direction_names);
        if (piece.is_on) object["open"] = true;
        list.push_back(std::move(object));
    }
    return list;
}

void read_pieces(const Field& list, Maze& maze) {
    for (std::size_t i = 0; i < list.size(); ++i) {
        const Field field = list.at(i);
        Piece piece{field["kind"].choice<PieceKind>(piece_names)};
        if (has_mark(piece.kind)) piece.mark = field["mark"].choice<Mark>(mark_names);
        if (piece.kind == PieceKind::slope)
            piece.downhill = field["downhill"].choice<Direction>(direction_names);
        if (const auto open = field.find("open"); open && piece.kind == PieceKind::gate)
            piece.is_on = open->flag();

        const Cell cell = cell_from(field["at"], maze);
        if (const auto error = maze.check_piece(cell, piece)) field.fail(*error);
        if (!maze.pieces.emplace(cell, piece).second) field.fail({ErrorCode::two_pieces_in_a_cell});
    }
}

}  // namespace

Value to_json(const Maze& maze, StreamedStringLists& lists, Progress& progress) {
    const Grid& grid = maze.grid;
    Array goals;
    for (const Cell goal : maze.goals) goals.push_back(to_json(goal, grid));

    Object object;
    write_grid(grid, object);
    if (grid.floors() == 1) object.erase("floors");
    object["start"] = to_json(maze.start, grid);
    object["goals"] = std::move(goals);
    const auto add_rows = [&](std::string_view name, const BitSet& edges, Bit meaning) {
        object[name] = nullptr;
        lists[name] = {rows_in(grid), MazeRowWriter{maze, edges, meaning, progress}};
    };
    add_rows("walls", maze.passages, Bit::is_no_member);
    if (!maze.drawn.empty()) add_rows("drawn", maze.drawn, Bit::is_member);
    if (!maze.pieces.empty()) object["pieces"] = pieces_of(maze);
    write_stored_cells(grid, object);
    return object;
}

Value to_json(Cell cell, const Grid& grid) {
    const Point point = grid.point(cell);
    return grid.floors() > 1 ? Array{point.x, point.y, point.floor} : Array{point.x, point.y};
}

void write_grid(const Grid& grid, Object& object) {
    object["shape"] = grid.is_traced() ? traced_shape_name : name_of(grid.shape(), shape_names);
    object["width"] = grid.width();
    object["height"] = grid.height();
    object["floors"] = grid.floors();
}

Result<Grid> grid_from(const Field& field) {
    const auto number = [](const Field& member) {
        using Range = std::numeric_limits<std::int64_t>;
        return member.integer(Range::min(), Range::max());
    };
    const Field name = field["shape"];
    const auto shape =
        name.text() == traced_shape_name ? Shape::organic : name.choice<Shape>(shape_names);
    const auto width = number(field["width"]);
    const auto height = number(field["height"]);
    const auto floors = field.find("floors");
    return Grid::make(shape, width, height, floors ? number(*floors) : 1);
}

Maze maze_from(const Field& field, Progress& progress) {
    Maze maze{with_stored_cells(field.accept(grid_from(field)), field)};

    maze.passages = read_rows(field["walls"], Bit::is_no_member, maze, progress);
    if (const auto drawn = field.find("drawn"))
        maze.drawn = read_rows(*drawn, Bit::is_member, maze, progress);
    maze.grid.visit([&](const auto& topology) { wall_in(topology, maze, progress); });

    read_ends(field, maze);
    if (const auto pieces = field.find("pieces")) read_pieces(*pieces, maze);
    return maze;
}

Cell cell_from(const Field& field, const Maze& maze) {
    return field.accept(maze.cell_at(field.point()));
}

}  // namespace smartmaze::json
