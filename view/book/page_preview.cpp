#include "view/book/page_preview.hpp"

#include "view/book/cairo_library.hpp"
#include "view/book/cairo_surface.hpp"
#include "view/book/page_painter.hpp"

namespace smartmaze {

Raster preview_of(const Book& book, const BookPage& page, Position pixels) {
    const double scale = std::min(pixels.x / book.paper.x, pixels.y / book.paper.y);
    Raster raster{
        static_cast<int>(book.paper.x * scale), static_cast<int>(book.paper.y * scale), {}};
    std::vector<std::uint32_t> words(
        static_cast<std::size_t>(raster.width()) * static_cast<std::size_t>(raster.height()),
        0xFFFFFFFF);
    const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> image{
        cairo().image_surface_create_for_data(reinterpret_cast<unsigned char*>(words.data()),
                                              CAIRO_FORMAT_RGB24, raster.width(), raster.height(),
                                              raster.width() * 4),
        cairo().surface_destroy};

    CairoSurface surface{image.get(), scale, *book.typeface};
    paint_page(surface, book, page);
    surface.finish_page();
    cairo().surface_flush(image.get());

    auto word = words.begin();
    for (int y = 0; y < raster.height(); ++y) {
        for (Colour& pixel : raster.row(y))
            pixel = Colour::of(static_cast<int>(*word++ & 0xFFFFFF));
    }
    return raster;
}

}  // namespace smartmaze
