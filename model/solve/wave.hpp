#pragma once

#include <cstddef>
#include <cstdint>

namespace smartmaze {

/// A cell's distance from somewhere, in a byte. Neighbours' distances differ by at most one, so a
/// distance modulo 3 is enough to tell which of them is nearer.
enum class Wave : std::uint8_t { none, first, second, third };

constexpr Wave wave_at(std::size_t distance) {
    return static_cast<Wave>(distance % 3 + 1);
}

constexpr Wave wave_before(Wave wave) {
    return wave_at(static_cast<std::size_t>(wave) + 1);
}

}  // namespace smartmaze
