#pragma once

#include <array>
#include <string_view>

namespace smartmaze {

/// Who the player walks as.
enum class Character { rabbit, cat, frog, penguin, owl, fox, dragon };

inline constexpr std::array<std::string_view, 7> character_names{
    "rabbit", "cat", "frog", "penguin", "owl", "fox", "dragon"};

constexpr int stars_to_open(Character character) {
    constexpr std::array<int, character_names.size()> stars{0, 0, 9, 35, 70, 110, 150};
    return stars.at(static_cast<std::size_t>(character));
}

/// Who walks from the other end of a maze for two.
constexpr Character partner_of(Character character) {
    return character == Character::cat ? Character::rabbit : Character::cat;
}

}  // namespace smartmaze
