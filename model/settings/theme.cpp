#include "model/settings/theme.hpp"

namespace smartmaze {
namespace {

constexpr Palette palette(int background, int wall, int trail, int start, int goal) {
    return {Colour::of(background), Colour::of(wall), Colour::of(trail), Colour::of(start),
            Colour::of(goal)};
}

}  // namespace

Palette palette_of(Theme theme) {
    switch (theme) {
    case Theme::dark: return palette(0x161B26, 0x8794AD, 0x2A9D8F, 0x8FD3FF, 0xFFC857);
    case Theme::high_contrast: return palette(0x000000, 0xFFFFFF, 0x00A8FF, 0x00FF66, 0xFFFF00);
    // Blue against orange is the pair that the common kinds of colour blindness keep apart.
    case Theme::colour_blind: return palette(0xFFFFFF, 0x222222, 0x3D94D1, 0x004C8C, 0xC85200);
    case Theme::system:
    case Theme::light: break;
    }
    return palette(0xFBF8F1, 0x3B4763, 0x2A9D8F, 0x1D5FC4, 0xD1421F);
}

std::vector<PaletteSlot> low_contrast_colours(const Palette& palette) {
    std::vector<PaletteSlot> faint;
    for (const PaletteSlot slot : palette_slots) {
        if (slot.setting == Setting::background_colour) continue;
        if (contrast(palette.*slot.colour, palette.background) < least_contrast)
            faint.push_back(slot);
    }
    return faint;
}

}  // namespace smartmaze
