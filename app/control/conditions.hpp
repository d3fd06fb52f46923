#pragma once

namespace smartmaze {

/// When an intent is allowed, and what must happen before it. Game::dispatch() enforces them, and
/// the menus grey out by them.
enum Conditions : unsigned {
    anytime = 0,
    no_replay = 1 << 0,
    no_round = 1 << 1,  ///< A round's maze must stay as it is, and its solution must stay hidden.
    no_chase = 1 << 2,
    no_connection = 1 << 3,
    needs_replay = 1 << 4,
    needs_room = 1 << 5,
    needs_host = 1 << 6,
    needs_connection = 1 << 7,  ///< In a room, or connecting to one.
    needs_score = 1 << 8,
    needs_finish = 1 << 9,

    ends_replay = 1 << 10,
    starts_drawing = 1 << 11,
    stops_drawing = 1 << 12,

    /// It neither replaces the maze nor closes the room, so a dialog that is open may send it.
    in_dialogs = 1 << 13,
    /// A field sends it on losing the focus, which may be to a dialog. It then waits until the
    /// dialog has closed. An intent with neither of these two flags is dropped under a dialog.
    after_dialogs = 1 << 14,

    /// The lab allows it, for the review cursor.
    no_replay_of_run = 1 << 15,
    /// It sets the open maze aside, so the autosave is brought up to date first.
    sets_maze_aside = 1 << 16,
    no_leading = 1 << 17,  ///< Not for a host who does not play.
    needs_round = 1 << 18,

    leaves_maze = no_round | ends_replay,
};

}  // namespace smartmaze
