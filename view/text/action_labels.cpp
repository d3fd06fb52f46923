#include "view/text/labels.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

struct Wording {
    Action id;
    const char* name;  ///< With a mnemonic if it is in a menu.
    const char* help;
};

constexpr auto move_help = phrase("Moves the walker, the pen or the review cursor.");
constexpr auto slant_help = phrase("Takes that slanting way, on hexagons and in circles.");
constexpr auto dash_help =
    phrase("Runs straight on to the next wall or junction. In draw, flips the wall on that side.");
constexpr auto partner_help = phrase("In a maze for two, moves the second walker.");
constexpr auto stairs_help = phrase("Takes the stairs. With the pen down, draws them.");
constexpr auto drift_help = phrase("Follows the corridor round its corners to the next junction.");

// clang-format off
constexpr auto table = std::to_array<Wording>({
    {Action::up, phrase("Up"), move_help},
    {Action::right, phrase("Right"), move_help},
    {Action::down, phrase("Down"), move_help},
    {Action::left, phrase("Left"), move_help},
    {Action::up_right, phrase("Up right"), slant_help},
    {Action::down_right, phrase("Down right"), slant_help},
    {Action::down_left, phrase("Down left"), slant_help},
    {Action::up_left, phrase("Up left"), slant_help},
    {Action::dash_up, phrase("Dash up"), dash_help},
    {Action::dash_right, phrase("Dash right"), dash_help},
    {Action::dash_down, phrase("Dash down"), dash_help},
    {Action::dash_left, phrase("Dash left"), dash_help},
    {Action::drift_up, phrase("Drift up"), drift_help},
    {Action::drift_right, phrase("Drift right"), drift_help},
    {Action::drift_down, phrase("Drift down"), drift_help},
    {Action::drift_left, phrase("Drift left"), drift_help},
    {Action::stairs_up, phrase("Stairs up"), stairs_help},
    {Action::stairs_down, phrase("Stairs down"), stairs_help},
    {Action::next_stride, phrase("Next stri&de"),
     phrase("Makes every move a step, a dash or a drift, with no key to hold.")},
    {Action::pass, phrase("&Wall-pass"),
     phrase("Your next move goes through an inner wall. You have three, and a ball gives one back.")},
    {Action::undo_move, phrase("&Undo move"),
     phrase("Takes back your last move. Its steps and its time still count.")},
    {Action::swap_walker, phrase("&Other walker"),
     phrase("Moves the walker at the other end of the maze.")},
    {Action::confirm, phrase("Confirm"),
     phrase("Lowers or lifts the pen, teleports to the review cursor, or after a run starts anew.")},
    {Action::escape, phrase("Back out"),
     phrase("Puts away the review cursor, a wall-pass or the pen.")},
    {Action::first_switch, phrase("First switch"),
     phrase("With one switch it selects. With two it goes to the next option.")},
    {Action::second_switch, phrase("Second switch"), phrase("Selects the option on offer.")},
    {Action::partner_up, phrase("Partner up"), partner_help},
    {Action::partner_right, phrase("Partner right"), partner_help},
    {Action::partner_down, phrase("Partner down"), partner_help},
    {Action::partner_left, phrase("Partner left"), partner_help},

    {Action::where, phrase("&Where am I"), phrase("Says where you are, and where the goal is.")},
    {Action::where_goal, phrase("Where is the &goal"),
     phrase("Says how far away the goal is, as the crow flies.")},
    {Action::where_ball, phrase("&Nearest ball"),
     phrase("Says and sounds where the nearest ball is, as the crow flies.")},
    {Action::where_pieces, phrase("P&ieces"), phrase("Says where the keys, doors and other pieces in sight are.")},
    {Action::corridors, phrase("&Corridors"), phrase("Says how far each corridor runs straight on.")},
    {Action::untried, phrase("&Untried exits"), phrase("Says which exits you have not taken here.")},
    {Action::hint, phrase("&Hint"), phrase("Shows and says the next steps. It is marked on the record.")},
    {Action::status, phrase("&Progress"),
     phrase("Says how the run stands, or explains its score. In draw, says if it can be solved.")},
    {Action::sonar, phrase("&Sonar"),
     phrase("Sweeps clockwise from the top: wind for an opening, a tap for a wall.")},
    {Action::beacon, phrase("&Beacon"),
     phrase("A bell from the goal's side: high if it is above you, low if below.")},
    {Action::repeat, phrase("&Repeat"), phrase("Says the last message again.")},
    {Action::log, phrase("Message &log…"), phrase("Shows what has been said, the latest first.")},

    {Action::new_maze, phrase("&New maze"), phrase("Makes another maze. Undo brings this one back.")},
    {Action::small_maze, phrase("Small"), phrase("Makes a maze about 10 cells across.")},
    {Action::medium_maze, phrase("Medium"), phrase("Makes a maze about 25 cells across.")},
    {Action::large_maze, phrase("Large"), phrase("Makes a maze about 50 cells across.")},
    {Action::restart, phrase("&Restart"), phrase("Begins this maze again.")},
    {Action::pause, phrase("&Pause"), phrase("Stops the timer until your next move.")},
    {Action::solution, phrase("Show &solution"), phrase("Dots the shortest route. It is marked on the record.")},
    {Action::teleport, phrase("&Teleport…"),
     phrase("Jumps to a bookmark, an untried exit or any cell that you have visited.")},
    {Action::last_junction, phrase("Last &junction"),
     phrase("Jumps back to the latest place with an exit that you have not tried.")},
    {Action::bookmark, phrase("&Bookmark…"), phrase("Names this cell, to teleport to it later.")},
    {Action::review, phrase("Re&view cursor"),
     phrase("Explores the maze, through walls too, without moving you.")},

    {Action::score, phrase("S&core…"), phrase("Explains the score line by line.")},
    {Action::records, phrase("R&ecords…"),
     phrase("Your past runs to replay or race, your bests and your achievements.")},
    {Action::replay_back, phrase("Step back"), phrase("Pauses the replay one move earlier.")},
    {Action::replay_forward, phrase("Step forward"), phrase("Pauses the replay one move later.")},
    {Action::replay_slower, phrase("Slower"), phrase("Halves the speed of the replay.")},
    {Action::replay_faster, phrase("Faster"), phrase("Doubles the speed of the replay.")},
    {Action::replay_skip, phrase("Skip to the end"), phrase("Shows how the replay ends.")},
    {Action::end_replay, phrase("End replay"), phrase("Returns to the maze that you had open.")},
    {Action::replay_run, phrase("Re&play this run"),
     phrase("Plays back the moves of the open maze, such as those that a program saved.")},
    {Action::watch_generator, phrase("Watch a &generator…"),
     phrase("Shows and tells each step of making a maze of this shape and size.")},
    {Action::watch_solver, phrase("Watch a &solver…"),
     phrase("Shows and tells each step of solving this maze. It counts as seeing the solution.")},
    {Action::compare_solvers, phrase("&Compare solvers…"),
     phrase("Runs every solver on this maze, and lists how much each had to search.")},
    {Action::run_program, phrase("&Run your program…"),
     phrase("Lets a program written for the mms micromouse simulator solve this maze.")},
    {Action::race_program, phrase("R&ace your program"),
     phrase("Plays the maze against the ghost of the last program that reached its goal.")},
    {Action::world_map, phrase("Wor&ld map…"), phrase("The Adventure's worlds and levels, with your stars.")},
    {Action::next, phrase("Next"), phrase("Goes on to the next level, or to a new maze.")},
    {Action::new_player, phrase("New player…"), phrase("Gives someone else their own stars and records.")},
    {Action::rename_player, phrase("Rename…"), phrase("Changes this player's name.")},
    {Action::draw, phrase("&Drawing mode"), phrase("The keys and the mouse move a pen.")},
    {Action::pen_down, phrase("&Pen down"), phrase("While the pen is down, moving it draws.")},
    {Action::next_tool, phrase("Next &tool"), phrase("Carve, build walls, erase or cut out.")},
    {Action::place_start, phrase("&Start here"), phrase("Moves the start to the pen.")},
    {Action::place_goal, phrase("&Goal here"), phrase("Moves the goal to the pen.")},
    {Action::toggle_goal, phrase("E&xtra goal"),
     phrase("Adds another goal at the pen, or removes the one that is there.")},
    {Action::fill_in, phrase("&Fill in the rest"),
     phrase("Completes the maze around what you have drawn.")},
    {Action::solid_sheet, phrase("So&lid sheet"), phrase("Begins with walls everywhere, to carve.")},
    {Action::open_sheet, phrase("&Empty sheet"), phrase("Begins with no walls, to build them.")},
    {Action::outline_from_text, phrase("Outline from &words…"),
     phrase("Makes a maze in the shape of the text that you type.")},
    {Action::outline_from_picture, phrase("Outline from p&icture…"),
     phrase("Makes a maze in the shape of the figure in a picture.")},
    {Action::clear_outline, phrase("&Clear outline"),
     phrase("Puts back every cell that was cut out.")},
    {Action::rename, phrase("&Title…"), phrase("The title is saved and printed with the maze.")},
    {Action::place_piece, phrase("Pl&ace piece"),
     phrase("Puts the chosen piece at the pen. Again, it turns a slope or opens a gate, and then takes the piece away.")},
    {Action::next_piece, phrase("&Next piece"), phrase("Chooses the next kind of piece, and says its rule.")},
    {Action::next_mark, phrase("Next &mark"), phrase("Sun, moon, heart or leaf.")},
    {Action::undo, phrase("&Undo"), phrase("Takes back a move, a stroke, a new maze or a restart.")},
    {Action::redo, phrase("&Redo"), phrase("Does again what you undid.")},
    {Action::history, phrase("&History…"), phrase("Goes back or forward to any change.")},

    {Action::open, phrase("&Open…"), phrase("Opens a save, a maze in text, or a picture of one.")},
    {Action::paste, phrase("&Paste maze"), phrase("Opens the maze, challenge or share code on the clipboard.")},
    {Action::save, phrase("&Save"), phrase("Saves the maze with its look and your run.")},
    {Action::save_as, phrase("Save &as…"), phrase("Saves under another name.")},
    {Action::export_as, phrase("&Export…"), 
     phrase("Writes a picture, a text, or a file for an embosser or a 3D printer.")},
    {Action::print, phrase("&Print…"), phrase("Prints this maze, or saves it as a PDF.")},
    {Action::make_book, phrase("Make a &book…"),
     phrase("Makes a puzzle book or a set of worksheets, from easy to hard.")},
    {Action::quit, phrase("E&xit"), phrase("Closes SmartMaze.")},

    {Action::analyse, phrase("&Analysis…"),
     phrase("How hard this maze is, and a map of the distance from the start.")},
    {Action::first_person, phrase("&3D view"),
     phrase("Walk inside the maze: Left and Right turn, Up goes on, Down goes back.")},
    {Action::zoom_in, phrase("Zoom &in"), phrase("Makes the maze larger on the screen.")},
    {Action::zoom_out, phrase("Zoom &out"), phrase("Makes the maze smaller on the screen.")},
    {Action::fit, phrase("&Whole maze"), phrase("Fits the maze to the window, however large.")},
    {Action::switch_pane, phrase("Maze or &console"),
     phrase("Moves the focus between the maze and the controls.")},
    {Action::console, phrase("&Show controls"), phrase("Shows or folds away the controls for free play, drawing and settings.")},
    {Action::picture_and_music, phrase("&Picture and music…"),
     phrase("Your own picture behind the maze, and music while you play.")},
    {Action::choose_picture, phrase("Choose picture…"), phrase("A PNG or JPEG file.")},
    {Action::remove_picture, phrase("No picture"), phrase("Goes back to the plain background.")},
    {Action::choose_music, phrase("Choose music…"), phrase("An MP3, WAV or FLAC file. It loops.")},
    {Action::mute, phrase("&Mute music"), phrase("Silences the music, but not the cues.")},
    {Action::voice, phrase("Own &voice"),
     phrase("The game speaks for itself, with no screen reader. Ctrl hushes it.")},
    {Action::fix_contrast, phrase("Fix contrast"),
     phrase("Darkens or lightens faint colours until they reach 3:1.")},
    {Action::test_speech, phrase("Test speech"), phrase("Sends a message to your screen reader or the game's own voice.")},
    {Action::preferences, phrase("Pre&ferences…"),
     phrase("Sound, switches, text size, motion, time limits and scoring.")},
    {Action::edit_keys, phrase("&Keys…"), phrase("Changes any key, or any button of a gamepad.")},
    {Action::explain, phrase("&What is this"), phrase("Explains what has the focus.")},
    {Action::key_help, phrase("&Key help"),
     phrase("Until you turn it off, each key says what it does and does nothing.")},
    {Action::manual, phrase("&Manual…"), phrase("How to play, draw and print, with your keys.")},
    {Action::tutorial, phrase("&Tutorial"), phrase("Learn to play in two minutes, by eye or ear.")},
    {Action::end_tutorial, phrase("Skip tutorial"), phrase("It stays in the Help menu.")},
    {Action::learn_sounds, phrase("&Learn the sounds…"), phrase("Plays and names each sound.")},
    {Action::about, phrase("&About SmartMaze"), phrase("The version and the licence.")},

    {Action::host, phrase("&Host a game…"),
     phrase("Opens a room for races and chases, with a gallery of mazes.")},
    {Action::join, phrase("&Join a game…"),
     phrase("Lists the games on the local network, or takes a room's address and code.")},
    {Action::start_round, phrase("&Start round"),
     phrase("For the host. A maze that you drew or opened is played as it is; otherwise a new one is made.")},
    {Action::ready, phrase("I am &ready"),
     phrase("Tells the others that the next round can start.")},
    {Action::challenge, phrase("Ch&allenge a player…"),
     phrase("Asks someone in the room to race you on the maze that you have open.")},
    {Action::accept_challenge, phrase("Accept"),
     phrase("Starts the race that you were challenged to.")},
    {Action::decline_challenge, phrase("Decline"),
     phrase("Turns the challenge down.")},
    {Action::rivals, phrase("Ri&vals"),
     phrase("Says how the others are doing or, between rounds, how to join the room.")},
    {Action::give_up, phrase("Give &up"),
     phrase("Leaves this round, but not the room.")},
    {Action::stop_round, phrase("St&op round"),
     phrase("For the host. Ends the round as it stands.")},
    {Action::leave, phrase("&Leave room"),
     phrase("Your maze and your run stay open.")},
    {Action::gallery, phrase("&Gallery…"),
     phrase("Finds and plays the mazes that others have published.")},
    {Action::publish, phrase("&Publish…"),
     phrase("Puts this maze in a server's gallery.")},
    {Action::share_code, phrase("Share &code…"),
     phrase("Whoever enters this code gets the same maze, with no server.")},
    {Action::enter_code, phrase("&Enter a code…"),
     phrase("Makes the maze of a friend's share code.")},
    {Action::send_challenge, phrase("Challenge a &friend…"),
     phrase("Sends this maze with your finished run, for a friend to race.")},
    {Action::spell_code, phrase("Spell the room co&de"),
     phrase("Says the room's code with a word for each letter.")},
    {Action::room_rules, phrase("R&ules…"),
     phrase("The contest, the time limit, what everyone sees, and the names.")},
    {Action::send_level, phrase("Send a le&vel…"),
     phrase("Starts a round on any level of the Adventure. Those for two are played in pairs.")},
    {Action::lock_room, phrase("&Lock the room"),
     phrase("Nobody new can join. Those who are in can still reconnect.")},
    {Action::friendly_names, phrase("&Give out names"),
     phrase("Every guest gets an animal's name. Turn it off to have their own back, also in the results.")},
    {Action::rename_guest, phrase("Re&name a player…"),
     phrase("Changes a player's name on every screen.")},
    {Action::remove_guest, phrase("&Remove a player…"),
     phrase("Puts a player out of the room, and takes their name off every screen.")},
    {Action::projector, phrase("&Projector view"),
     phrase("Shows the code and every name in large type. Hide the controls to fill the window.")},
    {Action::save_results, phrase("Sav&e results…"),
     phrase("Writes everyone's points, places, times and steps as a table for Excel.")},
    {Action::clear_points, phrase("&Clear the points…"),
     phrase("Sets all points to zero and forgets the results, for a new series of rounds.")},
});
// clang-format on
static_assert(is_in_order(table) && table.size() == all_actions().size());

const Wording& wording_of(Action action) {
    return table.at(static_cast<std::size_t>(action));
}

}  // namespace

std::string menu_text_of(Action action) {
    return tr(wording_of(action).name);
}

std::string button_text_of(Action action) {
    std::string text = menu_text_of(action);
    // Chinese adds its mnemonic after the word, as in 文件(&F).
    if (const auto added = text.find("(&"); added != std::string::npos) text.erase(added, 4);
    std::erase(text, '&');
    return text;
}

Label label_of(Action action) {
    const std::string text = button_text_of(action);
    return {text.substr(0, text.find("…")), tr(wording_of(action).help)};
}

}  // namespace smartmaze
