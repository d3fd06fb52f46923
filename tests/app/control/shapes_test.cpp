#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "model/edit/whole_maze_edits.hpp"
#include "tests/support/player.hpp"
#include "tests/support/sample_mazes.hpp"
#include "view/canvas/animation.hpp"
#include "view/text/maze_summary.hpp"

namespace smartmaze::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;
using namespace std::chrono_literals;

struct Explorer : Player {
    Explorer() : Player{fork_maze} {}

    void makes(Shape shape, int size, int floors = 1) {
        sets(Setting::columns, size);
        sets(Setting::rows, size);
        sets(Setting::shape, shape);
        sets(Setting::floors, floors);
        does(TypeSeed{"5", true});
    }

    /// Opens a maze that has no inner walls, and stairs only at its start.
    void opens_hall(Shape shape, int size, Point start, int floors = 1) {
        Maze maze = blank_sheet(Maze{*Grid::make(shape, size, size, floors)}, true);
        maze.start = *maze.cell_at(start);
        maze.goals = {maze.start == 0 ? maze.grid.cell_count() - 1 : 0};
        if (const auto stairs = maze.grid.links(maze.start).towards(Direction::stairs_up))
            maze.passages.insert(stairs->edge);
        state.documents.open = Document{maze};
        does(Action::restart);
    }

    /// Takes a way with nothing but the arrows, answering if it is asked which.
    void takes(Direction way) {
        const std::array<Key, 4> keys{"Up", "Right", "Down", "Left"};
        Bearing arrow = arrow_of(way).value_or(bearing_at_top(way));
        const Links exits = state.maze().exits(state.focus());
        const Bearing aside = lean_of(way) < 0 ? 270 : 90;
        const auto has_way = [&](Bearing along) {
            return exits.towards(compass_directions.at(eighth_of(along))).has_value();
        };
        if (lean_of(way) != 0 && has_way(arrow) && !has_way(aside)) arrow = aside;
        presses({keys.at(quarter_of(arrow))});
        const auto branch =
            std::ranges::find(state.input.arrow_choice.branches, way, &ArrowChoice::Branch::way);
        if (branch != state.input.arrow_choice.branches.end())
            presses({keys.at(quarter_of(branch->arrow))});
    }
};

}  // namespace

TEST_CASE_METHOD(
    Explorer,
    "every shape, with floors too, is finished with the four arrows, saved and replayed") {
    const Shape shape =
        GENERATE(Shape::square, Shape::hexagon, Shape::triangle, Shape::circle, Shape::organic);
    makes(shape, 10, GENERATE(1, 3));
    REQUIRE(state.maze().grid.shape() == shape);
    const Route route = solve(state.maze());

    SECTION("in the plain scheme") {
        for (const Cell next : std::span{route}.subspan(1))
            takes(state.maze().exits(state.focus()).to(next).value().direction);
    }
    SECTION("in 3D") {
        presses({"F8"});
        for (const Cell next : std::span{route}.subspan(1)) {
            const Direction way = state.maze().exits(state.focus()).to(next).value().direction;
            for (int turns = 0; turns < 8 && state.input.chosen_exit != way; ++turns)
                presses({"Right"});
            presses({"Up"});
        }
    }
    REQUIRE(state.run().finished());
    CHECK(state.scores.score->excess() == 0);

    const Maze played = state.maze();
    presses({"Ctrl+N"});
    does(PastRunChoice{state.scores.records.at(0).id, PastRunChoice::How::replay});
    waits(1min);
    CHECK(state.maze() == played);
    CHECK(state.run().finished());
}

TEST_CASE_METHOD(Explorer, "Small, Medium and Large keep the shape, and hold for the next maze") {
    CHECK_THAT(does(Action::small_maze), StartsWith("New maze, 10 by 10."));
    const Maze first = state.maze();
    does(Action::small_maze);
    CHECK(state.maze() != first);

    sets(Setting::shape, Shape::circle);
    CHECK_THAT(does(Action::large_maze), StartsWith("New maze, 25 rings."));
    sets(Setting::shape, Shape::triangle);
    CHECK_THAT(does(Action::medium_maze), ContainsSubstring("43 by 25"));
    CHECK(state.settings().get(Setting::columns) == 43);
}

TEST_CASE_METHOD(Explorer, "in draw, a size keeps the drawing") {
    does(Action::solid_sheet);
    presses({"Enter", "Right"});
    CHECK(does(Action::small_maze) == "Resized to 10 by 10.");
    CHECK(state.maze().passages.size() == 1);
}

TEST_CASE_METHOD(Explorer, "a circle is told in rings, and a dash goes round one or outward") {
    opens_hall(Shape::circle, 5, {1, 2});
    CHECK(presses({"Space"}) == "Ring 2, place 1 of 6. Goal: 1 inward.");
    CHECK(presses({"Right"}) ==
          "Junction. Open: outward left, outward right, clockwise, inward, anticlockwise. Way "
          "back: anticlockwise.");
    CHECK(presses({"Up"}) == "Left for outward left. Right for outward right.");
    presses({"Right"});
    CHECK(position() == Point{4, 3});

    state.documents.open.maze.passages = {};
    for (const auto& [from, to] : {std::pair{Point{4, 3}, Point{5, 3}},
                                   {{5, 3}, {6, 3}},
                                   {{6, 3}, {12, 4}},
                                   {{12, 4}, {12, 5}}}) {
        const Grid& grid = state.maze().grid;
        state.documents.open.maze.passages.insert(
            grid.links(*grid.cell_at(from)).to(*grid.cell_at(to))->edge);
    }
    CHECK_THAT(presses({"Shift+Right"}), StartsWith("2 clockwise."));
    CHECK_THAT(presses({"Shift+Up"}), StartsWith("2 outward."));
}

TEST_CASE_METHOD(Explorer, "in a circle the arrows can follow the screen instead") {
    opens_hall(Shape::circle, 5, {12, 4});
    sets(Setting::screen_arrows, true);
    presses({"Down"});
    CHECK(position() == Point{12, 5});

    presses({"Up"});
    state.documents.open.maze.passages.erase(
        state.maze().exits(state.focus()).towards(Direction::inward)->edge);
    CHECK(presses({"Up"}) == "Wall.");
}

TEST_CASE_METHOD(Explorer, "the history tells mazes by their shape and floors") {
    makes(Shape::circle, 8, 2);
    CHECK(presses({"Ctrl+Z"}) == "Undone: New maze, 4 rings, 2 floors.");
}

TEST_CASE_METHOD(Explorer, "stairs are taken by an arrow or by their own key, and never passed") {
    opens_hall(Shape::square, 3, {2, 2}, 2);
    CHECK(presses({"Up"}) == "Up for up. Right for stairs up.");
    CHECK_THAT(presses({"Right"}), StartsWith("Floor 2.") && ContainsSubstring("stairs down"));
    CHECK(presses({"G"}) == "Goal: 1 left, 1 up, 1 floor down.");

    presses({"PageDown", "Right"});
    CHECK(position() == Point{3, 2, 1});
    presses({"V", "PageUp"});
    CHECK(position() == Point{3, 2, 1});
}

TEST_CASE_METHOD(Explorer, "a route with stairs is drawn on hexagons by keys, and filled in") {
    makes(Shape::hexagon, 4, 2);
    presses({"Ctrl+B", "Enter", "Right", "Down", "Left", "PageUp", "Enter"});
    CHECK(position() == Point{1, 2, 2});
    const BitSet drawn = state.maze().passages;
    CHECK(drawn.size() == 3);

    presses({"F5"});
    BitSet kept = state.maze().passages;
    kept.intersect(drawn);
    CHECK(kept == drawn);
    CHECK(state.maze().passages.size() == 31);
}

TEST_CASE_METHOD(Explorer,
                 "the kind says how it feels, or why it cannot work, and a slow one asks first") {
    makes(Shape::circle, 8);
    CHECK_THAT(sets(Setting::algorithm, Algorithm::prim),
               ContainsSubstring("New maze, 4 rings.") && ContainsSubstring("Many turnings"));

    const Maze before = state.maze();
    CHECK_THAT(sets(Setting::algorithm, Algorithm::eller),
               StartsWith("Eller: This kind of maze is built row by row"));
    CHECK(state.maze() == before);

    sets(Setting::algorithm, Algorithm::aldous_broder);
    sets(Setting::rings, 2000);
    CHECK_THAT(window.alerts.at(0), ContainsSubstring("may take minutes"));
    CHECK(state.maze().grid == before.grid);
}

TEST_CASE_METHOD(Explorer,
                 "the maze has the difficulty that was asked for, and the analysis says so") {
    makes(Shape::hexagon, 20);
    const int level = GENERATE(1, 3, 5);
    sets(Setting::difficulty, level);
    presses({"F9"});
    CHECK(window.analysis.value().first.rating.value().level == level);
}

TEST_CASE_METHOD(Explorer, "the analysis of a drawn maze is all there as text") {
    presses({"F9"});
    const auto& [analysis, map] = window.analysis.value();
    const auto lines = describe_analysis(analysis);
    CHECK(lines.at(0) == "Solvable in 5 moves.");
    CHECK(lines.at(3) == "Decisions on the route: 1.");
    CHECK(lines.at(4) == "Dead ends: 3 of 8 cells.");
    CHECK(describe_heat(state.maze().grid, map).at(1) == "0 to 1 moves away: 2 cells.");
    CHECK(describe_heat(state.maze().grid, map).at(0) ==
          "Farthest from the start: 5 moves. Column 1, row 2.");
}

TEST_CASE_METHOD(Explorer,
                 "the 3D view is the same run, and turns smoothly unless motion is reduced") {
    const bool is_reduced = GENERATE(false, true);
    presses({"Shift+Right"});
    CHECK(presses({"F8"}) == "3D view. Open: ahead, right, back.");
    Animation animation;
    animation.follow(state, now, is_reduced);

    presses({"Right"});
    animation.follow(state, now, is_reduced);
    CHECK((animation.pose(100ms).heading == 180) == is_reduced);
    CHECK(animation.pose(100ms).heading > 90);
    CHECK(animation.pose(1s).heading == 180);

    CHECK(presses({"Up"}) == "Turned right. Open: ahead, right. Way back: right.");
    presses({"F8"});
    CHECK(position() == Point{3, 2});
}

}  // namespace smartmaze::test
