#pragma once

#include <wx/image.h>
#include "model/error.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// The kinds of picture that wxWidgets does not read for us. Each refuses one that is past the
/// limits before it decodes any pixels.
Result<wxImage> decode_webp(std::string_view bytes, Progress& progress);
/// Its first page.
Result<wxImage> decode_tiff(std::string_view bytes, Progress& progress);
/// Its shapes, without text and without anything that it links to.
Result<wxImage> render_svg(std::string_view text, Progress& progress);

/// From four bytes a pixel, whose colours are already multiplied by their alpha or not.
wxImage image_on_white(const std::uint8_t* rgba, int width, int height, bool is_premultiplied);

}  // namespace smartmaze
