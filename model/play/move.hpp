#pragma once

#include <chrono>
#include <variant>

#include "model/topology/topology.hpp"

namespace smartmaze {

using Millis = std::chrono::milliseconds;

/// A run's timer stops here, some thousands of years in.
constexpr Millis longest_run{std::int64_t{1} << 48};

/// The version of the rules under which a journal replays to the same run.
constexpr int rules_version = 2;

/// Which walker, by the end of the maze that it set out from.
enum class End : std::uint8_t { start, goal };
inline constexpr std::array<std::string_view, 2> end_names{"start", "goal"};

constexpr End other(End end) {
    return end == End::start ? End::goal : End::start;
}

/// How far one move goes.
enum class Stride : std::uint8_t {
    step,   ///< One cell.
    dash,   ///< Straight on to the next wall or junction.
    drift,  ///< Along the corridor, round its corners, to the next junction or dead end.
};
inline constexpr std::array<std::string_view, 3> stride_names{"step", "dash", "drift"};

struct Walk {
    Direction direction;
    Stride stride = Stride::step;
    friend bool operator==(Walk, Walk) = default;
};

/// One step that goes through an inner wall if there is one, for a charge.
struct Pass {
    Direction direction;
    friend bool operator==(Pass, Pass) = default;
};

/// A jump to a cell that the same walker has visited.
struct Teleport {
    Cell to;
    friend bool operator==(Teleport, Teleport) = default;
};

/// Takes back the latest move of either walker that has not been taken back.
struct Undo {
    friend bool operator==(Undo, Undo) = default;
};

using Move = std::variant<Walk, Pass, Teleport, Undo>;

/// One line of a run's journal.
struct JournalEntry {
    Move move;
    End walker = End::start;
    Millis at{};
    friend bool operator==(const JournalEntry&, const JournalEntry&) = default;
};

}  // namespace smartmaze
