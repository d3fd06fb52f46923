#pragma once

#include "app/control/conditions.hpp"
#include "app/control/document/autosave_controller.hpp"
#include "app/control/document/file_controller.hpp"
#include "app/control/document/print_controller.hpp"
#include "app/control/input/key_help_controller.hpp"
#include "app/control/input/switch_scanner.hpp"
#include "app/control/online/classroom_controller.hpp"
#include "app/control/online/gallery_controller.hpp"
#include "app/control/online/room_entry_controller.hpp"
#include "app/control/online/room_update_controller.hpp"
#include "app/control/online/share_controller.hpp"
#include "app/control/play/adventure_controller.hpp"
#include "app/control/play/lab_controller.hpp"
#include "app/control/play/query_controller.hpp"
#include "app/control/play/score_controller.hpp"
#include "app/control/play/teleport_controller.hpp"
#include "app/control/play/tutorial_controller.hpp"
#include "app/control/settings/media_controller.hpp"

namespace smartmaze {

/// The state that a game begins with, before it has read its settings.
GameState initial_state();

/// Owns the controllers. It checks that an intent is allowed, hands it to one of them, lets all of
/// them update, and presents one reply.
class Game {
public:
    struct ActionRow {
        MenuItem item;
        unsigned conditions;
        void (*handler)(Game&);  ///< Null for one that Display::perform() does.
    };

    /// A row for each action, in the order of the menus. It is defined in action_table.cpp.
    static std::span<const ActionRow> action_table();
    static const ActionRow& row_of(Action action);

    Game(GameState& state, Presenter& presenter, std::string data_folder, Clocks clocks);

    /// Call once the window exists. Opens the file, or else what was open last, or else a new maze.
    void start(const std::optional<std::string>& file);

    void set_system_theme(const SystemTheme& theme) { settings_.set_system_theme(theme); }
    void set_screen_reader(bool is_running) { settings_.set_screen_reader(is_running); }
    void use_voice_for_this_launch() { settings_.use_voice_for_this_launch(); }

    bool is_allowed(const Intent& intent) const { return unmet_condition(intent) == anytime; }
    void handle(const Intent& intent);
    /// The time asked for by EventLoop::wake_in() has passed, or a room has updates.
    void wake();
    void on_dialog_opening();

    /// Saves what is open, and the seat in any room. False if the player would rather stay.
    bool may_quit();
    /// The system asks whether it may shut down, which may yet be cancelled. This only saves, so it
    /// is safe while a dialog is open. False if work would be lost and the player would rather
    /// stay.
    bool may_end_session();
    /// The system is shutting down. The program must exit without returning to any open dialog.
    void end_session();

private:
    /// Brings time up to date, calls `change`, updates the controllers and presents the reply.
    void respond(const std::function<void()>& change, bool is_by_player = true);
    /// If the step throws, as when memory runs out, the player is told and the game goes on.
    void attempt(const std::function<void()>& step);
    void update_controllers();
    void schedule_wake();
    void greet();

    /// The Conditions of an intent. An action's come from action_table().
    static unsigned conditions_of(const Intent& intent);
    Conditions unmet_condition(const Intent& intent) const;
    void say_why_not(Conditions unmet);
    void dispatch(const Intent& intent);

    void on(Action action);
    void on(KeyPress press);
    void on(const SetSetting& change);
    void on(NextChoice next);
    void on(PastRunChoice which);
    void on(const Click& click);
    void on(FocusMaze);
    void on(GamepadPlugged gamepad);
    void on(PlayLesson lesson);
    void on(SetScreenReader reader);
    void on(const DescribeKey& pressed) { key_help_.describe(pressed.key); }
    void on(PointStick stick) { queries_.look_towards(stick.bearing); }
    void on(VoiceMissing) { settings_.on_voice_missing(); }

    void on(const GalleryRequest& request) { gallery_.handle(request); }
    void on(HostGame how) {
        room_entry_.host(how);
        leave_level_for_room();
    }
    void on(SelectPlayer player) { room_.select(player.id); }
    void on(FindGames) { room_entry_.find_games(); }
    void on(const JoinGame& game) { room_entry_.join(game); }
    void on(ListGallery list) { gallery_.list(list.from); }
    void on(const PlayFromGallery& maze) { gallery_.play(maze.code); }
    void on(PublishMaze) { gallery_.publish_as_it_is(); }
    void on(const Go& go) { steering_.go(go.direction); }
    void on(const SetKeys& keys) { settings_.set_keymap(keys.keymap); }
    void on(const SetSystemTheme& system) { set_system_theme(system.theme); }
    void on(const TypeColour& typed) { settings_.type_colour(typed); }
    void on(const TypeSeed& typed) { generator_.type_seed(typed); }
    void on(const SetMover& choice) { steering_.set_mover(choice.mover); }
    void on(const Place& place) { editor_.place(place.what, place.point); }
    void on(const DragPen& drag) { editor_.drag(drag); }
    void on(PlayLevel which);
    void on(SetPlayer player);
    void on(SetCharacter choice) { adventure_.set_character(choice.character); }
    void on(const OpenFile& file) { files_.open(file.path); }

    // The actions that take more than one controller.
    void confirm();
    void undo();
    void press_switch(Action which);
    void choose_mode(Mode mode);
    void leave_level_for_room();
    void toggle_voice();
    void update_pursuer();
    void next_maze();
    void open_world_map();
    void switch_pane();
    void open_records();
    void replay_run();
    void toggle_review();
    void open_history();
    void zoom(Action action);

    GameState& state_;
    Presenter& ui_;
    const std::string folder_;
    const Clocks clocks_;
    Feedback feedback_{clocks_.steady};
    TaskRunner tasks_{feedback_, ui_};
    RecordStore records_{folder_};

    // Each controller uses only those above it.
    DocumentController documents_{state_, feedback_, state_.documents, tasks_};
    SettingsController settings_{state_, feedback_, state_.preferences, ui_, documents_, folder_};
    MediaController media_{state_, feedback_, state_.media, tasks_, ui_, settings_};
    EditorController editor_{state_, feedback_, state_.editor, documents_};
    GeneratorController generator_{state_, feedback_,  state_.typed_seed, tasks_,    ui_,    ui_,
                                   ui_,    documents_, editor_,           settings_, clocks_};
    FileController files_{state_, feedback_,  tasks_,     ui_,      ui_,
                          ui_,    documents_, generator_, settings_};
    PrintController printing_{state_, feedback_,  tasks_,     ui_,
                              ui_,    documents_, generator_, settings_};
    AutosaveController autosave_{state_,     feedback_,      tasks_, ui_,
                                 documents_, clocks_.steady, folder_};
    RoomController room_{state_, feedback_, state_.room_session, ui_, ui_, folder_};
    RoomEntryController room_entry_{state_,    feedback_, state_.nearby_games, tasks_, ui_,
                                    settings_, room_};
    ClassroomController class_{state_, feedback_, ui_, room_, folder_};
    RoundController rounds_{state_, feedback_, tasks_, ui_, documents_, room_};
    RunClockController run_clock_{state_, feedback_, state_.timer_paused, documents_,
                                  clocks_.steady};
    PlayController play_{state_, feedback_, state_.play, tasks_, documents_, run_clock_, rounds_};
    TeleportController teleports_{state_, feedback_, ui_, ui_, documents_, play_};
    QueryController queries_{state_, feedback_, tasks_, ui_, documents_, play_};
    ScoreController scores_{state_, feedback_,  state_.scores, tasks_,
                            ui_,    documents_, records_,      clocks_};
    AdventureController adventure_{state_, feedback_, ui_, documents_, settings_, scores_};
    ReplayController replay_{state_,     feedback_, state_.replay, tasks_,        ui_,
                             documents_, play_,     records_,      clocks_.steady};
    LabController lab_{state_, feedback_,  state_.lab, tasks_,        ui_,
                       ui_,    documents_, replay_,    clocks_.steady};
    TutorialController tutorial_{state_, feedback_, documents_, settings_};
    SteeringController steering_{state_, feedback_, state_.input, documents_,
                                 play_,  editor_,   settings_};
    SwitchScanner scanner_{state_, feedback_, state_.switch_options, steering_, clocks_.steady};
    KeyHelpController key_help_{state_, feedback_, state_.is_key_help_on};
    RoomUpdateController room_updates_{state_,     feedback_,  ui_,     room_,
                                       documents_, run_clock_, replay_, clocks_.steady};
    GalleryController gallery_{state_, feedback_,  state_.gallery, tasks_, ui_,
                               ui_,    documents_, settings_,      room_};
    ShareController sharing_{state_, feedback_,  tasks_,     ui_,
                             ui_,    documents_, generator_, settings_};

    /// Above zero inside respond(). A call from the window then comes from a dialog's event loop.
    int depth_ = 0;
    bool missed_wake_ = false;
    /// An intent that waits for a dialog to close, and the revision of the document when it came.
    std::optional<std::pair<Intent, std::uint64_t>> deferred_;
    std::optional<Action> last_action_;
    std::optional<std::pair<Action, Millis>> last_press_;
};

}  // namespace smartmaze
