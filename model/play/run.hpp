#pragma once

#include <string>

#include "model/play/move.hpp"
#include "model/play/walker.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// What came of a move, for the canvas, the narration and the sound to present.
struct Outcome {
    enum class Kind { walked, passed, teleported, bumped, no_charge, not_visited, already_over };

    Kind kind;
    Entry entry;
    Direction faced{};  ///< Which way the walker faced before the move.
    std::size_t steps = 0;
    bool turned = false;     ///< The walk went round a corner.
    bool revisited = false;  ///< The walker had been in the last cell before.

    bool moved() const {
        return kind == Kind::walked || kind == Kind::passed || kind == Kind::teleported;
    }
};

struct Bookmark {
    std::string name;
    Cell cell;
    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

/// One attempt at a maze, with a walker from each end. It is over when either reaches the other
/// end or they meet. It does not hold the maze, and is given the same one at every call.
class Run {
public:
    /// The second walker stands on the goal nearest to the start.
    explicit Run(const Maze& maze, Progress& progress = Progress::unwatched());

    /// The second walker stands on the given goal, which takes no search.
    Run(const Maze& maze, Cell goal);

    /// The one gate for moves. Those that change anything go into the journal.
    Outcome apply(const Maze& maze, const Entry& entry);

    const Walker& walker(End end) const { return walkers_[static_cast<std::size_t>(end)]; }
    const std::vector<Entry>& journal() const { return journal_; }
    std::size_t steps() const { return steps_; }
    int charges() const { return charges_; }
    bool begun() const { return !journal_.empty(); }
    bool finished() const { return finished_; }

    Millis elapsed{};  ///< On the timer. Whoever owns the clock keeps it up to date.
    std::vector<Bookmark> bookmarks;

private:
    Walker& mover(const Outcome& outcome);
    void make(const Maze& maze, Walk move, Outcome& outcome);
    void make(const Maze& maze, Pass move, Outcome& outcome);
    void make(const Maze& maze, Teleport move, Outcome& outcome);
    void step(Link link, Outcome& outcome);
    bool has_arrived(const Maze& maze, End end) const;

    std::array<Walker, 2> walkers_;
    std::vector<Entry> journal_;
    std::size_t steps_ = 0;
    int charges_ = 3;
    bool finished_ = false;
};

constexpr End other(End end) {
    return end == End::start ? End::goal : End::start;
}

/// The links that a walk would take from a cell, if nothing but walls and junctions stopped it.
std::vector<Link> path_of(const Maze& maze, Cell from, Walk walk);

}  // namespace smartmaze
