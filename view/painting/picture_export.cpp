#include "view/painting/picture_export.hpp"

#include "model/formats/format.hpp"
#include "model/limits.hpp"
#include "model/text_utils.hpp"
#include "view/painting/maze_painter.hpp"
#include "view/painting/png_writer.hpp"
#include "view/painting/raster.hpp"
#include "view/painting/svg.hpp"

namespace smartmaze {
namespace {

/// A maze with a margin of one cell, and its walls on whole pixels.
struct PictureLayout {
    PictureLayout(const Grid& grid, const Appearance& appearance, double scale, double heading)
        : size{(grid.extent() + Position{2, 2}) * scale + Position{0, heading}} {
        placement = MazePainter::on_pixels({scale, {scale, scale + heading}}, appearance);
    }

    Position size;
    Placement placement;
};

void paint(Surface& surface, const Maze& maze, const ExportStyle& style, Placement placement,
           Progress& progress) {
    const BitSet solution = edges_of(maze.grid, style.solution_of(maze, progress));
    MazePainter{surface, maze, style.appearance, placement, {{}, maze.grid.extent()}, progress}
        .puzzle(solution);
}

/// An appearance that the picture reader can open again: walls stand out in grey and are too thin
/// to be taken for blocks, and marks stand clear of them.
Appearance readable(const ExportStyle& style, const Grid& grid) {
    constexpr int roomy_cell = 12;
    constexpr Cell large_maze = 100 * 100;

    Appearance appearance = style.appearance;
    if (style.with_solution || grid.cell_count() < large_maze) {
        appearance.cell_size = std::max(appearance.cell_size, roomy_cell);
        appearance.wall_thickness = std::max(appearance.wall_thickness, 2);
    }
    appearance.palette.wall =
        with_min_contrast(appearance.palette.wall, appearance.palette.background);
    appearance.wall_thickness = std::min(appearance.wall_thickness, appearance.cell_size / 3);
    return appearance;
}

/// Draws the posts that no wall reaches, and the border past cells that are cut out. They show the
/// grid where the walls alone would not.
void paint_grid(Surface& surface, const Maze& maze, const Appearance& appearance,
                Placement placement, Progress& progress) {
    const double width = MazePainter::wall_width(appearance, placement.scale);
    progress.begin(maze.grid.cell_count());
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        progress.advance();
        const bool is_cut = maze.cut.contains(cell);
        for (const Side& side : maze.grid.sides(cell)) {
            const Position from = placement(side.from);
            if (is_cut && !side.link) {
                surface.line(from, placement(side.to), width, appearance.palette.wall);
            } else if (is_cut || !side.link || maze.is_open(*side.link)) {
                surface.disc(from, width / 2, appearance.palette.wall);
            }
        }
    }
}

bool can_read_back(const Grid& grid, const ExportStyle& style) {
    return can_read_picture_of(grid) && style.appearance.style == Style::walls;
}

/// With the theme and the sizes that were asked for. Walls keep their share of a cell unless they
/// were given their own.
Appearance as_asked(Appearance appearance, const PictureOptions& asked) {
    if (asked.theme) appearance.palette = palette_of(*asked.theme);
    if (asked.cell_size) {
        appearance.wall_thickness =
            std::max(1, static_cast<int>(appearance.wall_share() * *asked.cell_size + 0.01));
        appearance.cell_size = *asked.cell_size;
    }
    appearance.wall_thickness = asked.wall_thickness.value_or(appearance.wall_thickness);
    return appearance;
}

struct PngPlan {
    Appearance appearance;
    PictureLayout layout;
};

PngPlan png_plan(const Grid& grid, const ExportStyle& style) {
    // Curves and slants need more pixels than squares do, and a small maze would be a thumbnail.
    constexpr double least_side = 800;
    const bool reads_back = can_read_back(grid, style);
    const Appearance usual = reads_back ? readable(style, grid) : style.appearance;
    const int least_scale =
        reads_back
            ? 0
            : static_cast<int>(least_side / (std::max(grid.extent().x, grid.extent().y) + 2));
    const int scale = style.picture.cell_size.value_or(std::max(usual.cell_size, least_scale));

    PictureOptions asked = style.picture;
    if (asked.wall_thickness) asked.cell_size = scale;
    const Appearance appearance = as_asked(usual, asked);
    return {appearance, {grid, appearance, 1.0 * scale, 0}};
}

}  // namespace

Result<std::string> write_svg(const Document& document, ExportStyle style, Progress& progress) {
    style.appearance = as_asked(style.appearance, style.picture);
    const double scale = style.appearance.cell_size;
    const double width = (document.maze.grid.extent().x + 1) * scale;
    const auto letters = static_cast<double>(length_of(document.title));
    const double text_size = letters > 0 ? std::min(width / 16 + 4, width / letters) : 0;

    const PictureLayout layout{document.maze.grid, style.appearance, scale, text_size * 1.4};
    Svg svg{layout.size, document.title};
    if (!style.picture.is_transparent) svg.background(style.appearance.palette.background);
    if (letters > 0) {
        svg.text({layout.size.x / 2, scale / 2 + text_size}, text_size, document.title,
                 style.appearance.palette.wall);
    }
    paint(svg, document.maze, style, layout.placement, progress);
    return std::move(svg).finish();
}

std::optional<Error> check_png_size(const Grid& grid, const ExportStyle& style) {
    const Position size = png_plan(grid, style).layout.size;
    if (size.x * size.y <= limits::picture_pixels) return std::nullopt;
    return error_with(ErrorCode::picture_too_large, limits::picture_pixels);
}

Result<std::string> write_png(const Maze& maze, ExportStyle style, Progress& progress) {
    if (auto error = check_png_size(maze.grid, style)) return *error;
    const PngPlan plan = png_plan(maze.grid, style);
    style.appearance = plan.appearance;
    const auto painted_on = [&](Colour background) {
        style.appearance.palette.background = background;
        const auto [size, placement] = plan.layout;
        Raster raster{static_cast<int>(size.x), static_cast<int>(size.y), background};
        paint(raster, maze, style, placement, progress);
        if (can_read_back(maze.grid, style))
            paint_grid(raster, maze, style.appearance, placement, progress);
        return raster;
    };
    if (!style.picture.is_transparent)
        return encode_png(painted_on(plan.appearance.palette.background), progress);
    const Raster on_black = painted_on(Colour::of(0x000000));
    return encode_transparent_png(on_black, painted_on(Colour::of(0xFFFFFF)), progress);
}

}  // namespace smartmaze
