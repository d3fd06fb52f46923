#include "view/book/page_painter.hpp"

#include "view/book/maze_on_page.hpp"
#include "view/painting/piece_figures.hpp"
#include "view/painting/symbols.hpp"

namespace smartmaze {

void paint_page(PageSurface& surface, const Book& book, const BookPage& page) {
    constexpr double units = PageSurface::units_per_millimetre;
    for (const TextLine& line : page.texts) surface.text(line);
    for (const auto& [from, to, width] : page.rules)
        surface.line(from * units, to * units, width * units, 0x000000_rgb);
    for (const auto& [first, radius, filled] : page.stars) {
        for (int i = 0; i < hardest_level; ++i)
            paint_star(surface, (first + Position{radius * 2.1 * i, 0}) * units, radius * units,
                       i < filled ? 0x222222_rgb : 0xCCCCCC_rgb);
    }
    for (const auto& [piece, centre, radius] : page.symbols)
        PieceFigure{piece, 0, 180}.paint(Sketch{surface, centre * units, radius * units});
    for (const PlacedMaze& placed : page.mazes) paint_maze_on_page(surface, book, placed);
}

}  // namespace smartmaze
