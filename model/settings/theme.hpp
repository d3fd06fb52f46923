#pragma once

#include <optional>

#include "model/settings/colour.hpp"
#include "model/settings/setting.hpp"

namespace smartmaze {

enum class Theme { system, light, dark, high_contrast, colour_blind };

struct Palette {
    Colour background;
    Colour wall;
    Colour trail;
    Colour start;
    Colour goal;
    friend bool operator==(const Palette&, const Palette&) = default;
};

/// What the desktop asks for.
struct SystemTheme {
    Theme theme = Theme::light;
    std::optional<Palette> high_contrast_colours{};  ///< The user's own, while that mode is on.

    friend bool operator==(const SystemTheme&, const SystemTheme&) = default;
};

/// The setting that overrides each of a theme's colours.
struct PaletteSlot {
    Setting setting;
    Colour Palette::*colour;
};

inline constexpr std::array palette_slots{
    PaletteSlot{Setting::background_colour, &Palette::background},
    PaletteSlot{Setting::wall_colour, &Palette::wall},
    PaletteSlot{Setting::trail_colour, &Palette::trail},
    PaletteSlot{Setting::start_colour, &Palette::start},
    PaletteSlot{Setting::goal_colour, &Palette::goal},
};

/// Theme::system gives the light palette.
Palette palette_of(Theme theme);

/// The colours that have too little contrast with the background.
std::vector<PaletteSlot> low_contrast_colours(const Palette& palette);

}  // namespace smartmaze
