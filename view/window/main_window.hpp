#pragma once

#include <wx/frame.h>
#include <wx/timer.h>

#include "view/presenter.hpp"
#include "view/sound/mixer.hpp"
#include "view/speech/announcer.hpp"
#include "view/window/gamepad_input.hpp"

namespace smartmaze {

class Banner;
class SidePanel;
class Keypad;
class LabPanel;
class MazeCanvas;
class MenuBar;
class WrappingLabel;

/// The game's window: it lays out the parts, keeps them up to date, and reports keys.
class MainWindow : public wxFrame {
public:
    /// The window's callbacks. They may be called from the first refresh() on.
    struct Callbacks {
        IntentHandler report;
        std::function<void()> wake;
        std::function<bool()> may_quit;
        std::function<std::optional<Action>(const Key&, bool in_maze)> action_for_key;
        std::function<bool(const Intent&)> is_allowed;
        std::vector<MenuItem> menu_items;
    };

    MainWindow(const GameState& state, Callbacks callbacks);
    ~MainWindow() override;

    /// Sounds them and rumbles, and brings the continuous sounds up to date.
    void play(const Sounds& sounds);
    void refresh();
    void present(const Reply& reply);
    /// Speaks it without a caption, for a dialog that shows the words itself.
    void announce(const std::string& text) { announcer_->announce(text); }
    void wake_in(std::optional<Millis> delay);

    void wake_now() const;
    void focus_maze();
    void switch_pane();

    /// Lets the keys for "What is this" and the voice work in a dialog, and has its message spoken.
    void on_dialog_opening(wxWindow* dialog);
    /// A menu or a dialog has closed, and the focus is on its way back.
    void expect_focus();

    MazeCanvas& canvas() { return *canvas_; }

    /// The latest of our dialogs that is open, or else this window: the parent for another.
    wxWindow* topmost();

    /// Reports an intent once the control that caused it has finished with its event.
    IntentHandler report_later();

private:
    /// What the controls and the menus were built for. When it changes they are built again.
    struct Build {
        Language language;
        int text_percent;
        friend bool operator==(const Build&, const Build&) = default;
    };

    /// Like report_later(), but after a click it gives the arrow keys back to the maze.
    IntentHandler report_from_control();
    void report_now(const Intent& intent);
    bool is_mouse_in_use() const;

    Build wanted_build() const;
    bool menus_are_current() const;
    void rebuild();
    void build_controls();
    void build_menus();
    void bind_events();
    void on_key(wxKeyEvent& event);
    /// False if the key means nothing there.
    bool press(const Key& key, bool in_maze);
    void caption_sounds(const Sounds& sounds);
    void update_title();

    const GameState& state_;
    Callbacks callbacks_;

    wxWindow* root_;
    MazeCanvas* canvas_;
    WrappingLabel* caption_;
    WrappingLabel* sound_caption_;
    Banner* banner_ = nullptr;
    Keypad* keypad_ = nullptr;
    SidePanel* side_panel_ = nullptr;
    LabPanel* lab_panel_ = nullptr;
    MenuBar* menus_ = nullptr;
    bool is_on_screen_ = false;
    bool is_closing_ = false;
    std::optional<wxPoint> pointer_at_key_;  ///< When a key last worked the controls.
    std::optional<Build> built_;
    Settings menus_built_for_;

    SelfVoicing voice_;
    std::unique_ptr<Announcer> announcer_;
    Mixer mixer_;
    GamepadInput gamepad_;
    wxTimer wake_timer_;
    wxTimer quiet_timer_;
};

}  // namespace smartmaze
