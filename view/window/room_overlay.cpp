#include "view/window/room_overlay.hpp"

#include <wx/control.h>
#include <wx/dc.h>
#include <cmath>
#include <numbers>
#include "view/canvas/marker_painter.hpp"
#include "view/text/class_text.hpp"
#include "view/text/labels.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

namespace {

wxColour to_wx_colour(Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

void use_font(wxDC& dc, int pixels, bool is_bold, Colour colour) {
    dc.SetFont(wxFontInfo{wxSize{0, std::max(pixels, 6)}}.Family(wxFONTFAMILY_SWISS).Bold(is_bold));
    dc.SetTextForeground(to_wx_colour(colour));
}

/// One line in the middle of a box, made smaller if it is too wide.
void paint_centred(wxDC& dc, const std::string& text, wxRect box, bool is_bold, Colour colour) {
    const int pixels = box.height * 3 / 4;
    use_font(dc, pixels, is_bold, colour);
    const int width = dc.GetTextExtent(wx(text)).x;
    if (width > box.width) use_font(dc, pixels * box.width / width, is_bold, colour);

    const wxSize size = dc.GetTextExtent(wx(text));
    dc.DrawText(wx(text), box.x + (box.width - size.x) / 2, box.y + (box.height - size.y) / 2);
}

void paint_badge(wxDC& dc, wxPoint centre, int radius, std::size_t number, Colour colour,
                 const Palette& palette) {
    dc.SetPen(wxPen{to_wx_colour(palette.background)});
    dc.SetBrush(wxBrush{to_wx_colour(colour)});
    dc.DrawCircle(centre, radius);

    const bool takes_white = contrast(colour, Colour::of(0xFFFFFF)) >= 4.5;
    const wxSize half{radius * 7 / 8, radius * 7 / 8};
    paint_centred(dc, std::to_string(number), {centre - half, half * 2}, true,
                  Colour::of(takes_white ? 0xFFFFFF : 0));
}

/// A tall line has its detail under the name, and a low one beside it.
void paint_board_line(wxDC& dc, const BoardText::Line& line, wxRect box, const Palette& palette) {
    constexpr int least_for_two_rows = 34;
    const int radius = box.height * 2 / 5;
    const int gap = box.height / 4;
    const int left = box.x + 2 * radius + gap;
    const int middle = box.y + box.height / 2;
    paint_badge(dc, {box.x + radius, middle}, radius, line.number,
                rival_colour(palette, Rival::colour_of(line.id)), palette);

    const bool is_tall = box.height >= least_for_two_rows;
    const bool has_two_rows = is_tall && !line.detail.empty();
    use_font(dc, is_tall ? box.height / 3 : box.height / 2, false, palette.wall);
    const int beside = is_tall ? 0 : dc.GetTextExtent(wx(line.detail)).x + gap;

    use_font(dc, is_tall ? box.height * 9 / 20 : box.height * 3 / 5, line.is_present, palette.wall);
    const wxString name = wxControl::Ellipsize(
        wx(line.is_present ? line.name : '(' + line.name + ')'), dc, wxELLIPSIZE_END,
        std::max(1, box.GetRight() - left - beside - gap), wxELLIPSIZE_FLAGS_NONE);
    const wxSize name_size = dc.GetTextExtent(name);
    dc.DrawText(name, left, (has_two_rows ? middle - box.height / 5 : middle) - name_size.y / 2);

    use_font(dc, is_tall ? box.height / 3 : box.height / 2, false, palette.wall);
    const int half = dc.GetTextExtent(wx(line.detail)).y / 2;
    dc.DrawText(wx(line.detail), has_two_rows ? wxPoint{left, middle + box.height / 4 - half}
                                              : wxPoint{left + name_size.x + gap, middle - half});
}

/// The nearest place to a cell where a badge is on the map and covers none of the others.
wxPoint free_place_near(wxPoint cell, int radius, wxRect map, std::span<const wxPoint> taken) {
    constexpr int most_tries = 600;
    const double golden_angle = std::numbers::pi * (3 - std::sqrt(5.0));
    if (!map.Contains(cell)) return cell;

    for (int i = 0; i < most_tries; ++i) {
        const double distance = radius * 0.6 * std::sqrt(i);
        const wxPoint place =
            cell + wxPoint{static_cast<int>(distance * std::cos(i * golden_angle)),
                           static_cast<int>(distance * std::sin(i * golden_angle))};
        const auto overlaps = [&](wxPoint other) {
            return std::hypot(other.x - place.x, other.y - place.y) < radius * 1.8;
        };
        if (wxRect{map}.Deflate(radius).Contains(place) && std::ranges::none_of(taken, overlaps))
            return place;
    }
    return cell;
}

/// A player must still see the walls and their own walker, so these are small, and one to a cell.
void paint_numbers_for_player(wxDC& dc, const GameState& state, const PointOf& point_of,
                              int cell_size) {
    constexpr int least_cell = 24;
    const Palette palette = state.appearance().palette;
    for (const Rival rival : state.rivals()) {
        if (cell_size < least_cell || rival.cell == state.focus() || rival.is_hunter) continue;
        paint_badge(dc, point_of(state.maze().grid.centre(rival.cell)), std::max(cell_size / 4, 8),
                    rival.number, rival_colour(palette, rival.colour), palette);
    }
}

/// Every number shows. One that has had to stand aside has a line to its cell.
void paint_numbers_for_watcher(wxDC& dc, const GameState& state, const PointOf& point_of,
                               int cell_size, wxRect map) {
    const int radius = std::clamp(cell_size / 3, 11, 16);
    const Palette palette = state.appearance().palette;
    const std::vector<Rival> rivals = state.rivals();
    std::vector<wxPoint> places;
    for (const Rival rival : rivals) {
        const wxPoint cell = point_of(state.maze().grid.centre(rival.cell));
        places.push_back(free_place_near(cell, radius, map, places));
        dc.SetPen(wxPen{to_wx_colour(rival_colour(palette, rival.colour)), 2});
        dc.DrawLine(cell, places.back());
    }
    for (std::size_t i = 0; i < rivals.size(); ++i)
        paint_badge(dc, places[i], radius, rivals[i].number,
                    rival_colour(palette, rivals[i].colour), palette);
}

}  // namespace

wxRect board_area(const GameState& state, wxSize panel) {
    if (!state.shows_projector_view()) return {};
    const bool needs_map = state.shows_round() || state.shows_console();
    const int width = needs_map ? panel.x / 2 : panel.x;
    return {panel.x - width, 0, width, panel.y};
}

void paint_board(wxDC& dc, const GameState& state, wxRect area) {
    const Palette palette = state.appearance().palette;
    const BoardText board = board_text(*state.room_session);
    dc.SetPen(*wxTRANSPARENT_PEN);
    dc.SetBrush(wxBrush{to_wx_colour(palette.background)});
    dc.DrawRectangle(area);
    area.Deflate(area.height / 50);

    const bool is_wide = area.width > area.height * 3 / 2;
    const int code_height = area.height / (is_wide ? 4 : 8);
    const int subtitle_height = area.height / 15;
    paint_centred(dc, board.code, {area.x, area.y, area.width, code_height}, true, palette.wall);
    paint_centred(dc, board.subtitle, {area.x, area.y + code_height, area.width, subtitle_height},
                  false, palette.wall);

    const auto count = static_cast<int>(board.lines.size());
    const int columns =
        is_wide ? 4 : std::clamp((count + 9) / 10, 1, area.width > area.height ? 3 : 2);
    const int rows = std::max((count + columns - 1) / columns, is_wide ? 6 : 10);
    const int top = area.y + code_height + subtitle_height * 5 / 4;
    const wxSize line{area.width / columns,
                      std::min((area.GetBottom() - top) / rows, area.width / columns / 5)};
    for (int i = 0; const BoardText::Line& each : board.lines) {
        const wxPoint place =
            is_wide ? wxPoint{i % columns, i / columns} : wxPoint{i / rows, i % rows};
        paint_board_line(dc, each, {{area.x + place.x * line.x, top + place.y * line.y}, line},
                         palette);
        ++i;
    }
}

void paint_rival_numbers(wxDC& dc, const GameState& state, const PointOf& point_of, wxRect map) {
    if (state.is_first_person() && !state.hides_map()) return;
    const int cell_size = point_of({1, 0}).x - point_of({}).x;
    state.room_session->is_leader() ? paint_numbers_for_watcher(dc, state, point_of, cell_size, map)
                                    : paint_numbers_for_player(dc, state, point_of, cell_size);
}

void paint_hidden_map_notice(wxDC& dc, const GameState& state, wxRect area) {
    const Colour ink = state.appearance().palette.wall;
    const auto key = [&](Action action) { return key_for(action, state.settings().keymap); };
    const int line = area.height / 8;
    area.Deflate(area.width / 20, 0);
    paint_centred(dc, "♪ " + tr("By sound only"), {area.x, line * 3, area.width, line}, true, ink);
    paint_centred(dc,
                  tr("Listen for the open ways. {0}: the goal's beacon. {1}: sonar.",
                     key(Action::beacon), key(Action::sonar)),
                  {area.x, line * 17 / 4, area.width, line / 2}, false, ink);
}

}  // namespace smartmaze
