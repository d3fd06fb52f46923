#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "model/edit/history.hpp"
#include "model/edit/pen_tools.hpp"
#include "model/edit/picture_outline.hpp"
#include "model/edit/whole_maze_edits.hpp"
#include "model/solve/maze_stats.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {
namespace {

Result<Changes> random_changes(const Maze& maze, Random& random) {
    const Cell cell = random.below(maze.grid.cell_count());
    const Links links = maze.grid.links(cell);
    switch (random.below(8)) {
    case 0: return move_start(maze, maze.grid.point(cell));
    case 1: return move_goal(maze, maze.grid.point(cell));
    case 2: return toggle_goal(maze, maze.grid.point(cell));
    default:
        return cross(maze, static_cast<Tool>(random.below(4)), cell,
                     links[random.below(links.size())]);
    }
}

void edit_at_random(Document& document, History& history, Random& random) {
    if (random.one_in(8)) {
        const auto size = [&] { return static_cast<int>(random.below(5)) + 3; };
        const int width = size();
        const auto maze = resized(document.maze, square(width, size()));
        history.replace(document, EditKind::resize, Document{maze ? *maze : document.maze});
        return;
    }
    history.edit(document, EditKind::carve, 0, {});
    for (int i = 0; i < 6; ++i) {
        if (auto changes = random_changes(document.maze, random))
            history.extend(document, *changes);
    }
}

}  // namespace

TEST_CASE("after any edits, the history brings back the maze as it was at each of them") {
    const auto seed = GENERATE(range(Seed{0}, Seed{60}));
    Random random{seed};
    Document document{generated(5, 5, {Algorithm::advanced, seed})};
    History history;

    std::vector<Maze> past{document.maze};
    for (int i = 0; i < 25; ++i) {
        edit_at_random(document, history, random);
        past.push_back(document.maze);
    }
    for (int i = 0; i < 25; ++i) {
        const std::size_t position = random.below(past.size());
        history.go_to(document, position);
        CHECK(document.maze == past[position]);
    }
    history.go_to(document, 0);
    CHECK(document.maze == past.front());
}

TEST_CASE("resizing keeps the drawing, and moves an end that no longer fits") {
    const Maze maze = generated(6, 6, {Algorithm::advanced, 3});
    CHECK(*resized(*resized(maze, square(9, 7)), square(6, 6)) == maze);

    const Maze smaller = *resized(maze, square(3, 2));
    CHECK(smaller.grid.point(smaller.goals.at(0)) == Point{3, 2});
}

TEST_CASE("the pen keeps the ends apart and in the maze") {
    const Maze maze{square(3, 3)};
    CHECK(touch(maze, Tool::cut, maze.start).error().code == ErrorCode::end_cut_out);
    CHECK(move_start(maze, {3, 3}).error().code == ErrorCode::start_on_goal);
    CHECK(move_goal(maze, {4, 3}).error().code == ErrorCode::outside_maze);
    CHECK(toggle_goal(maze, {3, 3}).error().code == ErrorCode::last_goal);
}

TEST_CASE("an outline of any islands is bridged into one maze") {
    Random random{GENERATE(range(Seed{0}, Seed{40}))};
    BitSet inside;
    for (int i = 0; i < 40; ++i) inside.insert(random.below(400));

    const Maze maze =
        generate(*outlined(square(20, 20), [&](Cell cell) { return inside.contains(cell); }), {});

    CHECK(maze_stats(maze).regions == 1);
    inside.intersect(maze.cut);
    CHECK(inside.empty());
}

TEST_CASE("an outline from a picture has the proportions of its dark part") {
    GreyPicture picture{10, 10, std::vector<std::uint8_t>(100, 255)};
    CHECK(sheet_in_outline(picture, square(8, 8), 2).error().code == ErrorCode::empty_outline);

    for (const std::size_t pixel : {43U, 44U, 45U, 46U}) picture.pixels[pixel] = 20;
    CHECK(sheet_in_outline(picture, square(8, 8), 2)->grid == square(16, 4));
}

}  // namespace smartmaze::test
