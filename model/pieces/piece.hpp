#pragma once

#include <array>
#include <map>
#include <string_view>
#include "model/topology/topology.hpp"

namespace smartmaze {

enum class PieceKind : std::uint8_t {
    key,
    door,
    ice,
    slope,
    lever,
    gate,
    portal,
    minotaur,
    plate,
    snake
};

inline constexpr std::array<std::string_view, 10> piece_names{
    "key", "door", "ice", "slope", "lever", "gate", "portal", "minotaur", "plate", "snake"};

/// Pieces with the same mark belong together. Each mark has its own shape, colour and sound.
enum class Mark : std::uint8_t { sun, moon, heart, leaf };

inline constexpr std::array<std::string_view, 4> mark_names{"sun", "moon", "heart", "leaf"};

constexpr bool has_mark(PieceKind kind) {
    using enum PieceKind;
    return kind == key || kind == door || kind == lever || kind == gate || kind == portal ||
           kind == plate;
}

/// Something in a cell that changes how the maze is walked.
struct Piece {
    PieceKind kind = PieceKind::key;
    Mark mark = Mark::sun;
    Direction downhill = Direction::up;  ///< Of a slope.
    /// A gate that is open. In play, also a door that is unlocked, and a lever or a plate that is
    /// down.
    bool is_on = false;

    friend bool operator==(Piece, Piece) = default;
};

/// At most one in a cell, and none on the start or a goal.
using Pieces = std::map<Cell, Piece>;

}  // namespace smartmaze
