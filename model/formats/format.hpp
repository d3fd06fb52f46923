#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "model/document.hpp"
#include "model/settings/appearance.hpp"

namespace smartmaze {

class LineReader;

enum class Format {
    smaze,
    png,
    svg,
    pdf,
    posts,
    blocks,
    maz,
    num,
    brf,
    stl,
    moving_ai,
    underscores,
    pyamaze
};

/// What was asked of a PNG or an SVG, in place of the appearance. Sizes are in pixels.
struct PictureOptions {
    std::optional<int> cell_size{};
    std::optional<int> wall_thickness{};
    std::optional<Theme> theme{};
    bool is_transparent = false;
};

/// Of a maze for a 3D printer, in millimetres.
struct ModelSizes {
    static constexpr double least = 1;
    static constexpr double least_corridor = 4;
    static constexpr double most = 50;

    double corridor = 12;
    double wall_height = 6;
    double base = 2;
};

struct ExportStyle {
    Appearance appearance{};
    bool with_solution = false;
    /// The colours and sizes for a .smaze file to hold, in place of the document's own.
    std::optional<std::map<Setting, int>> saved_appearance{};
    PictureOptions picture{};
    ModelSizes model{};
    Paper paper = Paper::a4;
    PrintStyle print_style = PrintStyle::normal;

    const std::map<Setting, int>& appearance_to_save(const Document& document) const {
        return saved_appearance ? *saved_appearance : document.appearance;
    }

    /// Empty unless it is wanted.
    Route solution_of(const Maze& maze, Progress& progress) const {
        return with_solution ? solution_route(maze, progress) : Route{};
    }
};

/// A row of the table of file formats, in format.cpp.
struct FormatSpec {
    enum Feature : unsigned {
        any_grid = 1,  ///< Without this or `any_shape`, it holds only one floor of squares.
        title = 2,
        solution = 4,
        cut_cells = 8,
        ends = 16,       ///< Otherwise they are read back as a micromouse contest has them.
        picture = 32,    ///< The view paints it, so it has no `write`.
        any_shape = 64,  ///< On one floor, without bridges.
        write_only = 128,
    };

    /// For a text format. Where two recognise a text, the one of lower rank reads it.
    struct TextReader {
        int rank = 0;
        bool (*recognises)(const LineReader&) = nullptr;
        Result<Document> (*read)(const LineReader&, Progress&) = nullptr;
    };

    Format id;
    std::string_view extension;  ///< With the dot.
    unsigned features;
    std::size_t bytes_per_cell;  ///< The least, to refuse a file past the limit before making it.
    std::size_t bytes_per_row;
    Result<std::string> (*write)(const Document&, const ExportStyle&, Progress&) = nullptr;
    TextReader reader{};
    /// For a format that holds only some sizes.
    std::optional<Error> (*check_size)(const Grid&) = nullptr;

    bool has(Feature feature) const { return (features & feature) != 0; }
    bool is_writable() const { return write != nullptr || has(picture); }
};

std::span<const FormatSpec> all_formats();

/// Whether a picture of such a maze can be opened again.
bool can_read_picture_of(const Grid& grid);
inline const FormatSpec& spec_of(Format format) {
    return all_formats()[static_cast<std::size_t>(format)];
}

/// Why the format cannot hold a maze on this grid at all, if it cannot.
std::optional<Error> check_format_fits(const Grid& grid, Format format);

enum class Loss {
    ends,       ///< The start or the goals would be read back elsewhere.
    cut_cells,  ///< They would be read back as cells that are walled in.
    title,
    solution,
    pieces,
    working_pieces,  ///< They are drawn, but the picture would not open with them.
};

/// What this document has that a file in the format would not. Empty when nothing is lost,
/// or when the format cannot hold the maze at all.
std::vector<Loss> losses(const Document& document, Format format, bool with_solution);

}  // namespace smartmaze
