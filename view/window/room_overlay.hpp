#pragma once

#include <wx/gdicmn.h>
#include <functional>
#include "model/state/game_state.hpp"

class wxDC;

/// What the maze panel shows of a room. It is all words and numbers, and a raster has no fonts.
namespace smartmaze {

/// The part of a panel of this size that the projector's board takes. Empty if it is not shown.
wxRect board_area(const GameState& state, wxSize panel);

/// The room's code and all its names, as large as they fit.
void paint_board(wxDC& dc, const GameState& state, wxRect area);

/// From a place in the maze to the panel's coordinates.
using PointOf = std::function<wxPoint(Position)>;

/// Each rival's number, over the map.
void paint_rival_numbers(wxDC& dc, const GameState& state, const PointOf& point_of, wxRect map);

/// What stands in place of the map in a round by sound only.
void paint_hidden_map_notice(wxDC& dc, const GameState& state, wxRect area);

}  // namespace smartmaze
