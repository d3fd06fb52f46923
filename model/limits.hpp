#pragma once

#include <cstddef>
#include <cstdint>

/// The sizes past which input is refused, before anything large is allocated.
namespace smartmaze::limits {

constexpr std::int64_t cells = 100'000'000;
constexpr std::int64_t stored_cells = 100'000;  ///< On a floor that is organic, woven or traced.
constexpr std::int64_t organic_side = 1000;
constexpr std::int64_t floors = 20;
constexpr std::size_t file_megabytes = 256;
constexpr std::size_t file_bytes = file_megabytes * 1024 * 1024;
constexpr std::int64_t picture_pixels = 128'000'000;
constexpr std::int64_t backdrop_pixels = 4'000'000;
constexpr std::size_t svg_megabytes = 16;
constexpr std::size_t svg_shapes = 50'000;
constexpr std::size_t json_depth = 32;
constexpr std::size_t json_values = 500'000;  ///< Outside the lists that grow with a maze or a run.
constexpr std::size_t steps = 20'000'000;     ///< In a run.
constexpr std::size_t history_bytes = std::size_t{32} << 20;
/// Of a text whose symbols must be worked out.
constexpr std::size_t symbol_text_bytes = std::size_t{4} << 20;
constexpr unsigned embedded_cells = 1'000'000;  ///< Of a maze that its PNG or SVG carries.
constexpr int book_mazes = 1000;
constexpr std::int64_t book_cells = 2'000'000;  ///< In all the mazes of a book.
constexpr unsigned page_cells = 100'000;        ///< Of one maze on a page.
constexpr unsigned model_cells = 2500;          ///< Of a maze for a 3D printer.
constexpr unsigned watched_cells = 40'000;      ///< Of a maze whose algorithm is watched or traced.
constexpr std::size_t watched_steps = 2'000'000;
constexpr std::size_t goals = 1000;
constexpr std::size_t pieces = 1000;
constexpr std::size_t puzzle_states = 500'000;  ///< That the solver of a maze with pieces looks at.
constexpr std::size_t players = 40;             ///< On one computer.
constexpr std::size_t name_characters = 200;

}  // namespace smartmaze::limits
