#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include "model/adventure/adventure_progress.hpp"
#include "model/formats/challenge/challenge.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/share/share_code.hpp"
#include "tests/support/player.hpp"
#include "tests/support/speech_player.hpp"

namespace smartmaze::test {
namespace {

bool tells(const std::string& said, std::string_view part) {
    UNSCOPED_INFO(said);
    return said.find(part) != std::string::npos;
}

struct NewPlayer : Player {
    NewPlayer() : Player{FirstLaunch{}} {}

    int stars() const { return AdventureProgress{state.scores.records}.stars(); }
};

}  // namespace

TEST_CASE_METHOD(NewPlayer,
                 "a first launch goes into the Garden, and the next goes on from there") {
    CHECK(window.reply.text.starts_with("Garden 1. Last night"));
    CHECK(state.scenery() == World::garden);
    CHECK_FALSE(state.settings().get<bool>(Setting::console));

    CHECK(tells(fetches_balls_and_finishes(), "3 stars!"));
    CHECK(presses({"Enter"}).starts_with("Garden 2."));
    does(Go{state.maze().exits(state.focus())[0].direction});
    REQUIRE(game.may_quit());

    Player again{FirstLaunch{.data_folder = folder.path()}};
    CHECK(AdventureProgress{again.state.scores.records}.stars_of(1) == 3);
}

TEST_CASE_METHOD(NewPlayer, "stars open levels, worlds and characters, and time plays no part") {
    CHECK(does(PlayLevel{3}) == "Finish the levels before it first.");
    CHECK(does(PlayLevel{11}) == "Castle opens with 12 more stars.");
    CHECK(does(SetCharacter{Character::frog}) == "Frog opens with 9 more stars.");

    for (int level = 1; level <= 4; ++level) {
        REQUIRE(state.level() == level);
        does(Go{state.maze().exits(state.focus())[0].direction});
        waits(std::chrono::hours{1});
        does(Action::undo_move);
        const std::string said = fetches_balls_and_finishes();
        CHECK(tells(said, "A new friend waits on the world map: Frog!") == (level == 3));
        CHECK(tells(said, "A new world is open: Castle!") == (level == 4));
        does(Action::next);
    }
    CHECK(stars() == 12);
    does(SetCharacter{Character::frog});
    CHECK(state.settings().player().character == Character::frog);
    window.on_world_map = PlayLevel{11};
    CHECK(presses({"Ctrl+L"}).starts_with("Castle 1."));
}

TEST_CASE_METHOD(NewPlayer, "a win says what the missing star needs, and a worse run loses none") {
    CHECK(tells(walks_to_goal(), "2 stars! Fetch every ball for another star."));
    does(Action::restart);
    fetches_balls_and_finishes();
    does(Action::restart);
    walks_to_goal();
    CHECK(stars() == 3);
}

TEST_CASE_METHOD(NewPlayer, "a level that has been redrawn earns no stars") {
    const Maze level = state.maze();
    presses({"F3", "Shift+Right", "Shift+Down", "F3"});
    REQUIRE(state.maze() != level);
    presses({"F3", "Shift+Right", "Shift+Down", "Right", "Shift+Down", "F3"});
    walks_to_goal();
    CHECK(stars() == 0);
}

TEST_CASE_METHOD(NewPlayer,
                 "each player has their own stars, and the first keeps the old records") {
    fetches_balls_and_finishes();
    window.typed = "小明";
    does(Action::new_player);
    CHECK(stars() == 0);
    CHECK(does(SetPlayer{1}).starts_with("Garden 1."));
    walks_to_goal();
    CHECK(stars() == 2);
    REQUIRE(game.may_quit());

    Player later{{}, folder.path()};
    CHECK(later.state.settings().player().name == "小明");
    CHECK(later.state.scores.records.size() == 1);
    CHECK(later.does(SetPlayer{0}).starts_with("Garden 2."));
    CHECK(AdventureProgress{later.state.scores.records}.stars() == 3);
}

TEST_CASE("every level for one is finished from speech alone, with hints and with none") {
    Player player;
    SpeechPlayer listener{[&](const Key& key) { return player.presses({key}); }};
    for (int level = 1; level <= last_level_for_one; ++level) {
        CAPTURE(level);
        player.opens_level(level);
        CHECK(listener.explore());
        CHECK_FALSE(player.state.run().aids().any());
        player.opens_level(level);
        CHECK(listener.follow_hints());
        CHECK(player.state.scores.stars.value().count() == 3);
    }
}

TEST_CASE("a locked door names its key, and pieces are told from the next cell") {
    Player player;
    player.opens_level(11);
    CHECK(player.presses({"Y"}) == "Sun door, locked: 2 right. Sun key: 3 right, 1 down.");
    CHECK(player.presses({"Right"}) == "Open: down, left.");

    Maze maze = maze_from("+-+-+-+-+-+\n|  S     G|\n+-+-+-+-+-+\n");
    maze.pieces = {{0, {PieceKind::key}}, {3, {PieceKind::door}}};
    Player other{write_smaze(Document{maze})};
    CHECK(other.presses({"Right"}) == "Open: left. Right: sun door, locked.");
    CHECK(other.presses({"Right"}) == "Locked. Find the sun key.");
    CHECK(other.presses({"Left", "Left"}).starts_with("You have the sun key!"));
}

TEST_CASE("a player who can no longer win is told, and Undo gets them out") {
    Maze maze = maze_from("+-+-+-+-+-+-+\n|  S       G|\n+-+-+-+-+-+-+\n");
    maze.pieces = {{0, {PieceKind::key}},
                   {2, {.kind = PieceKind::slope, .downhill = Direction::right}},
                   {4, {PieceKind::door}}};
    Player player{write_smaze(Document{maze})};
    CHECK(player.presses({"Right"}).starts_with(
        "There is no way to finish from here. Backspace takes back a move."));
    CHECK(player.state.messages.banner.kind == BannerText::Kind::stuck);
    player.presses({"Backspace"});
    CHECK_FALSE(player.state.is_stuck());
}

TEST_CASE("two walk at one keyboard, or with a gamepad each") {
    const std::string first = GENERATE("", "Pad ");
    Player player;
    player.opens_level(61);
    const Maze maze = player.state.maze();
    for (const Turn& turn : PuzzleSolver{maze}.solution(maze)) {
        const auto way = static_cast<std::size_t>(turn.links.front().direction);
        const std::string arrow = std::array{"Up", "Right", "Down", "Left"}.at(way);
        const Key second =
            first.empty() ? Key(1, std::string_view{"WDSA"}.at(way)) : "Pad 2 " + arrow;
        player.presses({turn.walker == End::start ? first + arrow : second});
    }
    CHECK(tells(player.window.reply.text, "You found each other!"));
}

TEST_CASE("a partner who holds Shift or a trigger still moves their own walker") {
    Player player;
    player.opens_level(61);
    player.presses({GENERATE("Shift+W", "Shift+A", "Pad 2 RT+Left", "Pad 2 LT+Down")});
    CHECK(player.state.end() == End::goal);
}

TEST_CASE("filling in makes generated pieces again, and keeps those that were placed") {
    Player player;
    player.sets(Setting::puzzles, true);
    player.does(Action::small_maze);
    for (int times = 0; times < 6; ++times) {
        player.presses({"F5"});
        CHECK(PuzzleSolver{player.state.maze()}.fewest_moves());
    }

    player.sets(Setting::piece, PieceKind::snake);
    player.presses({"F3", "Right", "4"});
    const Pieces placed = player.state.maze().pieces;
    player.window.file = player.folder / "mine.smaze";
    player.presses({"Ctrl+S", "F5", "F5"});
    CHECK(player.state.maze().pieces == placed);

    player.presses({"F3"});
    player.sets(Setting::mode, Mode::chase);
    CHECK(player.state.maze().pieces.empty());
}

TEST_CASE("a challenge from a level has its balls, and a jump in a level saves no moves") {
    Player player;
    player.opens_level(15);
    const std::vector<Ball> balls = player.state.run().setup().balls;
    player.fetches_balls_and_finishes();
    CHECK(Player{*write_challenge(player.state.document(), "Ann")}.state.run().setup().balls ==
          balls);

    player.opens_level(5);
    const Route route = solve(player.state.maze());
    player.walks_to(route[6]);
    player.does(Click{route[1], std::nullopt});
    CHECK(player.state.run().moves() == 11);
}

TEST_CASE("a snake is heard from the next cell, and is neither shown nor written") {
    Player player;
    player.opens_level(63);
    const Maze maze = player.state.maze();
    int hisses = 0;
    for (const Turn& turn : PuzzleSolver{maze}.solution(maze)) {
        if (turn.walker != player.state.end()) player.does(Action::swap_walker);
        CHECK_FALSE(tells(player.does(Go{turn.links.front().direction}), "nake"));
        const Reply& reply = player.window.reply;
        const bool is_heard = std::ranges::count(reply.sounds, Cue::snake, &Sound::cue) > 0;
        CHECK(reply.unwritten.starts_with("Snake: ") == is_heard);
        hisses += is_heard ? 1 : 0;
    }
    CHECK(hisses > 0);

    player.does(Action::restart);
    for (const auto& [cell, piece] : maze.pieces)
        CHECK(player.state.visible_piece(cell).has_value() == (piece.kind != PieceKind::snake));
}

TEST_CASE("the pen places pieces by ear, and the status says whether they can be solved") {
    Player player{"+-+-+-+-+\n|S     G|\n+-+-+-+-+\n"};
    player.presses({"F3"});
    CHECK(tells(player.presses({"4"}), "start"));
    player.presses({"Right", "Right", "5"});
    CHECK(player.presses({"4"}).starts_with("Sun door, locked."));
    CHECK(tells(player.presses({"F4"}), "Not solvable."));

    player.sets(Setting::piece, PieceKind::key);
    CHECK(tells(player.presses({"Left", "4"}), "Sun key."));
    CHECK(tells(player.presses({"F4", "F4"}), "Solution: 3 moves."));
    player.presses({"Ctrl+Z"});
    CHECK(player.state.maze().pieces.size() == 1);
}

TEST_CASE("the daily maze has pieces, and counts the days in a row") {
    Player player;
    for (const std::string expected : {"1 day", "2 days"}) {
        player.sets(Setting::mode, Mode::free);
        player.sets(Setting::mode, Mode::daily);
        CHECK_FALSE(player.state.maze().pieces.empty());
        CHECK(tells(player.fetches_balls_and_finishes(), expected));
        player.today += std::chrono::days{1};
    }
    CHECK(daily_streak(player.state.scores.records, player.today) == 2);
    CHECK(daily_streak(player.state.scores.records, player.today + std::chrono::days{1}) == 0);
}

TEST_CASE("Puzzles puts pieces in a new maze, and what cannot hold them says so") {
    Player player;
    CHECK(tells(player.sets(Setting::puzzles, true), "It has puzzles"));
    const MazeSpec spec =
        *read_share_code(write_share_code(maze_spec_of(player.state.document()).value()));
    CHECK(generate(Maze{spec.grid}, spec.recipe) == player.state.maze());
    CHECK(losses(player.state.document(), Format::posts, false) == std::vector{Loss::pieces});
    CHECK(tells(player.walks_to_goal(), "You reached the goal!"));
}

TEST_CASE_METHOD(NewPlayer, "high contrast and the player's own colours come before the scenery") {
    sets(Setting::theme, Theme::high_contrast);
    CHECK_FALSE(state.scenery());
    sets(Setting::theme, Theme::dark);
    CHECK(state.scenery());
    sets(Setting::wall_colour, 0x123456);
    CHECK_FALSE(state.scenery());
    CHECK(state.appearance().palette.wall == Colour::of(0x123456));
}

}  // namespace smartmaze::test
