#include "app/storage/levels.hpp"
#include <catch2/catch_test_macros.hpp>
#include <numeric>
#include <set>
#include "model/adventure/world.hpp"
#include "model/formats/challenge/challenge.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/maze_hash.hpp"
#include "model/play/score.hpp"
#include "model/random.hpp"
#include "tests/model/formats/checks.hpp"

namespace smartmaze::test {
namespace {

/// Whether these turns would be walked just the same, and to the finish, in another maze.
bool walks_alike(const Maze& maze, std::span<const Turn> turns) {
    Run run{maze};
    for (const Turn& turn : turns) {
        if (!run.apply(maze, {Walk{turn.links.front().direction}, turn.walker}).moved() ||
            run.puzzle().walkers != turn.state.walkers)
            return false;
    }
    return run.finished();
}

}  // namespace

TEST_CASE("every level can be finished with three stars, and its run saved and sent") {
    for (int level = 1; level <= last_level; ++level) {
        CAPTURE(level);
        Document document = load_level(level);
        const std::vector<Cell> balls = document.run.setup().ball_cells();
        REQUIRE_FALSE(balls.empty());

        const std::vector<Turn> turns = PuzzleSolver{document.maze, balls}.solution(document.maze);
        for (const Turn& turn : turns)
            document.run.apply(document.maze, {Walk{turn.links.front().direction}, turn.walker});
        REQUIRE(document.run.finished());
        CHECK(stars_of(document.run, turns.size()) == Stars{turns.size(), turns.size(), true});
        CHECK(document.maze.is_for_two() == (level > last_level_for_one));

        const Document saved = opened(read_smaze(write_smaze(document)));
        CHECK(saved.run.finished());
        CHECK(is_genuine_level(saved));
        const Document sent = opened(read_challenge(*write_challenge(document, "Ann")));
        CHECK(sent.maze == document.maze);
        CHECK(sent.run.setup().options.ghost.back().steps == document.run.steps());
    }
}

TEST_CASE("in every level, ignoring the world's piece fails or walks another route") {
    using enum PieceKind;
    for (const auto& [world, kind] : {std::pair{World::castle, door},
                                      {World::glacier, ice},
                                      {World::hive, gate},
                                      {World::caves, portal},
                                      {World::labyrinth, minotaur},
                                      {World::together, gate}}) {
        for (int level = first_level_of(world); level < first_level_of(world) + levels_in_a_world;
             ++level) {
            CAPTURE(level);
            const Maze maze = load_level(level).maze;
            Maze without = maze;
            REQUIRE(std::erase_if(without.pieces, [wanted = kind](const auto& each) {
                        return each.second.kind == wanted;
                    }) > 0);

            const std::vector<Turn> ignoring = PuzzleSolver{without}.solution(without);
            CHECK_FALSE(walks_alike(maze, ignoring));
            CHECK(walks_alike(maze, PuzzleSolver{maze}.solution(maze)));
        }
    }
}

TEST_CASE("in every level of the Garden, the balls take the walker off the shortest route") {
    for (int level = 1; level <= levels_in_a_world; ++level) {
        CAPTURE(level);
        const Document document = load_level(level);
        CHECK(par_of(document.maze, document.run.setup()) >
              PuzzleSolver{document.maze}.fewest_moves());
    }
}

TEST_CASE("a world begins with a level that cannot be lost, and ends at twice the length") {
    for (const WorldSpec& world : all_worlds()) {
        CAPTURE(world.id);
        std::vector<std::size_t> moves;
        moves.reserve(levels_in_a_world);
        for (int i = 0; i < levels_in_a_world; ++i)
            moves.push_back(
                PuzzleSolver{load_level(first_level_of(world.id) + i).maze}.fewest_moves().value());

        CHECK(PuzzleSolver{load_level(first_level_of(world.id)).maze}.lost_states() == 0);
        CHECK(std::reduce(moves.end() - 3, moves.end()) >=
              2 * std::reduce(moves.begin(), moves.begin() + 3));
    }
}

TEST_CASE("in a level for two, neither walker can do without the other") {
    for (int level = last_level_for_one + 1; level <= last_level; ++level) {
        CAPTURE(level);
        const Maze maze = load_level(level).maze;
        std::set<End> helpers;
        for (const Turn& turn : PuzzleSolver{maze}.solution(maze)) {
            if (maze.piece_at(turn.cell()).value_or(Piece{}).kind == PieceKind::plate)
                helpers.insert(turn.walker);
        }
        CHECK(helpers.size() == 2);
    }
}

TEST_CASE("among pieces, Undo puts everything back") {
    Random random{1};
    for (int level = levels_in_a_world; level <= last_level; level += levels_in_a_world) {
        CAPTURE(level);
        Document document = load_level(level);
        const Maze& maze = document.maze;
        Run& run = document.run;
        std::vector<PuzzleState> before;
        for (int tries = 0; tries < 400 && !run.over(); ++tries) {
            const End walker = maze.is_for_two() && random.one_in(2) ? End::goal : End::start;
            const Links exits = maze.exits(run.walker(walker).cell());
            const PuzzleState state = run.puzzle();
            const Walk walk{exits[random.below(exits.size())].direction,
                            static_cast<Stride>(random.below(3))};
            if (run.apply(maze, {walk, walker}).moved()) before.push_back(state);
            if (run.finished()) before.clear();
        }
        for (; !before.empty(); before.pop_back()) {
            run.apply(maze, {Undo{}});
            REQUIRE(run.puzzle() == before.back());
        }
        CHECK(opened(read_smaze(write_smaze(document))).run.puzzle() == run.puzzle());
    }
}

TEST_CASE("the levels never change, since players' stars and runs belong to them") {
    std::uint64_t all = 0;
    for (int level = 1; level <= last_level; ++level) {
        const Document document = load_level(level);
        all = all * 31 + maze_hash(document.maze);
        for (const Ball ball : document.run.setup().balls) all = all * 31 + ball.cell;
    }
    CHECK(all == 0xFE7AE48C8250DD1A);
}

}  // namespace smartmaze::test
