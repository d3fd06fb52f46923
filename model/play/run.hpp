#pragma once

#include <string>

#include <algorithm>
#include <unordered_set>

#include "model/pieces/puzzle.hpp"
#include "model/play/pursuer.hpp"
#include "model/play/run_setup.hpp"
#include "model/play/walker.hpp"

namespace smartmaze {

/// What came of a move, for the canvas, the narration and the sound to present.
struct Outcome {
    enum class Kind {
        walked,
        passed,
        teleported,
        undone,
        bumped,
        blocked,  ///< By the piece in `events`.
        no_charge,
        not_visited,
        nothing_to_undo,
        not_in_a_chase,
        not_in_a_puzzle,
        too_long,  ///< The move would pass limits::steps.

        already_over
    };

    Kind kind;
    JournalEntry entry;
    Direction faced{};         ///< Which way the walker faced before the move.
    std::vector<Cell> path{};  ///< The cell that it left, then each that it stepped into.
    bool turned = false;       ///< The walk went round a corner.
    bool revisited = false;    ///< The walker had been in the last cell before.
    std::size_t balls = 0;     ///< Picked up on the way.
    /// The pieces that acted, in order. After a portal, `path` is only the cell that it led to.
    std::vector<PieceEvent> events{};
    /// A piece has acted or is a danger, so that a longer walk should go no further.
    bool stops_walk = false;

    bool moved() const { return kind <= Kind::undone; }
    std::size_t steps() const { return path.size() - 1; }
    bool has(PieceKind piece) const {
        return std::ranges::any_of(events,
                                   [&](PieceEvent event) { return event.piece.kind == piece; });
    }
    /// Makes it the outcome of this walk and the next one together.
    void extend(const Outcome& next);
    /// The cell before the last, unless the move was a jump.
    std::optional<Cell> came_from() const {
        return steps() > 0 ? std::optional{path[steps() - 1]} : std::nullopt;
    }
};

struct Bookmark {
    std::string name;
    Cell cell;

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

/// Which kinds of help a run has used. Accessibility features do not count as help.
struct Aids {
    bool hint = false;
    bool solution = false;

    bool any() const { return hint || solution; }
    friend Aids operator|(Aids a, Aids b) { return {a.hint || b.hint, a.solution || b.solution}; }
    friend bool operator==(Aids, Aids) = default;
};

/// What a save stores of a run. The rest is recomputed by replaying the journal.
struct RunLog {
    RunSetup setup;
    std::vector<JournalEntry> journal{};
    Millis elapsed{};
    std::vector<Bookmark> bookmarks{};
    Aids aids{};
    std::uint64_t id = 0;  ///< Tells a run that was saved and opened from a new one.

    friend bool operator==(const RunLog&, const RunLog&) = default;
};

enum class Ending { none, arrived, caught, out_of_time };

/// One attempt at a maze, with a walker from each end. It is won when either reaches the other end
/// or they meet. In a puzzle only the first walks, unless the maze is for two. It does not hold the
/// maze, and is given the same one at every call.
class Run {
public:
    static constexpr int most_charges = 3;
    static constexpr std::size_t sight_in_fog = 8;

    /// Free play with no balls. The second walker stands on the goal nearest to the start.
    explicit Run(const Maze& maze, Progress& progress = Progress::none());

    /// The same from the given goal, which takes no search.
    Run(const Maze& maze, Cell goal) : Run{maze, RunSetup{goal}} {}

    Run(const Maze& maze, RunSetup setup);

    /// Every move goes through here. Those that change anything are added to the journal.
    Outcome apply(const Maze& maze, const JournalEntry& entry);

    /// Lets the timer, the pursuer and the time limit run up to this time. How often it is called
    /// on the way makes no difference.
    void advance(Millis now);

    /// When time alone will next change something.
    std::optional<Millis> next_event() const;

    /// Takes effect at once, unless that would end the run or it is over.
    void set_time_limit_scale(TimeLimitScale time_limit_scale);

    const RunLog& log() const { return log_; }
    const RunSetup& setup() const { return log_.setup; }
    Mode mode() const { return log_.setup.options.mode; }
    const std::vector<JournalEntry>& journal() const { return log_.journal; }
    Millis elapsed() const { return log_.elapsed; }
    const std::vector<Bookmark>& bookmarks() const { return log_.bookmarks; }
    Aids aids() const { return log_.aids; }

    void set_bookmarks(std::vector<Bookmark> bookmarks) { log_.bookmarks = std::move(bookmarks); }
    void add_aids(Aids aids) { log_.aids = log_.aids | aids; }
    void set_id(std::uint64_t id) { log_.id = id; }

    const Walker& walker(End end) const { return walkers_[static_cast<std::size_t>(end)]; }
    bool has_walked(Edge edge) const {
        return walkers_[0].has_walked(edge) || walkers_[1].has_walked(edge);
    }
    const std::optional<Pursuer>& pursuer() const { return pursuer_; }
    std::size_t steps() const { return steps_; }
    /// Steps that the player chose and has not taken back. A slide is one.
    std::size_t moves() const { return moves_; }
    int charges() const { return charges_; }
    const PuzzleState& puzzle() const { return puzzle_; }
    /// Whether its maze has pieces or is a level of the Adventure, so that nothing may be skipped.
    bool is_puzzle() const { return is_puzzle_; }
    /// Whether a puzzle allows the walker such a move at all.
    bool puzzle_allows(const Maze& maze, const Move& move, End walker) const;
    /// Whether only what has been seen is shown, until the run is over.
    bool has_fog() const { return has_fog_; }
    bool is_collected(Ball ball) const;
    std::size_t balls_collected() const;
    bool is_in_fog() const { return has_fog_ && (!over() || is_caught_by_piece()); }
    bool is_fogged(Cell cell) const { return is_in_fog() && !seen_.contains(cell); }

    bool begun() const { return !log_.journal.empty(); }
    bool can_undo() const { return !undoable_.empty() && (!over() || is_caught_by_piece()); }
    /// By the minotaur or a snake, which Undo can take back.
    bool is_caught_by_piece() const { return ending_ == Ending::caught && !pursuer_; }
    Ending ending() const { return ending_; }
    bool over() const { return ending_ != Ending::none; }
    bool finished() const { return ending_ == Ending::arrived; }

    /// Roughly the memory that it takes.
    std::size_t bytes() const;

    /// Whether it holds anything that a new run of the same maze would not.
    bool is_worth_keeping() const;

private:
    /// The state before a move, for undoing it.
    struct UndoPoint {
        End walker;
        Walker::Checkpoint checkpoint;
        int charges;
        std::size_t moves;
        PuzzleState puzzle;
    };

    Walker& walker_to_move(End end) { return walkers_[static_cast<std::size_t>(end)]; }
    void make(const Maze& maze, Walk move, Outcome& outcome);
    void make(const Maze& maze, Pass move, Outcome& outcome);
    void make(const Maze& maze, Teleport move, Outcome& outcome);
    void make(const Maze& maze, Undo move, Outcome& outcome);
    /// False if it could not be taken.
    bool step_among_pieces(const Maze& maze, Link link, Outcome& outcome);
    void step(const Maze& maze, Link link, Outcome& outcome);
    void reveal_around(const Maze& maze, Cell cell);
    /// Whether this walker wins by standing in the cell.
    bool is_arrival(const Maze& maze, End end, Cell cell) const;

    RunLog log_;
    std::array<Walker, 2> walkers_;
    std::vector<UndoPoint> undoable_;
    std::optional<Pursuer> pursuer_;
    Millis pursued_until_{};
    std::unordered_set<Cell> seen_;
    std::size_t steps_ = 0;
    std::size_t moves_ = 0;
    PuzzleState puzzle_;
    bool is_puzzle_;
    bool has_fog_;
    int charges_;
    Ending ending_ = Ending::none;
};

/// The links that a walk would take from a cell, if nothing but walls and junctions stopped it.
std::vector<Link> path_of(const Maze& maze, Cell from, Walk walk);

}  // namespace smartmaze
