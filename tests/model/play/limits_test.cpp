#include <catch2/catch_test_macros.hpp>
#include <map>

#include "model/formats/json/smaze.hpp"
#include "model/limits.hpp"
#include "model/random.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/winding_corridor.hpp"

namespace smartmaze::test {

TEST_CASE("a run stops at the most steps that a file may hold, and its save opens") {
    Document document{winding_corridor(200)};
    const auto apply = [&](Move move) { return document.run.apply(document.maze, {move}).kind; };
    while (apply(Walk{Direction::right, Stride::drift}) == Outcome::Kind::walked)
        apply(Teleport{0});
    while (apply(Walk{Direction::right, Stride::dash}) == Outcome::Kind::walked) apply(Teleport{0});
    while (apply(Walk{Direction::right}) == Outcome::Kind::walked) apply(Teleport{0});

    CHECK(document.run.steps() == limits::steps);
    CHECK(apply(Pass{Direction::down}) == Outcome::Kind::too_long);
    CHECK(document.run.bytes() < 2 << 20);
    const auto opened = read_smaze(write_smaze(document));
    REQUIRE(opened);
    CHECK(opened->run.log() == document.run.log());
}

TEST_CASE("a walker's way back is the path that it came by, without what it retraced") {
    for (std::uint32_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        Maze maze = generated(6, 5, {Algorithm::advanced, seed});
        for (int i = 0; i < 4; ++i) maze.passages.insert(maze.grid.links(random.below(30))[0].edge);

        Walker walker{maze, maze.start};
        std::vector<Cell> path;  // since the last jump
        std::map<Cell, Cell> first_came_from;
        const auto way_back = [&]() -> std::optional<Cell> {
            if (!path.empty()) return path.back();
            if (walker.cell() == maze.start) return std::nullopt;
            return first_came_from.at(walker.cell());
        };
        auto saved = std::tuple{walker.checkpoint(), path, first_came_from};

        for (int move = 0; move < 600; ++move) {
            const auto kind = random.below(40);
            if (kind == 0) {
                walker.jump(
                    walker.visited()[random.below(static_cast<Cell>(walker.visited().size()))]);
                path.clear();
            } else if (kind == 1) {
                saved = {walker.checkpoint(), path, first_came_from};
            } else if (kind == 2) {
                walker.rewind(std::get<0>(saved));
                std::tie(std::ignore, path, first_came_from) = saved;
            } else {
                // Now and then it passes through a wall.
                const Links links =
                    kind == 3 ? maze.grid.links(walker.cell()) : maze.exits(walker.cell());
                const Link link = links[random.below(static_cast<Cell>(links.size()))];
                if (link.to != way_back()) {
                    path.push_back(walker.cell());
                } else if (!path.empty()) {
                    path.pop_back();
                }
                first_came_from.emplace(link.to, walker.cell());
                walker.step(maze, link);
            }
            REQUIRE(walker.way_back() == way_back());
        }
    }
}

}  // namespace smartmaze::test
