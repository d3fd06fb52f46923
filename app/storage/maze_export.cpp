#include "app/storage/maze_export.hpp"

#include <wx/image.h>
#include <wx/imagpng.h>
#include <wx/mstream.h>

#include <cmath>

#include "app/storage/files.hpp"
#include "model/formats/smaze.hpp"
#include "model/limits.hpp"
#include "model/solve/route.hpp"
#include "model/text.hpp"
#include "view/scene/painting.hpp"
#include "view/scene/raster.hpp"
#include "view/scene/svg.hpp"

namespace smartmaze {
namespace {

/// A maze with a margin of one cell, and its walls on whole pixels.
struct Layout {
    Layout(const Grid& grid, const Look& look, double scale, double heading)
        : size{(extent_of(grid) + Position{2, 2}) * scale + Position{0, heading}} {
        const double half_pixel = std::fmod(Painting::wall_width(look, scale), 2) / 2;
        placement = {scale, {scale + half_pixel, scale + heading + half_pixel}};
    }

    Position size;
    Placement placement;
};

void paint(Surface& surface, const Maze& maze, const ExportStyle& style, Placement placement,
           Progress& progress) {
    const BitSet solution =
        style.with_solution ? edges_of(maze.grid, solve(maze, progress)) : BitSet{};
    Painting{surface, maze, style.look, placement, {{}, extent_of(maze.grid)}, progress}.puzzle(
        solution);
}

Result<std::string> write_svg(const Document& document, const ExportStyle& style,
                              Progress& progress) {
    constexpr std::size_t bytes_per_cell = 20;
    if (document.maze.grid.cell_count() > limits::file_bytes / bytes_per_cell) {
        return error_with(Fault::file_too_large, limits::file_megabytes);
    }
    const double scale = style.look.cell_size;
    const double width = (extent_of(document.maze.grid).x + 1) * scale;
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

Result<std::string> write_png(const Maze& maze, const ExportStyle& style, Progress& progress) {
    const Layout layout{maze.grid, style.look, static_cast<double>(style.look.cell_size), 0};
    if (layout.size.x * layout.size.y > limits::picture_pixels) {
        return error_with(Fault::picture_too_large, limits::picture_pixels);
    }
    Raster raster{static_cast<int>(layout.size.x), static_cast<int>(layout.size.y),
                  style.look.palette.background};
    paint(raster, maze, style, layout.placement, progress);

    wxImage image = raster.as_image();
    wxMemoryOutputStream stream;
    if (!wxPNGHandler{}.SaveFile(&image, stream, false)) return Error{Fault::out_of_memory};
    std::string bytes(stream.GetSize(), '\0');
    stream.CopyTo(bytes.data(), bytes.size());
    return bytes;
}

Result<std::string> write(const Document& document, Format format, const ExportStyle& style,
                          Progress& progress) {
    switch (format) {
    case Format::svg: return write_svg(document, style, progress);
    case Format::png: return write_png(document.maze, style, progress);
    case Format::smaze: break;
    }
    return write_smaze(document, progress);
}

}  // namespace

Result<Format> format_of(const std::string& path) {
    const std::string extension = extension_of(path);
    if (extension == ".smaze") return Format::smaze;
    if (extension == ".svg") return Format::svg;
    if (extension == ".png") return Format::png;
    return Error{Fault::unknown_extension, {".smaze .svg .png"}};
}

Failure export_file(const Document& document, const std::string& path, Format format,
                    const ExportStyle& style, Progress& progress) {
    const auto bytes = write(document, format, style, progress);
    if (!bytes) return bytes.error();
    return write_file(path, *bytes);
}

}  // namespace smartmaze
