#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace smartmaze {

/// The names of an enumeration's values in files and commands, in the order of the values.
using Names = std::span<const std::string_view>;

template <class Enum>
std::string_view name_of(Enum value, Names names) {
    return names[static_cast<std::size_t>(value)];
}

template <class Enum>
std::optional<Enum> named(std::string_view name, Names names) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

/// The `name` of each row of a table.
template <class Row, std::size_t size>
constexpr auto names_in(const std::array<Row, size>& table) {
    std::array<std::string_view, size> names;
    std::ranges::transform(table, names.begin(), &Row::name);
    return names;
}

/// Whether each row of a table stands at the index of its id, so that the id can look it up.
template <class Table>
constexpr bool is_in_order(const Table& table) {
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (static_cast<std::size_t>(table[i].id) != i) return false;
    }
    return true;
}

}  // namespace smartmaze
