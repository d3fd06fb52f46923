#pragma once

#include <wx/image.h>
#include <algorithm>
#include "model/formats/picture/decoded_picture.hpp"
#include "model/progress.hpp"

namespace smartmaze {

/// Calls visit(top, count) for a few of the rows at a time, since wxImage's own work on a whole
/// image cannot be cancelled. Each row stands for an equal share of the image.
template <class Visit>
void for_each_band(const wxImage& image, int rows, Progress& progress, Visit visit) {
    const std::int64_t pixels = std::int64_t{image.GetWidth()} * image.GetHeight();
    const int in_band =
        static_cast<int>(std::min<std::int64_t>((std::int64_t{rows} << 20) / pixels + 1, rows));
    progress.begin(static_cast<std::uint64_t>(rows));
    for (int top = 0; top < rows; top += in_band) {
        const int count = std::min(in_band, rows - top);
        visit(top, count);
        progress.advance(static_cast<std::uint64_t>(count));
    }
}

inline wxImage band_of(const wxImage& image, int top, int count) {
    return image.GetSubImage({0, top, image.GetWidth(), count});
}

/// In colour on white paper, and no larger than a screen can use.
DecodedPicture to_screen_size(const wxImage& image, Progress& progress);

PagePicture to_page_picture(const wxImage& image, Progress& progress);

}  // namespace smartmaze
