#include "view/window/maze_canvas.hpp"

#include <wx/dcclient.h>
#include <wx/image.h>

#include <cmath>

#include "model/edit/pen_tools.hpp"
#include "view/platform/platform.hpp"
#include "view/steady_time.hpp"
#include "view/text/grid_text.hpp"
#include "view/text/labels.hpp"
#include "view/text/translate.hpp"
#include "view/window/room_overlay.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

std::string help_for(const GameState& state) {
    const auto key = [&](Action action) { return key_for(action, state.settings().keymap); };
    if (state.drawing()) {
        return tr(
            "{0} lowers and lifts the pen. Or drag a route, or click a wall. {1} returns to play.",
            key(Action::confirm), key(Action::draw));
    }
    if (state.shows_projector_view()) return label_of(Action::projector).help;
    if (state.scanning()) return tr("The exits are offered in turn. Pick one with your switch.");

    std::string moving = describe_arrows(state.maze().grid.shape());
    if (moving.empty() || state.settings().get<bool>(Setting::screen_arrows))
        moving = tr("The arrows walk to the goal.");
    if (state.is_first_person()) {
        moving = sentences({label_of(Action::first_person).help,
                            tr("{0} returns to the map.", key(Action::first_person))});
    }
    if (state.is_in_round())
        return sentences(
            {moving,
             tr("{0}: where am I. {1}: how far to go. {2}: beacon. {3}: back to a junction.",
                key(Action::where), key(Action::rivals), key(Action::beacon),
                key(Action::last_junction))});
    return sentences(
        {moving,
         tr("{0}: where am I. {1}: hint. {2}: beacon. {3}: untried exits. {4}: jump back "
            "to one. {5}: controls.",
            key(Action::where), key(Action::hint), key(Action::beacon), key(Action::untried),
            key(Action::last_junction), key(Action::switch_pane)),
         state.maze().pieces.empty() ? ""
                                     : tr("{0}: where the pieces are.", key(Action::where_pieces)),
         tr("{0}: what each key does.", key(Action::key_help))});
}

}  // namespace

MazeCanvas::MazeCanvas(wxWindow* parent, const GameState& state, IntentHandler report)
    : state_{state}, report_{std::move(report)} {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE);
    SetDoubleBuffered(true);
    SetMinSize(FromDIP(wxSize{100, 100}));  // or it would insist on whatever size it once had
    detach_input_method(this);

    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
    Bind(wxEVT_SIZE, [this](wxSizeEvent&) {
        must_follow_ = true;
        refresh();
    });
    for (const auto& type : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS}) {
        Bind(type, [this](wxFocusEvent&) {
            Refresh(false);
            CallAfter(&MazeCanvas::refresh);
        });
    }
    frame_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { animate(); });
    bind_mouse();
}

void MazeCanvas::refresh() {
    // It has no tooltip, which would cover the maze.
    SetName(wx(tr("Maze")));
    SetHelpText(wx(help_for(state_)));

    // What is painted over the map must also go when the room or the board does.
    const wxRect board = board_area(state_, GetClientSize());
    if (std::exchange(board_, board) != board) Refresh(false);
    if (!board.IsEmpty()) RefreshRect(board, false);

    const wxSize size = map_size();
    const double scale_before = camera_.placement().scale;
    camera_.set_viewport({state_.maze().grid.extent(),
                          pixel_of({std::max(size.x, 1), std::max(size.y, 1)}), state_.appearance(),
                          state_.settings().get<bool>(Setting::fit), GetDPIScaleFactor()});
    must_follow_ |= camera_.placement().scale != scale_before;
    must_follow_ |= animation_.follow(state_, steady_time(), is_motion_reduced());
    animate();
}

void MazeCanvas::zoom(double factor) {
    camera_.zoom(factor, camera_.placement()(pose_.focus));
    camera_.follow(pose_.focus);
}

void MazeCanvas::pan(Position pixels) {
    camera_.pan(pixels);
    update_screen();
}

void MazeCanvas::show_whole() {
    camera_.show_whole();
}

wxPoint MazeCanvas::point_of(Position in_maze) const {
    const Position pixel = camera_.placement()(in_maze) * (1 / GetContentScaleFactor());
    return {static_cast<int>(pixel.x), static_cast<int>(pixel.y)};
}

void MazeCanvas::bind_mouse() {
    const auto on_press = [this](wxMouseEvent& event) {
        SetFocus();
        press_ = Press{event.GetPosition()};
        if (!state_.drawing() || !event.LeftIsDown()) return;
        const bool along_walls = state_.settings().get<Tool>(Setting::tool) == Tool::wall;
        press_->pen.emplace(state_.maze().grid, camera_.placement().in_maze(pixel_of(press_->at)),
                            along_walls);
    };
    for (const auto& type :
         {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_RIGHT_DOWN, wxEVT_MIDDLE_DOWN}) {
        Bind(type, on_press);
    }
    Bind(wxEVT_RIGHT_UP, [this](wxMouseEvent&) { on_release(true); });
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) { on_drag(event); });
    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent&) { on_release(false); });
    Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) {
        if (state_.is_first_person()) return;

        const double notches = 1.0 * event.GetWheelRotation() / event.GetWheelDelta();
        camera_.zoom(std::pow(1.25, notches), pixel_of(event.GetPosition()));
        report_(SetSetting{Setting::fit, 0});
    });
}

void MazeCanvas::on_drag(const wxMouseEvent& event) {
    // A key may have changed the maze or the mode in mid-drag.
    const bool is_stale =
        press_ && press_->pen && (!state_.drawing() || press_->pen->grid() != state_.maze().grid);
    if (!event.Dragging() || is_stale) press_.reset();
    if (!press_) return;

    // A hand that shakes a little still clicks.
    const wxPoint moved = event.GetPosition() - press_->at;
    press_->is_drag |= std::hypot(moved.x, moved.y) > FromDIP(6);
    if (!press_->is_drag) return;

    if (press_->pen) {
        const Position place = camera_.placement().in_maze(pixel_of(event.GetPosition()));
        for (const DragPen& drag : press_->pen->move_to(place)) report_(drag);
    } else {
        pan(pixel_of(moved));
        press_->at = event.GetPosition();
    }
}

void MazeCanvas::on_release(bool is_right_button) {
    const auto press = std::exchange(press_, std::nullopt);
    if (!press || press->is_drag || board_area(state_, GetClientSize()).Contains(press->at)) return;
    if (state_.is_first_person()) {
        const wxSize size = GetClientSize();
        const Action middle = press->at.y < size.y * 3 / 4 ? Action::up : Action::down;
        return report_(press->at.x < size.x / 3       ? Action::left
                       : press->at.x > size.x * 2 / 3 ? Action::right
                                                      : middle);
    }

    const Position place = camera_.placement().in_maze(pixel_of(press->at));
    const Grid& grid = state_.maze().grid;
    if (const auto click = is_right_button ? click_on_stairs(grid, place) : click_at(grid, place))
        report_(*click);
}

void MazeCanvas::paint() {
    wxPaintDC dc{this};
    if (!std::exchange(has_painted_, true)) update_screen();

    const wxRect due = GetUpdateRegion().GetBox();
    show_raster(dc, frame_buffer_.picture(), {}, due);
    if (const auto& minimap = frame_buffer_.minimap())
        show_raster(dc, minimap->map, {minimap->x, minimap->y}, due);

    if (state_.lab && state_.lab->program() != nullptr) paint_cell_texts(dc);
    if (state_.room_session) paint_room(dc);

    // Only once this frame is out, so that however slow frames are, keys get their turn.
    constexpr int frame_ms = 10;
    if (is_moving_) CallAfter([this] { frame_timer_.StartOnce(frame_ms); });
    if (!HasFocus()) return;

    const Colour ring = state_.appearance().palette.start;
    dc.SetPen(wxPen{wxColour{ring.red, ring.green, ring.blue}, FromDIP(2)});
    dc.SetBrush(*wxTRANSPARENT_BRUSH);
    dc.DrawRectangle(wxRect{GetClientSize()}.Deflate(1));
}

void MazeCanvas::paint_cell_texts(wxDC& dc) const {
    constexpr int least_readable_cell = 20;
    const int cell_size = point_of({1, 0}).x - point_of({}).x;
    if (cell_size < least_readable_cell) return;

    const LabState& lab = state_.lab.value();
    const Grid& grid = state_.maze().grid;
    const Colour ink = state_.appearance().palette.wall;
    dc.SetTextForeground({ink.red, ink.green, ink.blue});
    dc.SetFont(wxFontInfo{wxSize{0, cell_size * 3 / 10}}.Family(wxFONTFAMILY_TELETYPE));
    grid.for_each_cell_in(
        area_in_view(frame_buffer_.picture(), camera_.placement()), [&](Cell cell) {
            const std::uint32_t number = lab.picture.get(TracePicture::Layer::text, cell);
            if (number == 0) return;
            wxString text = wx(lab.trace.texts.at(number - 1));
            if (text.size() > 5) text.insert(5, "\n");
            dc.DrawLabel(text,
                         wxRect{point_of(grid.centre(cell) - Position{0.5, 0.5}),
                                wxSize{cell_size, cell_size}},
                         wxALIGN_CENTRE);
        });
}

void MazeCanvas::paint_room(wxDC& dc) const {
    if (state_.hides_map() && state_.is_in_round())
        paint_hidden_map_notice(dc, state_, wxRect{map_size()});
    paint_rival_numbers(
        dc, state_, [this](Position place) { return point_of(place); }, wxRect{map_size()});
    if (state_.shows_projector_view()) paint_board(dc, state_, board_area(state_, GetClientSize()));
}

wxSize MazeCanvas::map_size() const {
    const wxSize panel = GetClientSize();
    const int beside = panel.x - board_area(state_, panel).width;
    return {beside > 0 ? beside : panel.x, panel.y};
}

void MazeCanvas::update_screen() {
    // Before it is first shown, it goes through several sizes that nobody sees.
    const wxSize size = ToPhys(map_size());
    if (!has_painted_ || size.x < 1 || size.y < 1) return;
    invalidate(frame_buffer_.update(state_, camera_, pose_, size.x, size.y));

    // In the same frame as the walker, it would have all that lies between them painted too.
    if (!std::exchange(is_minimap_due_, true)) CallAfter(&MazeCanvas::update_minimap);
}

void MazeCanvas::update_minimap() {
    const auto mark_minimap = [this] {
        if (const auto& inset = frame_buffer_.minimap())
            invalidate({inset->x, inset->y, inset->map.width(), inset->map.height()});
    };

    is_minimap_due_ = false;
    mark_minimap();
    frame_buffer_.update_minimap(state_, camera_, pose_);
    mark_minimap();
}

void MazeCanvas::invalidate(PixelRect patch) {
    wxRect area{FromPhys(wxPoint{patch.x, patch.y}), FromPhys(wxSize{patch.width, patch.height})};
    RefreshRect(area.Inflate(1), false);
}

void MazeCanvas::animate() {
    const Millis time = steady_time();
    const Position before = std::exchange(pose_, animation_.pose(time)).focus;
    is_moving_ = animation_.is_running(time);
    frame_timer_.Stop();

    const bool is_drawing_by_hand = press_ && press_->pen;
    if ((std::exchange(must_follow_, false) || before != pose_.focus) && !is_drawing_by_hand)
        camera_.follow(pose_.focus);
    update_caret();
    update_screen();
}

bool MazeCanvas::is_motion_reduced() const {
    const auto motion = state_.settings().get<Motion>(Setting::motion);
    return motion == Motion::system ? system_reduces_motion() : motion == Motion::reduced;
}

void MazeCanvas::update_caret() {
    const wxRect cell{point_of(pose_.focus - Position{0.5, 0.5}),
                      point_of(pose_.focus + Position{0.5, 0.5})};
    place_caret(this, HasFocus() ? std::optional{cell} : std::nullopt);
}

Position MazeCanvas::pixel_of(wxPoint point) const {
    return Position{static_cast<double>(point.x), static_cast<double>(point.y)} *
           GetContentScaleFactor();
}

}  // namespace smartmaze
