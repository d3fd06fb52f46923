#pragma once

#include "app/control/play/asking.hpp"
#include "app/control/play/judging.hpp"
#include "app/control/play/pacing.hpp"
#include "app/control/play/replaying.hpp"
#include "app/control/play/tutorial.hpp"
#include "app/control/steering/helm.hpp"
#include "app/control/steering/scanner.hpp"
#include "app/control/together/browsing.hpp"
#include "app/control/together/contesting.hpp"
#include "app/control/together/following.hpp"
#include "app/control/together/sharing.hpp"
#include "app/control/tuning.hpp"
#include "app/control/workshop/autosaving.hpp"
#include "app/control/workshop/decorating.hpp"
#include "app/control/workshop/filing.hpp"
#include "app/control/workshop/making.hpp"

namespace smartmaze {

/// The state that a game begins with, before it has read its settings.
State first_state();

/// Hands each intent to its controller, lets them all settle, and presents one reply.
class Game {
public:
    Game(State& state, Presenter& presenter, const std::string& data_folder, const Clocks& clocks);

    /// Once the window is there. It opens the file, or else what was open last, or else a new maze.
    void start(const std::optional<std::string>& file);
    void handle(const Intent& intent);

    /// The time asked for by Presenter::wake_in() has passed, or a room has news.
    void wake();
    /// A dialog is about to open.
    void interrupt();

    bool may_quit();

private:
    void respond(const std::function<void()>& deed, bool is_players_doing = true);
    void greet();
    void settle();
    void schedule();

    void on(Action action);
    void on(KeyPress press);
    void on(const SetSetting& change);
    void on(NextChoice next);
    void on(Revisit which);
    void on(const Click& click);
    void on(ReturnToMaze);
    void on(const Browse& wish) { browsing_.browse(wish); }
    void on(const Go& go) { helm_.go(go.direction, std::nullopt); }
    void on(const SetKeys& keys) { state_.settings.keymap = keys.keymap; }
    void on(const SetSystemTheme& system) { state_.system_theme = system.theme; }
    void on(const TypeColour& typed) { tuning_.type_colour(typed); }
    void on(const TypeSeed& typed) { making_.type_seed(typed); }
    void on(const SetMover& choice) { helm_.set_mover(choice.mover); }
    void on(const Place& place) { drawing_.place(place.what, place.point); }
    void on(const DragPen& drag) { drawing_.drag(drag); }
    void on(const OpenFile& file) { filing_.open(file.path); }

    /// Goes to the mode that an action belongs to, if the game is in the other.
    void enter_mode_for(Action action);
    void confirm();
    void choose_mode(Mode mode);
    void open_records();

    State& state_;
    Presenter& presenter_;
    Desk desk_;
    Tuning tuning_;
    Meeting meeting_;
    Contesting contesting_{desk_, meeting_};
    Playing playing_{desk_, [this](const Move& move) { return contesting_.allows(move); }};
    Drawing drawing_{desk_};
    Helm helm_{desk_, playing_, drawing_};
    Asking asking_{desk_};
    Making making_{desk_};
    Filing filing_{desk_, making_};
    Sharing sharing_{desk_, making_};
    Browsing browsing_{desk_, meeting_};
    Pacing pacing_{desk_};
    RecordStore records_;
    Judging judging_{desk_, records_};
    Replaying replaying_{desk_, playing_, records_};
    Following following_{desk_, meeting_, replaying_};
    Autosaving autosaving_;
    Decorating decorating_{desk_};
    Scanner scanner_{desk_};
    Tutorial tutorial_{desk_};

    int depth_ = 0;  ///< Above zero while an intent is being handled, as when its dialog is open.
    bool missed_wake_ = false;
    std::optional<Action> last_action_;
    std::optional<std::pair<Action, Millis>> last_press_;
};

}  // namespace smartmaze
