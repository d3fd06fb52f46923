#pragma once

#include <wx/panel.h>
#include <wx/timer.h>

#include "view/canvas/animation.hpp"
#include "view/canvas/camera.hpp"
#include "view/canvas/frame_buffer.hpp"
#include "view/canvas/mouse_input.hpp"

namespace smartmaze {

/// The maze on a double-buffered panel. It follows the player and reports the mouse.
class MazeCanvas : public wxPanel {
public:
    MazeCanvas(wxWindow* parent, const GameState& state, IntentHandler report);

    void refresh();
    void zoom(double factor);
    void pan(Position pixels);
    void show_whole();

    /// Where a place in the maze is, in the panel's coordinates.
    wxPoint point_of(Position in_maze) const;

private:
    void bind_mouse();
    void on_drag(const wxMouseEvent& event);
    void on_release(bool is_right_button);
    void paint();
    /// What a program has written in the cells. A raster has no fonts.
    void paint_cell_texts(wxDC& dc) const;
    void paint_room(wxDC& dc) const;
    /// The panel without any part that the projector's board takes.
    wxSize map_size() const;
    void update_screen();
    void update_minimap();
    void invalidate(PixelRect patch);

    void animate();
    bool is_motion_reduced() const;
    void update_caret();
    Position pixel_of(wxPoint point) const;

    const GameState& state_;
    IntentHandler report_;
    Camera camera_;

    bool must_follow_ = true;  ///< The camera must move to the player, even one who has not moved.
    bool is_moving_ = false;
    bool has_painted_ = false;
    bool is_minimap_due_ = false;
    wxRect board_;
    FrameBuffer frame_buffer_;
    Animation animation_;
    Pose pose_;
    wxTimer frame_timer_;

    struct Press {
        wxPoint at;
        bool is_drag = false;
        std::optional<PenDrag> pen{};
    };
    std::optional<Press> press_;
};

}  // namespace smartmaze
