#include "view/text/grid_text.hpp"
#include "view/text/labels.hpp"
#include "view/text/piece_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

/// The name of each value of an enumeration.
template <class Enum>
std::vector<std::string> names_of(Setting setting, std::string (*name)(Enum)) {
    std::vector<std::string> names(spec_of(setting).choices.size());
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = name(static_cast<Enum>(i));
    return names;
}

Label colour_label(std::string name) {
    return {std::move(name),
            tr("A CSS name, #hex or rgb(). Leave it empty for the theme's own colour.")};
}

}  // namespace

Label label_of(Setting setting) {
    using enum Setting;
    switch (setting) {
    case language: return {tr("Language"), tr("Changes at once.")};
    case algorithm:
        return {tr("Kind"), tr("How the maze is made, which decides how it feels to walk.")};
    case shape: return {tr("Shape"), tr("The shape of the cells. It makes a new maze.")};
    case rings:
        return {tr("Rings"), tr("The size of a circle, with its centre as the first ring.")};
    case floors: return {tr("Floors"), tr("Floors are shown side by side, and joined by stairs.")};
    case loops: return {tr("Loops"), tr("The share of dead ends that are opened into loops.")};
    case weave:
        return {tr("Weave"), tr("How often a passage goes under another, from 0 to 100. It needs "
                                "one floor of squares.")};
    case difficulty:
        return {tr("Difficulty"),
                tr("How long a walker with no map needs, for a maze of this size.")};
    case puzzles:
        return {tr("Puzzles"), tr("Puts keys, doors, levers and other pieces in each new maze.")};
    case piece: return {tr("Piece"), tr("The kind of piece to place at the pen.")};
    case piece_mark: return {tr("Mark"), tr("Pieces with the same mark belong together.")};
    case console: return label_of(Action::console);
    case paper:
        return {tr("Paper"),
                tr("The size of the pages. 6 by 9 inches is a common size for books.")};
    case print_style:
        return {tr("Type"), tr("Large print has heavy walls, and every word in 18 points or more. "
                               "Swell paper has one maze a page and no words, to be felt.")};
    case print_answers: return {tr("Answer page"), tr("Adds a page with the solution.")};
    case book_count:
        return {tr("How many mazes"), tr("They are of the open maze's kind and outline, and each "
                                         "is at least as hard as the one before.")};
    case book_first_size:
        return {tr("First size"), tr("About how many cells across the first maze is.")};
    case book_last_size:
        return {tr("Last size"), tr("About how many cells across the last maze is.")};
    case book_first_level:
        return {tr("First difficulty"), tr("How hard the first maze is for its size.")};
    case book_last_level:
        return {tr("Last difficulty"), tr("How hard the last maze is for its size.")};
    case book_mixes_shapes:
        return {tr("Mix the shapes"), tr("Takes squares, hexagons, circles and triangles in turn. "
                                         "Otherwise all have the open maze's shape.")};
    case book_per_page: return {tr("Mazes per page"), tr("How many mazes share a page.")};
    case book_answers: return {tr("Answers"), tr("The answer key has six or more mazes a page.")};
    case book_cover:
        return {tr("Cover"),
                tr("Begins with a page that has the title and a line for the owner's name.")};
    case first_person: return label_of(Action::first_person);
    case screen_arrows:
        return {tr("Arrows follow the screen in a circle"),
                tr("Otherwise Up is outward and Right is clockwise, all the way round.")};
    case flowing:
        return {tr("Flowing curves"),
                tr("Draws the passages as winding paths, in place of the walls.")};
    case columns:
        return {tr("Columns"), tr("The width in cells. In play it makes a new maze; in draw it "
                                  "keeps your drawing.")};
    case rows:
        return {tr("Rows"), tr("The height in cells. In play it makes a new maze; in draw it "
                               "keeps your drawing.")};
    case stride:
        return {tr("Stride"), tr("How far a move goes. A dash runs straight on; a drift also "
                                 "follows corners.")};
    case trail: return {tr("Show trail"), tr("Draws a line where you have walked.")};
    case tool: return {tr("Tool"), tr("What the pen does as it moves, while it is down.")};
    case theme:
        return {tr("Theme"), tr("A set of colours for the maze. Choosing one resets your own.")};
    case background_colour: return colour_label(tr("Background"));
    case wall_colour: return colour_label(tr("Wall"));
    case trail_colour: return colour_label(tr("Trail"));
    case start_colour: return colour_label(tr("Start"));
    case goal_colour: return colour_label(tr("Goal"));
    case wall_thickness:
        return {tr("Wall thickness"), tr("In pixels, up to half a cell. It grows with the zoom.")};
    case cell_size: return {tr("Cell size"), tr("In pixels. Changing it turns off Fit to window.")};
    case fit:
        return {tr("Fit to window"),
                tr("Shows the whole maze if it can be read. Otherwise the view follows you.")};
    case verbosity: return {tr("Detail"), tr("How much is said after each move.")};
    case directions: return {tr("Directions"), tr("The words used for directions.")};
    case speech_channel:
        return {tr("Speech channel"), tr("How messages reach a Windows screen reader. If Test "
                                         "speech is silent, try another.")};
    case voice: return label_of(Action::voice);
    case voice_rate: return {tr("Voice rate"), tr("How fast the game's own voice speaks.")};
    case cue_volume:
        return {tr("Cue volume"), tr("Footsteps, wind, bumps and all the other cues.")};
    case beacon_volume: return {tr("Beacon volume"), tr("The bell that points to the goal.")};
    case beacon_on_moves:
        return {tr("Beacon after every move"), tr("Sounds the beacon without being asked.")};
    case continuous_sounds:
        return {tr("Continuous sounds"), tr("A goal, a ball or a pursuer that is near sounds all "
                                            "the time, and not only as you move.")};
    case sound_output:
        return {tr("Listen on"), tr("Headphones place sounds all round you. In mono, a bell "
                                    "strikes twice for left and three times for right.")};
    case steering:
        return {tr("Steering"), tr("Relative: Left and Right choose an exit, Up takes it, Down "
                                   "goes back. Switches pick from the same exits.")};
    case scan_tenths:
        return {tr("Scan time (0.1 s)"),
                tr("How long one switch waits on each option, in tenths of a second.")};
    case repeat_guard_tenths:
        return {tr("Ignore repeats (0.1 s)"),
                tr("A key pressed again this soon is ignored. In tenths of a second; 0 is off.")};
    case rumble:
        return {tr("Gamepad rumble"), tr("You feel walls, junctions, balls and the pursuer.")};
    case keypad: return {tr("On-screen keypad"), tr("Buttons for playing by touch or mouse.")};
    case text_percent: return {tr("Text size"), tr("In percent of the system's size, up to 200.")};
    case motion:
        return {tr("Motion"), tr("Reduced turns off gliding, afterimages, building and confetti.")};
    case show_timer:
        return {tr("Show timer"), tr("When it is off, time is neither shown nor spoken.")};
    case scoring:
        return {tr("Scoring"), tr("Untimed scoring rewards not retracing your steps instead of "
                                  "speed. The maximum is the same.")};
    case mode:
        return {
            tr("Mode"),
            tr("A way to play. Clock, chase and fog also work on a maze that you drew or opened.")};
    case time_limit_scale:
        return {
            tr("Time limit"),
            tr("Lengthens it or turns it off, even in mid-run. It is never marked on the record.")};
    case pursuer_speed:
        return {tr("Pursuer"), tr("How fast it comes. Automatic waits for your moves if you play "
                                  "by ear. No record shows it.")};
    case music:
        return {tr("Music"), tr("It is lowered while a cue sounds. Automatic plays only in the "
                                "Adventure, and not over speech.")};
    case music_volume: return {tr("Music volume"), tr("Cues have a volume of their own.")};
    case muted: return label_of(Action::mute);
    case picture_fit: return {tr("Placing"), tr("How the picture covers the view.")};
    case picture_dimming:
        return {tr("Dimming"),
                tr("Fades the picture. Even at 0, the walls keep a contrast of 3:1.")};
    case watch_building:
        return {tr("Watch mazes being built"),
                tr("For mazes of up to 10,000 cells. Any move skips it.")};
    case contest:
        return {tr("Contest"),
                tr("In a chase, one runs for the goal and the others hunt. The host chooses.")};
    case ranking:
        return {tr("Ranking"),
                tr("By steps, a player by ear or by switch loses nothing by being slow.")};
    case take_turns:
        return {tr("Take turns"),
                tr("The runner and the hunters move in turn, so quick hands gain nothing.")};
    case chase_minutes:
        return {tr("Minutes"),
                tr("When they are up, the chase is a draw. The host can change it in mid-round.")};
    case race_minutes:
        return {
            tr("Minutes"),
            tr("The time limit of a race, or 0 for none. The host can change it in mid-round.")};
    case visibility:
        return {tr("Everyone plays"), tr("In fog, only what a player has seen is shown. By sound "
                                         "only, nobody sees the maze.")};
    case challenges:
        return {
            tr("Allow challenges"),
            tr("Lets one player ask another to race while the rest watch. It gives no points.")};
    case host_plays:
        return {tr("The host plays too"),
                tr("Turn it off to lead a class, with a view for the projector.")};
    case more_options:
        return {tr("More options"), tr("Shows floors, loops, the weave, the seed, and where the "
                                       "start, the goal and the pen are.")};
    case tutorial_offered: break;
    }
    return {};
}

std::vector<std::string> choices_of(Setting setting) {
    using enum Setting;
    switch (setting) {
    case language: return names_of(setting, language_name);
    case algorithm: return names_of(setting, both_names_of);
    case shape: return names_of(setting, shape_name);
    case piece:
        return names_of(
            setting, +[](PieceKind each) { return label_of(each).name; });
    case piece_mark:
        return names_of(
            setting, +[](Mark each) { return name_of(each); });
    case paper: return {"A4", tr_in("paper", "Letter"), tr("6 by 9 inches")};
    case print_style: return {tr("Normal"), tr("Large print"), tr("Swell paper")};
    case book_per_page: return {"1", "2", "4", "6"};
    case book_answers: return {tr("At the back"), tr("No answers"), tr("Only the answers")};
    case book_first_level:
    case book_last_level:
    case difficulty: return {tr("As it comes"), tr("1, easiest"), "2", "3", "4", tr("5, hardest")};
    case stride: return {tr("Step"), tr("Dash"), tr("Drift")};
    case tool: return {tr("Carve"), tr("Build walls"), tr("Erase"), tr("Cut out")};
    case theme:
        return {tr("As the system"), tr("Light"), tr("Dark"), tr("High contrast"),
                tr("Colour-blind safe")};
    case verbosity: return {tr("Sounds only"), tr("Brief"), tr("Normal"), tr("Full")};
    case directions: return {tr("Up and down"), tr("Compass"), tr("Ahead and back")};
    case speech_channel: return {tr("Automatic"), "UIA", "MSAA"};
    case sound_output: return {tr("Headphones"), tr("Speakers"), tr("Mono")};
    case steering: return {tr("Arrows"), tr("Relative"), tr("One switch"), tr("Two switches")};
    case motion: return {tr("As the system"), tr("Smooth"), tr("Reduced")};
    case scoring: return {tr("Timed"), tr("Untimed")};
    case mode:
        return {tr("Free play"), tr("Journey"),    tr("Against the clock"), tr("Chase"),
                tr("Fog"),       tr("Daily maze"), tr("Adventure")};
    case time_limit_scale:
        return {tr("Normal"), tr("Twice as long"), tr("5 times as long"), tr("10 times as long"),
                tr("No limit")};
    case pursuer_speed: return {tr("Brisk"), tr("Slow"), tr("Only when I move"), tr("Automatic")};
    case contest: return {tr("Race"), tr("Chase")};
    case ranking: return {tr("By time"), tr("By steps")};
    case visibility: return {tr("With the map"), tr("In fog"), tr("By sound only")};
    case music: return {tr("Off"), tr("Built-in tunes"), tr("My own"), tr("Automatic")};
    case picture_fit: return {tr("Fill"), tr("Fit"), tr("Tile")};
    default: return {};
    }
}

}  // namespace smartmaze
