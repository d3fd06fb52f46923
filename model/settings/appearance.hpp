#pragma once

#include <map>

#include "model/settings/theme.hpp"

namespace smartmaze {

enum class Style {
    walls,
    flowing,  ///< The passages are drawn, as winding ribbons, and not the walls.
};

/// How a maze is drawn.
struct Appearance {
    Palette palette = palette_of(Theme::light);
    int wall_thickness = spec_of(Setting::wall_thickness).initial;
    int cell_size = spec_of(Setting::cell_size).initial;
    Style style = Style::walls;
    /// For high contrast: figures take only the colours of the walls and the background.
    bool has_two_colours = false;

    /// A theme with the chosen colours and sizes laid over it.
    static Appearance of(const Palette& theme, const std::map<Setting, int>& chosen);

    /// The wall's share of a cell. Past a half there would be no room to walk.
    double wall_share() const;

    friend bool operator==(const Appearance&, const Appearance&) = default;
};

}  // namespace smartmaze
