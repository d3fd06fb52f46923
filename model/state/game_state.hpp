#pragma once

#include <deque>
#include <optional>
#include <string>

#include "model/adventure/world.hpp"
#include "model/settings/appearance.hpp"
#include "model/state/document_state.hpp"
#include "model/state/editor_state.hpp"
#include "model/state/lab_state.hpp"
#include "model/state/online_state.hpp"
#include "model/state/play_state.hpp"
#include "model/state/preferences.hpp"

namespace smartmaze {

/// A text above the maze that stays until it is dealt with. Its kind decides its buttons.
struct BannerText {
    enum class Kind {
        none,
        offer,
        lesson,
        level,
        result,
        lost,
        stuck,  ///< Undo gets the player out.
        replay,
        plain,
        hosting,
        lobby,
        challenge,
        round,
        leading_round
    };

    Kind kind = Kind::none;
    std::string text;
    std::string detail{};
};

struct Messages {
    BannerText banner;
    std::deque<std::string> log;  ///< What was said, the latest last.
};

/// Everything that the window shows. Each part is changed by the one controller named beside it,
/// which is given that part alone. The other controllers and the view get the whole as const.
struct GameState {
    explicit GameState(Document first) : documents{std::move(first)} {}

    DocumentState documents;                       ///< DocumentController
    EditorState editor;                            ///< EditorController
    std::optional<Seed> typed_seed;                ///< GeneratorController
    PlayState play;                                ///< PlayController
    bool timer_paused = false;                     ///< RunClockController
    ScoreState scores;                             ///< ScoreController
    std::optional<ReplayState> replay;             ///< ReplayController
    std::optional<LabState> lab;                   ///< LabController
    InputState input;                              ///< SteeringController
    std::string switch_options;                    ///< SwitchScanner
    bool is_key_help_on = false;                   ///< KeyHelpController
    std::optional<RoomSession> room_session;       ///< RoomController
    std::vector<online::NearbyGame> nearby_games;  ///< RoomEntryController
    GalleryState gallery;                          ///< GalleryController
    Preferences preferences;                       ///< SettingsController
    MediaState media;                              ///< MediaController
    Messages messages;                             ///< Game

    const Document& document() const { return documents.open; }
    const Maze& maze() const { return document().maze; }
    const Run& run() const { return document().run; }
    std::uint64_t revision() const { return documents.revision; }
    const Settings& settings() const { return preferences.settings; }

    bool drawing() const { return documents.mover == Mover::pen; }
    End end() const { return documents.mover == Mover::goal ? End::goal : End::start; }
    const Walker& walker() const { return run().walker(end()); }
    /// The cell of whatever the keys move: the pen, the review cursor or the walker. In the lab it
    /// is where the algorithm is.
    Cell focus() const {
        return drawing() ? editor.pen
                         : play.cursor.value_or(lab ? lab->step().cell : walker().cell());
    }
    bool is_paused() const { return replay ? replay->paused : timer_paused; }
    Scoring scoring() const { return settings().get<Scoring>(Setting::scoring); }

    /// Whether the player has a part in a round that is under way.
    bool is_in_round() const { return room_session && room_session->is_playing(); }
    /// Whether the open maze is a round's, under way or ended.
    bool shows_round() const {
        return room_session && room_session->document_revision == revision();
    }
    /// The one walker that the player moves, while a partner in a round has the other.
    std::optional<End> own_walker() const;
    /// Whether the round is by sound only, and the player is still in it or leads it.
    bool hides_map() const;
    bool shows_projector_view() const {
        return room_session && room_session->shows_projector_view && !drawing() && !lab && !replay;
    }
    /// A guest of a room always has it, since the room's page is on it.
    bool can_fold_console() const { return !room_session || room_session->is_host(); }
    bool shows_console() const {
        return !lab && (settings().get<bool>(Setting::console) || !can_fold_console());
    }
    /// In a round, a jump counts as the steps that it saves.
    std::size_t steps() const { return is_in_round() ? room_session->me().steps : run().steps(); }
    /// Whether the open maze is that of a round that has ended.
    bool shows_results() const;
    /// The other players, while the open maze is the round's.
    std::vector<Rival> rivals() const;

    /// The number of the level of the Adventure that is being played.
    std::optional<int> level() const;
    /// The world whose scenery is shown. Colours that the player has chosen or needs come first.
    std::optional<World> scenery() const;
    /// Whether the pieces have left the player no way to finish.
    bool is_stuck() const;
    /// The piece that is shown in a cell. Fog hides pieces, and a snake shows only once it has
    /// struck.
    std::optional<Piece> visible_piece(Cell cell) const;

    /// Whether the 3D view is shown. The pen and the review cursor need the map.
    bool is_first_person() const;
    /// Where the eye looks in the 3D view: towards the chosen exit.
    Bearing heading() const;
    /// What the Up arrow means on the map in a cell, which in a circle turns with the ring.
    Bearing up_arrow_bearing(Cell cell) const;
    /// The way that the player faces, from which ways are told and heard.
    Bearing ahead() const;
    /// The next step of the solution, while that is shown and the focus is on it.
    std::optional<Direction> solution_way() const;
    /// Whether the game speaks with its own voice.
    bool has_voice() const { return value(Setting::voice) != 0; }
    /// The player's setting, except that the 3D view makes the arrows relative.
    Steering steering() const;
    /// Whether the player has a screen reader or the game's own voice.
    bool listens() const { return has_voice() || preferences.has_screen_reader; }
    /// Whether one or two switches steer.
    bool scanning() const;

    /// For an action that turns something on and off, whether it is on.
    std::optional<bool> is_on(Action action) const;
    /// A setting as it applies to this maze, which has its own size and may have its own colours.
    int value(Setting setting) const;
    Appearance appearance() const;
    /// Whether a traced maze is shown over its picture. Fog, contrast and dark colours rule that
    /// out.
    bool shows_backdrop() const;
};

}  // namespace smartmaze
