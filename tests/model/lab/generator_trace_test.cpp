#include "model/lab/generator_trace.hpp"
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include "model/disjoint_sets.hpp"
#include "model/edit/whole_maze_edits.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {

namespace {

WatchedGeneration watched(Algorithm algorithm, Shape shape = Shape::square, int side = 12) {
    return *watch_generation(Maze{*Grid::make(shape, side, side)}, {algorithm, 1});
}

std::ptrdiff_t steps_of_kind(const Trace& trace, StepKind kind) {
    return std::ranges::count(trace.steps, kind, &TraceStep::kind);
}

/// The most separate pieces that the passages are ever in.
int most_pieces_in(const WatchedGeneration& generation) {
    DisjointSets sets{generation.maze.grid.cell_count(), Progress::none()};
    BitSet touched;
    int pieces = 0;
    int most = 0;
    for (const TraceStep& step : generation.trace.steps) {
        if (!step.opens_passage()) continue;
        for (const Cell end : {step.from, step.cell}) {
            pieces += touched.contains(end) ? 0 : 1;
            touched.insert(end);
        }
        pieces -= sets.join(step.from, step.cell) ? 1 : 0;
        most = std::max(most, pieces);
    }
    return most;
}

}  // namespace

TEST_CASE("a trace rebuilds the very maze that is made unwatched, and can be stepped back") {
    const Shape shape =
        GENERATE(Shape::square, Shape::hexagon, Shape::triangle, Shape::circle, Shape::organic);
    for (const AlgorithmSpec& algorithm : algorithm_specs) {
        for (int variant = 0; variant < 5; ++variant) {
            CAPTURE(name_of(shape, shape_names), algorithm.name, variant);
            const bool is_large = variant == 4 && shape == Shape::square;
            const Grid grid = *Grid::make(shape, is_large ? 300 : 9, shape == Shape::circle ? 5 : 7,
                                          variant == 1 ? 2 : 1);
            const Maze sheet =
                *outlined(grid, [&](Cell cell) { return variant != 2 || cell % 7 != 3; });
            const Recipe recipe{algorithm.id, 5, variant == 3 ? 40 : 0,
                                variant == 3 ? std::optional{4} : std::nullopt};
            if (check_recipe(grid, recipe) ||
                (is_large && algorithm.id == Algorithm::aldous_broder))
                continue;

            const auto [maze, trace] = *watch_generation(sheet, recipe);
            CHECK(maze == generate(sheet, recipe));

            BitSet passages;
            TracePicture picture{grid};
            for (std::size_t i = 0; i < trace.steps.size(); ++i) {
                const TraceStep& step = trace.steps[i];
                if (step.opens_passage() || step.kind == StepKind::close_afterwards)
                    passages.set(grid.links(step.from).to(step.cell).value().edge,
                                 step.opens_passage());
                trace.redo(i, picture);
            }
            CHECK(passages == maze.passages);
            if ((variant == 0 || variant == 4) && algorithm.id != Algorithm::simple &&
                shape != Shape::organic) {
                CHECK(steps_of_kind(trace, StepKind::close_afterwards) == 0);
                // Half of the triangles have no side to the row above, so rows leave pieces.
                const bool leaves_pieces = algorithm.needs_rows && shape == Shape::triangle;
                CHECK((steps_of_kind(trace, StepKind::open_afterwards) > 0) == leaves_pieces);
            }

            for (std::size_t i = trace.steps.size(); i-- > 0;) trace.undo(i, picture);
            CHECK(picture == TracePicture{grid});
        }
    }
}

TEST_CASE("each algorithm's trace has what makes it itself") {
    CHECK(most_pieces_in(watched(Algorithm::prim)) == 1);
    CHECK(most_pieces_in(watched(Algorithm::advanced)) == 1);
    CHECK(most_pieces_in(watched(Algorithm::kruskal)) > 20);
    CHECK(steps_of_kind(watched(Algorithm::kruskal).trace, StepKind::reject) ==
          std::ptrdiff_t{11} * 11);
    CHECK(steps_of_kind(watched(Algorithm::advanced).trace, StepKind::back) > 5);
    CHECK(steps_of_kind(watched(Algorithm::wilson).trace, StepKind::erase) > 5);
    CHECK(steps_of_kind(watched(Algorithm::wilson, Shape::hexagon).trace, StepKind::erase) > 5);
    CHECK(watched(Algorithm::division).trace.steps.front().count == 12 * 12);
}

TEST_CASE("Prim's frontier is always the cells beside the maze") {
    const auto [maze, trace] = watched(Algorithm::prim, Shape::hexagon, 7);
    TracePicture picture{maze.grid};
    for (std::size_t i = 0; i + 1 < trace.steps.size(); ++i) {
        trace.redo(i, picture);
        const auto is_in_maze = [&](Cell cell) {
            return picture.role_of_cell(cell) == CellRole::visited;
        };
        for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
            REQUIRE((picture.role_of_cell(cell) == CellRole::kept) ==
                    (!is_in_maze(cell) &&
                     std::ranges::any_of(maze.grid.links(cell), is_in_maze, &Link::to)));
        }
    }
}

TEST_CASE("what cannot be watched is refused") {
    CHECK(watch_generation(Maze{square(201, 200)}, {}).error().code ==
          ErrorCode::too_large_to_watch);
    CHECK(watch_generation(Maze{square(9, 9)}, {.weave = 50}).error().code ==
          ErrorCode::cannot_watch_weave);
}

}  // namespace smartmaze::test
