#pragma once

#include <limits>

#include "model/document.hpp"
#include "model/formats/text/maze_text.hpp"

namespace smartmaze::test {

/// A document with everything that a save can hold.
inline Document full_document() {
    Maze maze = read_maze_text(R"(
        +---+---+---+---+---+
        | S             |   |
        +---+---+   +---+---+
        |           |     G |
        +   +---+---+   +---+
        |             G |   |
        +---+---+---+---+---+)")
                    ->maze;
    maze.cut.insert(4);
    maze.drawn.insert(Square::right_of(0));
    maze.drawn.insert(Square::below(0));

    Document document{maze};
    document.title = "迷宫 \"one\" \\ <two>";
    document.recipe = Recipe{Algorithm::simple, std::numeric_limits<Seed>::max()};
    for (const SettingSpec& spec : all_settings()) {
        if (spec.is_appearance) document.appearance[spec.id] = spec.most;
    }
    document.appearance[Setting::trail_colour] = theme_colour;

    const RunOptions options{Mode::clock, 7, {{Millis{0}, 0, 0}, {Millis{300}, 1, 1}}};
    document.run = Run{maze, RunSetup{document.run.setup().goal,
                                      options,
                                      {{1, 0}, {3, 1}},
                                      Millis{9000},
                                      TimeLimitScale::twice}};

    using enum Direction;
    for (const JournalEntry& entry :
         {JournalEntry{Walk{right, Stride::dash}, End::start, Millis{0}},
          JournalEntry{Teleport{1}, End::start, Millis{40}},
          JournalEntry{Pass{down}, End::start, Millis{900}},
          JournalEntry{Walk{right, Stride::drift}, End::start, Millis{900}},
          JournalEntry{Undo{}, End::start, Millis{1000}},
          JournalEntry{Walk{left}, End::goal, Millis{1500}}}) {
        document.run.apply(maze, entry);
    }
    document.run.advance(Millis{2000});
    document.run.set_bookmarks({{"岔路", 2}});
    document.run.set_id(42);
    document.run.add_aids({true, true});
    return document;
}

}  // namespace smartmaze::test
