#include "model/online/shared_maze.hpp"

#include <boost/json/serialize.hpp>

#include "model/formats/json/maze_json.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/online/json_codec.hpp"
#include "model/online/limits.hpp"
#include "model/solve/flood_fill.hpp"

namespace smartmaze::online {
namespace {

constexpr std::uint32_t unreached = UINT32_MAX;

bool claims_too_many_cells(const json::Field& maze) {
    const auto grid = json::grid_from(maze);
    if (grid) return grid->cell_count() > most_cells;

    const ErrorCode code = grid.error().code;
    return code == ErrorCode::too_many_cells || code == ErrorCode::too_many_rings ||
           code == ErrorCode::too_many_floors;
}

std::vector<std::uint32_t> steps_to_a_goal(const Maze& maze) {
    std::vector<std::uint32_t> steps(maze.grid.cell_count(), unreached);
    BitSet reached{steps.size()};
    std::uint32_t distance = 0;
    for_each_frontier(
        maze.grid, maze.goals, reached, Progress::none(),
        [&](Link link) { return maze.is_open(link); },
        [&](const std::vector<Cell>& frontier) {
            for (const Cell cell : frontier) steps[cell] = distance;
            ++distance;
        });
    return steps;
}

}  // namespace

ProtocolResult<std::string> write_shared_maze(const Document& document) {
    if (document.maze.grid.cell_count() > most_cells)
        return ProtocolError{ProtocolErrorCode::maze_too_large, most_cells};

    Document bare{document.maze};
    bare.title = document.title;
    bare.recipe = document.recipe;
    bare.appearance = document.appearance;

    // Traced cells take far more room than others. The message has to quote the text, too.
    std::string text = write_smaze(bare);
    if (text.size() > most_message_bytes * 3 / 4)
        return ProtocolError{
            ProtocolErrorCode::maze_too_large,
            document.maze.grid.cell_count() * (most_message_bytes * 3 / 4) / text.size()};
    return text;
}

ProtocolResult<Document> read_shared_maze(std::string_view text) {
    json::Value file = codec::parse(text);
    try {
        const json::Field root{file};
        if (claims_too_many_cells(root["maze"]))
            return ProtocolError{ProtocolErrorCode::maze_too_large, most_cells};
    } catch (const json::ReadError& thrown) {
        return ProtocolError{ProtocolErrorCode::bad_maze, 0, thrown.error.key};
    }

    file.get_object().erase("run");
    file.get_object().erase("picture");
    auto document = read_smaze(boost::json::serialize(file));

    if (document) return *std::move(document);

    const bool is_newer = document.error().code == ErrorCode::newer_version;
    return ProtocolError{is_newer ? ProtocolErrorCode::newer_version : ProtocolErrorCode::bad_maze,
                         0, document.error().key};
}

ProtocolResult<SharedMaze> check_shared_maze(std::string_view text) {
    const auto read = read_shared_maze(text);
    if (!read) return read.error();

    const auto& document = *read;
    SharedMaze shared{document.maze, document.title, write_smaze(document),
                      steps_to_a_goal(document.maze)};
    bool has_route = shared.to_go[shared.maze.start] != unreached;
    if (!shared.maze.pieces.empty()) {
        constexpr std::size_t most_effort = 100'000;  // other rooms wait meanwhile
        shared.solver = std::make_shared<PuzzleSolver>(shared.maze, std::span<const Cell>{},
                                                       Progress::none(), most_effort);
        has_route = shared.solver->is_past_limit() || shared.solver->fewest_moves();
    }
    if (!has_route) return ProtocolError{ProtocolErrorCode::no_route};
    return shared;
}

std::size_t SharedMaze::distance_left(const Run& run) const {
    if (run.finished()) return 0;
    if (const auto moves = solver ? solver->fewest_moves_from(run.puzzle()) : std::nullopt)
        return *moves;
    return std::clamp<std::size_t>(to_go[run.walker(End::start).cell()], 1, maze.grid.cell_count());
}

std::size_t SharedMaze::bytes() const {
    constexpr std::size_t for_a_state = 80;
    const std::size_t for_a_character = maze.grid.stored_cells() != nullptr ? 8 : 2;
    return text.size() * for_a_character + to_go.size() * sizeof(std::uint32_t) +
           (solver ? solver->states() * for_a_state : 0);
}

std::optional<Run> replay(const Maze& maze, std::span<const Walk> walks) {
    if (walks.size() > most_moves) return std::nullopt;

    Run run{maze, maze.goals.front()};
    for (const Walk walk : walks) {
        if (run.steps() >= most_steps || !run.apply(maze, {walk}).moved()) return std::nullopt;
    }
    return run;
}

std::optional<std::vector<Walk>> rankable_walks(const Run& run) {
    if (!run.finished() || run.aids().any()) return std::nullopt;

    std::vector<Walk> walks;
    for (const JournalEntry& entry : run.journal()) {
        const auto* const walk = std::get_if<Walk>(&entry.move);
        if (walk == nullptr || entry.walker != End::start) return std::nullopt;
        walks.push_back(*walk);
    }
    return walks;
}

}  // namespace smartmaze::online
