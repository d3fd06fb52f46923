#include "model/settings/appearance.hpp"

#include <algorithm>

namespace smartmaze {

Appearance Appearance::of(const Palette& theme, const std::map<Setting, int>& chosen) {
    const auto value_of = [&](Setting setting) {
        return chosen.contains(setting) ? chosen.at(setting) : spec_of(setting).initial;
    };

    Appearance appearance{theme, value_of(Setting::wall_thickness), value_of(Setting::cell_size),
                          value_of(Setting::flowing) != 0 ? Style::flowing : Style::walls};
    for (const auto [setting, colour] : palette_slots) {
        if (value_of(setting) != theme_colour)
            appearance.palette.*colour = Colour::of(value_of(setting));
    }
    return appearance;
}

double Appearance::wall_share() const {
    return std::min(0.5, static_cast<double>(wall_thickness) / cell_size);
}

}  // namespace smartmaze
