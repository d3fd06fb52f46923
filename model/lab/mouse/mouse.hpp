#pragma once

#include "model/document.hpp"
#include "model/lab/mouse/mms_stats.hpp"
#include "model/lab/trace.hpp"

namespace smartmaze {

struct MouseTally {
    bool finished = false;  ///< It has been in a goal at some time.
    std::size_t steps = 0;  ///< From one cell into another.
    std::size_t turns = 0;
    std::size_t crashes = 0;
};

std::optional<Error> check_mouse_fits(const Grid& grid);

/// A micromouse as the mms simulator has it. It stands at the middle of a cell or of an open side,
/// faces one of eight ways, and moves half a cell at a time. It begins at the start, facing north.
class Mouse {
public:
    /// With a writer, it records each move for watching.
    Mouse(const Maze& maze, TraceWriter* writer);

    /// Within so many half cells, the way that is so many degrees clockwise from ahead.
    bool senses_wall(int degrees, int half_cells) const;
    /// False for a crash, which leaves it where the wall stopped it.
    bool move(int half_cells);
    void turn(int degrees);
    void reset();

    Cell cell() const { return cell_; }
    const MouseTally& tally() const { return tally_; }
    const MmsStats& stats() const { return stats_; }
    /// Its way as far as the first goal, as a run that can be replayed or raced.
    Document run() const;

private:
    /// In half cells from the top left corner.
    struct Spot {
        int x;
        int y;

        Spot towards(Bearing bearing) const;
    };

    Spot spot_of(Cell cell) const;
    bool is_blocked(Spot spot) const;
    void enter(Cell cell);
    void show(StepKind kind, Cell from);

    const Maze& maze_;
    TraceWriter* writer_;
    Cell cell_;
    Spot spot_;
    Bearing heading_ = 0;
    MouseTally tally_;
    MmsStats stats_;
    std::vector<Move> moves_;
};

}  // namespace smartmaze
