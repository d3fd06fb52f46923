#pragma once

#include "app/control/document/autosave_controller.hpp"
#include "app/control/document/file_controller.hpp"
#include "app/control/document/generator_controller.hpp"
#include "app/control/input/steering_controller.hpp"
#include "app/control/input/switch_scanner.hpp"
#include "app/control/online/gallery_controller.hpp"
#include "app/control/online/room_update_controller.hpp"
#include "app/control/online/round_controller.hpp"
#include "app/control/online/share_controller.hpp"
#include "app/control/play/query_controller.hpp"
#include "app/control/play/replay_controller.hpp"
#include "app/control/play/run_clock_controller.hpp"
#include "app/control/play/score_controller.hpp"
#include "app/control/play/tutorial_controller.hpp"
#include "app/control/settings/media_controller.hpp"
#include "app/control/settings/settings_controller.hpp"

namespace smartmaze {

/// The state that a game begins with, before it has read its settings.
GameState initial_state();

/// Hands each intent to its controller, lets them all settle, and presents one reply.
class Game {
public:
    Game(GameState& state, Presenter& presenter, const std::string& data_folder,
         const Clocks& clocks);

    /// Once the window is there. It opens the file, or else what was open last, or else a new maze.
    void start(const std::optional<std::string>& file);
    void handle(const Intent& intent);

    /// The time asked for by Presenter::wake_in() has passed, or a room has news.
    void wake();
    /// A dialog is about to open.
    void interrupt();

    bool may_quit();

private:
    void respond(const std::function<void()>& kind, bool is_players_doing = true);
    void greet();
    void update();
    void schedule();

    void on(Action action);
    void on(KeyPress press);
    void on(const SetSetting& change);
    void on(NextChoice next);
    void on(PastRunChoice which);
    void on(const Click& click);
    void on(FocusMaze);
    void on(const GalleryRequest& wish) { gallery_.browse(wish); }
    void on(const Go& go) { steering_.go(go.direction, std::nullopt); }
    void on(const SetKeys& keys) { state_.settings.keymap = keys.keymap; }
    void on(const SetSystemTheme& system) { state_.system_theme = system.theme; }
    void on(const TypeColour& typed) { settings_.type_colour(typed); }
    void on(const TypeSeed& typed) { generator_.type_seed(typed); }
    void on(const SetMover& choice) { steering_.set_mover(choice.mover); }
    void on(const Place& place) { editor_.place(place.what, place.point); }
    void on(const DragPen& drag) { editor_.drag(drag); }
    void on(const OpenFile& file) { files_.open(file.path); }

    /// Goes to the mode that an action belongs to, if the game is in the other.
    void enter_mode_for(Action action);
    void confirm();
    void choose_mode(Mode mode);
    void open_records();

    GameState& state_;
    Presenter& presenter_;
    ControlContext context_;
    SettingsController settings_;
    RoomController room_;
    RoundController rounds_{context_, room_};
    PlayController play_{context_, [this](const Move& move) { return rounds_.allows(move); }};
    EditorController editor_{context_};
    SteeringController steering_{context_, play_, editor_};
    QueryController queries_{context_};
    GeneratorController generator_{context_};
    FileController files_{context_, generator_};
    ShareController sharing_{context_, generator_};
    GalleryController gallery_{context_, room_};
    RunClockController run_clock_{context_};
    RecordStore records_;
    ScoreController scores_{context_, records_};
    ReplayController replay_{context_, play_, records_};
    RoomUpdateController room_updates_{context_, room_, replay_};
    AutosaveController autosave_;
    MediaController media_{context_};
    SwitchScanner scanner_{context_};
    TutorialController tutorial_{context_};

    int depth_ = 0;  ///< Above zero while an intent is being handled, as when its dialog is open.
    bool missed_wake_ = false;
    std::optional<Action> last_action_;
    std::optional<std::pair<Action, Millis>> last_press_;
};

}  // namespace smartmaze
