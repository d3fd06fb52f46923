#include "view/scene/picture_files.hpp"

#include <wx/image.h>
#include <wx/imagpng.h>
#include <wx/mstream.h>

#include "model/limits.hpp"
#include "model/text.hpp"
#include "view/scene/painting.hpp"
#include "view/scene/raster.hpp"
#include "view/scene/svg.hpp"

namespace smartmaze {
namespace {

/// A maze with a margin of one cell, and its walls on whole pixels.
struct Layout {
    Layout(const Grid& grid, const Look& look, double scale, double heading)
        : size{(grid.extent() + Position{2, 2}) * scale + Position{0, heading}} {
        placement = Painting::on_pixels({scale, {scale, scale + heading}}, look);
    }

    Position size;
    Placement placement;
};

void paint(Surface& surface, const Maze& maze, const ExportStyle& style, Placement placement,
           Progress& progress) {
    const BitSet solution = edges_of(maze.grid, style.solution_of(maze, progress));
    Painting{surface, maze, style.look, placement, {{}, maze.grid.extent()}, progress}.puzzle(
        solution);
}

/// A look that reads back: walls stand out in grey and are too thin to be taken for blocks, and
/// marks stand clear of them. In a large maze with no solution, the walls outweigh the marks.
Look readable(const ExportStyle& style, const Grid& grid) {
    constexpr int roomy_cell = 12;
    constexpr Cell large_maze = 100 * 100;

    Look look = style.look;
    if (style.with_solution || grid.cell_count() < large_maze) {
        look.cell_size = std::max(look.cell_size, roomy_cell);
        look.wall_thickness = std::max(look.wall_thickness, 2);
    }
    look.palette.wall = made_legible(look.palette.wall, look.palette.background);
    look.wall_thickness = std::min(look.wall_thickness, look.cell_size / 3);
    return look;
}

/// Draws the posts that no wall reaches, and the border past cells that are cut out. They show the
/// grid where the walls alone would not.
void paint_grid(Surface& surface, const Maze& maze, const Look& look, Placement placement,
                Progress& progress) {
    const double width = Painting::wall_width(look, placement.scale);
    progress.begin(maze.grid.cell_count());
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        progress.advance();
        const bool is_cut = maze.cut.contains(cell);
        for (const Side& side : Sides{maze.grid, cell}) {
            const Position from = placement(side.from);
            if (is_cut && !side.link) {
                surface.line(from, placement(side.to), width, look.palette.wall);
            } else if (is_cut || !side.link || maze.is_open(*side.link)) {
                surface.disc(from, width / 2, look.palette.wall);
            }
        }
    }
}

}  // namespace

Result<std::string> write_svg(const Document& document, const ExportStyle& style,
                              Progress& progress) {
    const double scale = style.look.cell_size;
    const double width = (document.maze.grid.extent().x + 1) * scale;
    const auto letters = static_cast<double>(length_of(document.title));
    const double text_size = letters > 0 ? std::min(width / 16 + 4, width / letters) : 0;

    const Layout layout{document.maze.grid, style.look, scale, text_size * 1.4};
    Svg svg{layout.size, style.look.palette.background, document.title};
    if (letters > 0) {
        svg.text({layout.size.x / 2, scale / 2 + text_size}, text_size, document.title,
                 style.look.palette.wall);
    }
    paint(svg, document.maze, style, layout.placement, progress);
    return std::move(svg).finish();
}

Result<std::string> write_png(const Maze& maze, ExportStyle style, Progress& progress) {
    const bool reads_back = maze.grid.is_flat_squares() && style.look.style == Style::walls;
    if (reads_back) style.look = readable(style, maze.grid);

    // Curves and slants need more pixels than squares do, and a small maze would be a thumbnail.
    constexpr double least_side = 800;
    const Position extent = maze.grid.extent();
    const double least_scale =
        reads_back ? 0 : std::floor(least_side / (std::max(extent.x, extent.y) + 2));
    const Layout layout{maze.grid, style.look, std::max<double>(style.look.cell_size, least_scale),
                        0};
    if (layout.size.x * layout.size.y > limits::picture_pixels) {
        return error_with(Fault::picture_too_large, limits::picture_pixels);
    }
    Raster raster{static_cast<int>(layout.size.x), static_cast<int>(layout.size.y),
                  style.look.palette.background};
    paint(raster, maze, style, layout.placement, progress);
    if (reads_back) paint_grid(raster, maze, style.look, layout.placement, progress);

    wxImage image = raster.as_image();
    wxMemoryOutputStream stream;
    if (!wxPNGHandler{}.SaveFile(&image, stream, false)) return Error{Fault::out_of_memory};
    std::string bytes(stream.GetSize(), '\0');
    stream.CopyTo(bytes.data(), bytes.size());
    return bytes;
}

}  // namespace smartmaze
