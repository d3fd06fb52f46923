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

void paint_board_line(wxDC& dc, const BoardText::Line& line, wxRect box, const Palette& palette) {
    const int radius = box.height * 9 / 20;
    const int gap = box.height / 4;
    const int middle = box.y + box.height / 2;
    paint_badge(dc, {box.x + radius, middle}, radius, line.number,
                rival_colour(palette, Rival::colour_of(line.id)), palette);

    use_font(dc, box.height * 9 / 20, false, palette.wall);
    const wxSize detail = dc.GetTextExtent(wx(line.detail));
    dc.DrawText(wx(line.detail), box.GetRight() - gap - detail.x, middle - detail.y / 2);

    use_font(dc, box.height * 3 / 5, line.is_present, palette.wall);
    const int left = box.x + 2 * radius + gap;
    const wxString name = wxControl::Ellipsize(
        wx(line.is_present ? line.name : '(' + line.name + ')'), dc, wxELLIPSIZE_END,
        std::max(1, box.GetRight() - left - detail.x - 2 * gap), wxELLIPSIZE_FLAGS_NONE);
    dc.DrawText(name, left, middle - dc.GetTextExtent(name).y / 2);
}

/// The first is in the middle, and the rest are on a spiral like a sunflower's seeds.
wxPoint place_in_crowd(std::size_t index, int radius) {
    const double angle = static_cast<double>(index) * std::numbers::pi * (3 - std::sqrt(5.0));
    const double distance = radius * 1.25 * std::sqrt(static_cast<double>(index));
    return {static_cast<int>(distance * std::cos(angle)),
            static_cast<int>(distance * std::sin(angle))};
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
    const int code_height = area.height / (is_wide ? 3 : 7);
    const int subtitle_height = area.height / 14;
    paint_centred(dc, board.code, {area.x, area.y, area.width, code_height}, true, palette.wall);
    paint_centred(dc, board.subtitle, {area.x, area.y + code_height, area.width, subtitle_height},
                  false, palette.wall);

    const auto count = static_cast<int>(board.lines.size());
    const int columns = is_wide ? 4 : count > 10 ? 2 : 1;
    const int rows = std::max((count + columns - 1) / columns, is_wide ? 6 : 10);
    const int top = area.y + code_height + subtitle_height * 5 / 4;
    const wxSize line{area.width / columns,
                      std::min((area.GetBottom() - top) / rows, area.width / columns / 7)};
    for (int i = 0; const BoardText::Line& each : board.lines) {
        const wxPoint place =
            is_wide ? wxPoint{i % columns, i / columns} : wxPoint{i / rows, i % rows};
        paint_board_line(dc, each, {{area.x + place.x * line.x, top + place.y * line.y}, line},
                         palette);
        ++i;
    }
}

void paint_rival_numbers(wxDC& dc, const GameState& state,
                         const std::function<wxPoint(Position)>& point_of) {
    constexpr int least_cell_for_players = 24;
    const int cell_size = point_of({1, 0}).x - point_of({}).x;
    if (state.is_first_person() || (state.is_in_round() && cell_size < least_cell_for_players))
        return;

    // A player must still see the walls and their own walker.
    const bool is_playing = state.is_in_round();
    const int radius =
        is_playing ? std::max(cell_size / 4, 8) : std::clamp(cell_size * 2 / 5, 12, 22);
    const Palette palette = state.appearance().palette;
    std::map<Cell, std::size_t> crowds;
    for (const Rival rival : state.rivals()) {
        const std::size_t index = crowds[rival.cell]++;
        if (is_playing && (index > 0 || rival.cell == state.focus() || rival.is_hunter)) continue;
        paint_badge(dc,
                    point_of(state.maze().grid.centre(rival.cell)) + place_in_crowd(index, radius),
                    radius, rival.number, rival_colour(palette, rival.colour), palette);
    }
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
