#include "view/text/error_messages.hpp"

#include "view/text/translate.hpp"

namespace smartmaze {

std::string explain(const online::ProtocolError& error) {
    using enum online::ProtocolErrorCode;
    const std::size_t limit = error.limit;
    const std::size_t megabytes = limit >> 20;

    switch (error.code) {
    case newer_version: return tr("It comes from a later SmartMaze. Update the game to open it.");
    case bad_address: return tr("That is not an address. One looks like 192.168.1.5:8750.");
    case unreachable: return tr("The server does not answer. Check the address and the network.");
    case server_stopped: return tr("The server has been stopped.");
    case cannot_listen:
        return tr("Cannot host at {0}. Another program is using it, or it is not this computer's.",
                  error.detail);
    case store_failed: return tr("The gallery cannot be read or written: {0}", error.detail);
    case newer_store: return tr("The gallery was made by a later SmartMaze.");
    case malformed: return tr("The game and the server did not understand each other.");
    case wrong_version:
        return tr("The game and the server are of different versions. Update the older one.");
    case too_large: return tr("It is past the limit of {0} MB.", megabytes);
    case too_fast: return tr("Too much was sent at once. Wait a moment.");
    case too_many_guesses: return tr("Too many wrong codes were tried. Wait a minute.");
    case too_many_connections: return tr("The server is at its limit of {0} connections.", limit);
    case idle: return tr("The room was closed because nothing was happening.");
    case too_many_rooms: return tr("The server is at its limit of {0} rooms.", limit);
    case no_such_room: return tr("There is no room with that code.");
    case room_full: return tr("The room is full. It takes {0} players.", limit);
    case bad_name: return tr("A name needs 1 to {0} characters.", limit);
    case wrong_token: return tr("The server does not know this as yours.");
    case seat_taken: return tr("You have entered the room from somewhere else.");
    case not_in_a_room: return tr("You are not in a room.");
    case already_in_a_room: return tr("You are in a room already.");
    case host_only: return tr("Only the room's host can do that.");
    case too_few_players: return tr("It takes at least two players.");
    case round_under_way: return tr("Wait for this round to end.");
    case no_such_player: return tr("That player is not here.");
    case challenge_gone: return tr("That challenge is no longer open.");
    case not_playing: return tr("You cannot move now.");
    case wall: return tr("A wall is in the way.");
    case head_start: return tr("The runner has a head start of {0} moves.", limit);
    case not_your_turn: return tr("Wait for your turn.");
    case goal_barred: return tr("Hunters cannot enter the goal.");
    case run_too_long: return tr("The run has reached its limit of {0}.", limit);
    case bad_maze: return tr("The maze is damaged.");
    case maze_too_large:
        return tr("A maze for playing together can have at most {0} cells.", limit);
    case has_pieces:
        return tr(
            "Chases and galleries cannot hold pieces. Race on this maze, or send it as a challenge "
            "or a file.");
    case room_locked: return tr("The room is locked. Ask the host to open it.");
    case removed: return tr("The host has removed you.");
    case needs_newer_game:
        return tr(
            "Some players have an older SmartMaze, which cannot play this. Update their games, or "
            "choose a plain maze with the map.");
    case challenges_forbidden: return tr("The host has turned challenges off.");
    case server_restarted:
        return tr("The server was restarted, which ended its rooms. Ask the host for a new code.");
    case server_busy: return tr("The server is short of memory. Try again in a moment.");
    case move_not_allowed: return tr("The round does not allow that move.");
    case no_tls:
        return tr("{0} offers no secure connection there. Check the address and its port.",
                  error.detail);
    case untrusted_certificate:
        return tr(
            "This computer does not trust the certificate of {0}, so nothing was sent. Tell "
            "whoever runs the server.",
            error.detail);
    case wrong_certificate:
        return tr(
            "The server's certificate is not for {0}, so nothing was sent. Check the address.",
            error.detail);
    case expired_certificate:
        return tr(
            "The certificate of {0} is out of date, so nothing was sent. Check this computer's "
            "clock, or tell whoever runs the server.",
            error.detail);
    case no_route: return tr("The goal of this maze cannot be reached.");
    case not_found: return tr("The gallery has no maze with that code.");
    case gallery_full: return tr("The gallery is at its limit of {0} MB.", megabytes);
    case illegal_run: return tr("Only a run that reaches the goal by the rules counts.");
    }
    return {};
}

}  // namespace smartmaze
