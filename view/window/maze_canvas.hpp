#pragma once

#include <wx/panel.h>
#include <wx/timer.h>

#include "view/canvas/camera.hpp"
#include "view/canvas/pointer.hpp"

namespace smartmaze {

/// The maze on a double-buffered panel. It follows the player and reports the mouse.
class MazeCanvas : public wxPanel {
public:
    MazeCanvas(wxWindow* parent, const State& state, Report report);

    void refresh();
    void zoom(double factor);
    void show_whole();

    /// Where a place in the maze is, in the panel's coordinates.
    wxPoint point_of(Position in_maze) const;

private:
    using Time = std::chrono::steady_clock;

    void bind_mouse();
    void on_drag(const wxMouseEvent& event);
    void on_release();
    void paint();

    void glide_to(Cell cell);
    void animate();
    bool is_motion_reduced() const;
    void update_caret();
    Position pixel_of(wxPoint point) const;

    const State& state_;
    Report report_;
    Camera camera_;

    std::optional<std::pair<std::uint64_t, Cell>> target_;
    Position shown_;
    Position glide_from_;
    Time::time_point glide_began_;
    wxTimer glide_timer_;

    struct Press {
        wxPoint at;
        bool is_drag = false;
        std::optional<PenDrag> pen{};
    };
    std::optional<Press> press_;
};

}  // namespace smartmaze
