#pragma once

#include <deque>

#include "model/edit/history.hpp"
#include "model/play/arrow_choice.hpp"
#include "model/play/score.hpp"
#include "model/records/record.hpp"
#include "model/settings/appearance.hpp"
#include "model/settings/settings.hpp"
#include "model/solve/maze_stats.hpp"
#include "model/solve/route.hpp"
#include "view/room_session.hpp"
#include "view/text/narrator.hpp"

namespace smartmaze {

/// What the keys move. The game is in draw when it is the pen, and otherwise in play.
enum class Mover { start, goal, pen };

/// A text above the maze that stays until it is dealt with.
struct BannerText {
    enum class Kind {
        none,
        offer,
        lesson,
        result,
        lost,
        replay,
        plain,
        server_options,
        lobby,
        challenge,
        round
    };
    Kind kind = Kind::none;
    std::string text;
    std::string detail{};
};

/// How far a past run has been played back.
struct ReplayState {
    std::size_t moves_shown = 0;
    std::size_t moves = 0;
    int speed_percent = 100;
};

/// What the canvas may animate. Each count goes up when its thing happens anew.
struct AnimationEvents {
    std::uint64_t moves = 0;
    std::vector<Cell> last_path;  ///< Of the latest move.
    std::uint64_t wins = 0;
    std::vector<Edge> building;  ///< The passages of a maze just made, in the order to show.
};

class Raster;

/// Everything that the window shows. The controllers write it and the view only reads it.
struct GameState {
    explicit GameState(Document first) : document{std::move(first)} {}

    Document document;
    History history;
    Settings settings;
    Theme system_theme = Theme::light;
    std::uint64_t revision = 0;  ///< Counts the changes of the maze.
    Mover mover = Mover::start;

    bool paused = false;
    bool passing = false;             ///< The next move is a wall-pass.
    std::optional<Cell> cursor;       ///< The review cursor, while it is out.
    std::optional<Direction> chosen;  ///< The exit on offer, unless plain arrows steer.
    ArrowChoice fork;  ///< An arrow could mean any of these, and the next will choose.
    std::optional<Score> score;
    bool shows_solution = false;
    Route solution;
    BitSet solution_edges;
    Route hint;  ///< From the walker, while it follows the hint.
    std::optional<ReplayState> replay;
    AnimationEvents events;
    Records records;
    std::optional<RoomSession> room_session;
    GalleryState gallery;

    std::shared_ptr<const Raster> picture;
    std::string music_file;  ///< The player's own, if it can be played.

    Cell pen = 0;
    bool pen_down = false;
    std::optional<MazeStats> status;  ///< None while it is being worked out.
    BitSet barrier;

    std::optional<Seed> typed_seed;  ///< For the next new maze.
    BannerText banner;
    std::string scan_line;        ///< The switches' options, with the current one marked.
    std::deque<std::string> log;  ///< What was said, the latest last.

    const Maze& maze() const { return document.maze; }
    const Run& run() const { return document.run; }
    bool drawing() const { return mover == Mover::pen; }
    End end() const { return mover == Mover::goal ? End::goal : End::start; }
    const Walker& walker() const { return run().walker(end()); }
    Scoring scoring() const { return settings.get<Scoring>(Setting::scoring); }
    bool scanning() const;

    /// Whether the player has a part in a round that is under way.
    bool is_in_round() const { return room_session && room_session->is_playing(); }

    /// Whether the open maze is that of a round that has ended.
    bool shows_results() const {
        return room_session && room_session->revision == revision &&
               room_session->room.phase == online::Phase::results;
    }

    /// The other players, while the open maze is the round's.
    std::vector<Rival> rivals() const;

    /// Between rounds, Confirm and Back out are for the room.
    std::optional<Action> meaning_in_room(Action action) const;

    /// Whether the 3D view is shown. The pen and the review cursor need the map.
    bool is_first_person() const {
        return settings.get<bool>(Setting::first_person) && !drawing() && !cursor;
    }

    /// In the 3D view the arrows are relative.
    Steering steering() const;

    /// On a ring, whether Up means up the screen rather than outward.
    bool arrows_go_by_screen() const {
        return is_on_a_ring() && settings.get<bool>(Setting::screen_arrows);
    }
    bool is_on_a_ring() const {
        return maze().grid.shape() == Shape::circle && maze().grid.point(focus()).y > 1;
    }

    /// Where the eye looks in the 3D view: towards the exit on offer.
    Bearing heading() const;

    /// A way on the map, turned so that what the Up arrow means is up. Sounds come from there.
    Position as_heard(Position way) const;
    Position as_heard(Cell cell) const;
    Position as_heard(Direction way) const;

    /// For an action that turns something on and off, whether it is on.
    std::optional<bool> is_on(Action action) const;

    /// The cell of whatever the keys move now.
    Cell focus() const;

    /// A setting as it applies to this maze, which has its own size and may have its own look.
    int value(Setting setting) const;
    Appearance appearance() const;
    Narrator narrator() const;

    std::optional<Action> action_for(const Key& key, bool in_maze) const;
};

}  // namespace smartmaze
