#pragma once

#include <functional>
#include <variant>

#include "model/state/game_state.hpp"

namespace smartmaze {

/// An action that came by a key, and so is subject to the repeat guard.
struct KeyPress {
    Action action;
};

/// Any key, while key help is on.
struct DescribeKey {
    Key key;
};

/// The right stick points this way, clockwise from ahead, or has been let go.
struct PointStick {
    std::optional<Bearing> bearing;
};

struct GamepadPlugged {
    bool is_in;
};

/// A line of "Learn the sounds" was chosen.
struct PlayLesson {
    std::size_t index;
};

/// The game's own voice could not speak.
struct VoiceMissing {};

/// One move of whatever the keys move.
struct Go {
    Direction direction;
};

struct SetSetting {
    Setting setting;
    std::int64_t value;
};

/// A setting is to go on to the next of its choices.
struct NextChoice {
    Setting setting;
};

struct SetKeys {
    Keymap keymap;
};

struct SetSystemTheme {
    SystemTheme theme;
};

struct SetScreenReader {
    bool is_running;
};

struct TypeColour {
    Setting setting;
    std::string text;
};

struct TypeSeed {
    std::string text;
    bool make_now;
};

struct SetMover {
    Mover mover;
};

/// Coordinates were typed for the start, the goal or the pen.
struct Place {
    Mover what;
    Point point;
};

struct Click {
    Cell cell;
    std::optional<Link> wall;  ///< The side that the click was close to.
    bool is_low = false;       ///< In the cell's lower half, which stands for the stairs down.
};

/// A drag has crossed an edge or, with the wall tool, run along one.
struct DragPen {
    Cell from;
    Link link;
    bool begins_stroke;
};

struct OpenFile {
    std::string path;
};

/// A past run was chosen from the records.
struct PastRunChoice {
    enum class How { replay, race };

    std::uint64_t id;
    How how;
};

struct PlayLevel {
    int level;
};

struct SetPlayer {
    std::size_t index;
};

struct SetCharacter {
    Character character;
};

/// In the gallery.
struct GalleryRequest {
    enum class How { search, more, choose, remove, toggle_held, approve };

    How how;
    std::string text{};  ///< The words to search for, or the code of the maze to choose.
};

/// In the list of a room's players.
struct SelectPlayer {
    online::PlayerId id;
};

// The next six do without a dialog what the Online menu does, for those who steer by switches.

struct HostGame {
    bool is_on_network;
};

struct FindGames {};

struct JoinGame {
    online::Address address;
    std::string code;
};

/// Fetches the gallery's mazes, from this one on.
struct ListGallery {
    std::size_t from;
};

struct PlayFromGallery {
    std::string code;
};

struct PublishMaze {};

/// Moves the focus to the maze, and announces the open ways.
struct FocusMaze {};

/// Something that a person asked for. The view reports it and a controller decides.
using Intent =
    std::variant<Action, KeyPress, DescribeKey, PointStick, GamepadPlugged, PlayLesson,
                 VoiceMissing, Go, SetSetting, NextChoice, SetKeys, SetSystemTheme, SetScreenReader,
                 TypeColour, TypeSeed, SetMover, Place, Click, DragPen, OpenFile, PastRunChoice,
                 GalleryRequest, FocusMaze, PlayLevel, SetPlayer, SetCharacter, SelectPlayer,
                 HostGame, FindGames, JoinGame, ListGallery, PlayFromGallery, PublishMaze>;
using IntentHandler = std::function<void(const Intent&)>;

enum class Menu { none, file, edit, play, ask, draw, view, online, host, lab, help };

/// Where an action stands in the menus. A line is drawn between sections.
struct MenuItem {
    Action action;
    Menu menu = Menu::none;
    int section = 0;
};

}  // namespace smartmaze
