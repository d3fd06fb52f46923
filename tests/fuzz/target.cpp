#include "tests/fuzz/target.hpp"

#include <cstdio>
#include <cstdlib>

#include "model/formats/json/smaze.hpp"
#include "tests/model/formats/full_document.hpp"
#include "tests/support/sample_grids.hpp"

namespace smartmaze::fuzz {
namespace {

Document walked_to_the_goal(const Maze& maze, Mode mode) {
    const Route route = solve(maze, Progress::none());
    Document document{maze, make_run_setup(maze, route, {mode}, 1)};
    document.recipe = Recipe{Algorithm::kruskal, 1};
    for (std::size_t i = 1; i < route.size(); ++i) {
        for (const Link exit : maze.exits(route[i - 1])) {
            if (exit.to != route[i]) continue;
            document.run.apply(maze, {Walk{exit.direction}, End::start, Millis{100} * i});
        }
    }
    return document;
}

}  // namespace

void expect(bool holds, const char* property) {
    if (holds) return;
    std::fprintf(stderr, "It is not true that %s.\n", property);
    std::abort();
}

Maze small_maze(Shape shape, int width, int height, int floors) {
    return generate(Maze{*Grid::make(shape, width, height, floors)}, {Algorithm::kruskal, 1});
}

std::vector<Document> sample_documents() {
    return {test::full_document(),
            Document{small_maze(Shape::square, 2, 1)},
            walked_to_the_goal(test::organic_maze(3, 2, 1, 2), Mode::free),
            walked_to_the_goal(test::woven_maze(4, 4, 1), Mode::fog),
            walked_to_the_goal(test::traced_maze(2, 1), Mode::free),
            walked_to_the_goal(small_maze(Shape::square, 5, 4), Mode::chase),
            walked_to_the_goal(small_maze(Shape::square, 18, 2), Mode::free),
            walked_to_the_goal(small_maze(Shape::hexagon, 3, 3), Mode::fog),
            walked_to_the_goal(small_maze(Shape::triangle, 4, 3), Mode::clock),
            walked_to_the_goal(small_maze(Shape::circle, 3, 3), Mode::journey),
            walked_to_the_goal(small_maze(Shape::hexagon, 2, 2, 2), Mode::daily),
            walked_to_the_goal(small_maze(Shape::circle, 2, 2, 3), Mode::fog)};
}

Texts sample_saves() {
    Texts texts;
    for (const Document& document : sample_documents()) texts.push_back(write_smaze(document));
    return texts;
}

void learn_words_of_saves(Target& target) {
    for (const Names names : std::initializer_list<Names>{
             shape_names, algorithm_names, mode_names, pursuer_speed_names, time_limit_scale_names,
             end_names, stride_names, direction_names}) {
        target.learn(names);
    }
    target.words.insert(
        target.words.end(),
        {"pass", "teleport", "undo", "floors", "drawn", "loops", "difficulty", "mode", "number",
         "ghost", "pursuit", "leeway", "fair_time_ms", "title", "challenger", "ghost_had_help"});
}

void expect_sound(const Maze& maze) {
    const auto is_cell = [&](Cell cell) {
        return cell < maze.grid.cell_count() && !maze.cut.contains(cell);
    };
    expect(is_cell(maze.start) && !maze.is_goal(maze.start), "the start is a cell and no goal");
    expect(!maze.goals.empty() && std::ranges::all_of(maze.goals, is_cell), "the goals are cells");

    std::size_t exits = 0;
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        if (is_cell(cell)) exits += maze.exits(cell).size();
    }
    expect(exits == maze.passages.size() * 2, "each passage joins two cells");
}

void expect_saves(const Document& document) {
    expect_sound(document.maze);
    const auto copy = read_smaze(write_smaze(document));
    expect(static_cast<bool>(copy), "a save opens");
    expect(copy->maze == document.maze, "a save keeps the maze");
    expect(copy->title == document.title && copy->recipe == document.recipe &&
               copy->appearance == document.appearance,
           "a save keeps the title, the recipe and the look");

    const Run& run = document.run;
    if (!run.is_worth_keeping()) return;
    expect(copy->run.journal() == run.journal() && copy->run.bookmarks() == run.bookmarks() &&
               copy->run.setup().options == run.setup().options && copy->run.aids() == run.aids(),
           "a save keeps the logbook");
    expect(copy->run.ending() == run.ending() && copy->run.elapsed() == run.elapsed() &&
               copy->run.steps() == run.steps() && copy->run.charges() == run.charges(),
           "a save replays to the same run");
}

}  // namespace smartmaze::fuzz
