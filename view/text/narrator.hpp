#pragma once

#include <string>

#include "model/play/run.hpp"
#include "model/settings/setting.hpp"

namespace smartmaze {

struct GameState;

/// The sentences for what one walker does and can find out. They are short, with the news first.
class Narrator {
public:
    Narrator(const Maze& maze, const Run& run, End walker, Verbosity verbosity = Verbosity::normal,
             DirectionWords words = DirectionWords::screen,
             std::optional<Bearing> view_heading = {})
        : maze_{maze}, run_{run}, end_{walker}, verbosity_{verbosity}, words_{words},
          view_heading_{view_heading} {}

    std::string describe_outcome(const Outcome& outcome) const;

    /// In the 3D view, how the walker has turned from facing along a bearing, and its ways now.
    std::string describe_turn(Bearing faced) const;
    /// For a walker whose next step on the solution is this way, or who has left it.
    std::string solution(std::optional<Direction> way) const;
    /// What lies straight on that way from a cell.
    std::string look(Cell from, Direction way) const;

    std::string position(Cell cell) const;
    std::string open_ways(Cell cell) const;

    /// All about a cell that is looked at and not walked to.
    std::string describe_cell(Cell cell) const;

    std::string under_pen(Cell cell) const;

    std::string where(Cell cell) const;
    std::string goal_from(Cell cell) const;
    std::string corridors(Cell cell) const;
    std::string untried(Cell cell) const;

    /// How a run that is over came to its end.
    std::string ending() const;

    std::string nearest_ball(Cell cell) const;
    std::string balls() const;

    /// Nothing outside a chase.
    std::string pursuer() const;

    std::string ghost_at(Cell cell) const;

    /// How far a cell lies from the walker, as a sentence.
    std::string bearing_to(Cell cell) const;

    /// The pieces that are in sight, the nearest first.
    std::string pieces_from(Cell cell) const;
    /// Where the minotaur is. Nothing if he is not on the walker's floor.
    std::string minotaur() const;
    /// The snakes beside the walker. It is for the ear alone, and must not be shown.
    std::string hisses() const;
    /// For the first of these turns of a solution, which begin at the walker or its partner.
    std::string hint(std::span<const Turn> turns) const;
    /// How many of them a hint tells.
    std::span<const Turn> hinted(std::span<const Turn> turns) const;
    /// Which walker this is, in a maze for two.
    std::string name() const;

    /// The first few straight stretches of a route.
    std::span<const Cell> hinted(std::span<const Cell> route) const;

    /// For a route that begins at the walker.
    std::string hint(std::span<const Cell> route) const;

    /// Two or more cells in a line, as "6 right".
    std::string stretch(std::span<const Cell> line) const;

    /// A way from a cell as the relative scheme and the switches offer it; not a sentence.
    std::string describe_exit(Cell cell, Direction way) const;

    std::string word_for(Cell cell, Direction direction) const;
    std::string word_for(Cell cell, Direction direction, Bearing faced) const;
    /// From one cell to another as the crow flies, as "2 left, 1 down".
    std::string offset(Cell from, Cell to) const;

private:
    const Walker& walker() const { return run_.walker(end_); }
    Bearing facing() const;
    Bearing walked_bearing() const;
    std::string turn_from(Bearing faced) const;
    std::string word_for(Bearing bearing, Bearing faced) const;
    std::string words_for(Cell cell, const Links& links) const;
    std::string stretch(std::size_t cells, Cell from, Direction direction, Bearing faced) const;
    std::string travel(const Outcome& outcome) const;
    std::string finds(const Outcome& outcome) const;
    std::string kind_of(Cell cell, bool visited) const;
    std::string landmarks(Cell cell) const;
    std::string describe_events(const Outcome& outcome) const;
    std::string describe_piece_in(Cell cell, Piece piece) const;
    /// "Open: …" for those of the exits that are passable, and then the pieces that they lead to.
    std::string ways_from(Cell cell, const Links& exits, std::optional<Cell> came_from = {}) const;
    std::string neighbours_of(Cell cell, std::optional<Cell> came_from) const;
    std::optional<Piece> piece_in_sight(Cell cell) const;
    std::string way_back(const Outcome& outcome) const;
    std::string arrival(const Outcome& outcome) const;

    const Maze& maze_;
    const Run& run_;
    End end_;
    Verbosity verbosity_;
    DirectionWords words_;
    std::optional<Bearing> view_heading_;  ///< The way that the player faces, in the 3D view.
};

/// For the walker that the keys move, with the player's own settings.
Narrator narrator_for(const GameState& state);

}  // namespace smartmaze
