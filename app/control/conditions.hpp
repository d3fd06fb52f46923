#pragma once

namespace smartmaze {

/// When an intent is allowed, and what must happen before it. Game::dispatch() enforces them, and
/// the menus grey out by them.
enum Conditions : unsigned {
    anytime = 0,
    no_replay = 1 << 0,
    no_round = 1 << 1,  ///< A round's maze must stay as it is, and its way must stay unknown.
    needs_replay = 1 << 2,
    needs_room = 1 << 3,
    needs_connection = 1 << 4,  ///< In a room, or connecting to one.
    needs_score = 1 << 5,

    ends_replay = 1 << 6,
    starts_drawing = 1 << 7,
    stops_drawing = 1 << 8,

    /// It neither replaces the maze nor closes the room, so a dialog that is open may send it.
    /// Every other intent is dropped until the dialog has closed.
    in_dialogs = 1 << 9,

    own_maze = no_replay | no_round,
    leaves_maze = no_round | ends_replay,
};

}  // namespace smartmaze
