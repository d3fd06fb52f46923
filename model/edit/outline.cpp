#include "model/edit/outline.hpp"

#include <cmath>

#include "model/edit/sheet.hpp"

namespace smartmaze {
namespace {

/// The dark part of a picture: whatever is nearer its darkest shade than its lightest.
class Figure {
public:
    explicit Figure(const GreyPicture& picture) : picture_{picture} {
        if (picture.pixels.empty()) return;
        const auto [darkest, lightest] = std::ranges::minmax(picture.pixels);
        threshold_ = (darkest + lightest) / 2;

        for (int y = 0; y < picture.height; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                if (!is_dark(x, y)) continue;
                least_ = {std::min(least_.x, x), std::min(least_.y, y)};
                most_ = {std::max(most_.x, x), std::max(most_.y, y)};
            }
        }
    }

    bool empty() const { return most_.x < least_.x; }
    double width() const { return most_.x - least_.x + 1; }
    double height() const { return most_.y - least_.y + 1; }

    /// A place given in shares, from 0 to 1, of the figure's width and height.
    bool covers(double across, double down) const {
        return is_dark(least_.x + static_cast<int>(across * width()),
                       least_.y + static_cast<int>(down * height()));
    }

private:
    bool is_dark(int x, int y) const {
        const auto index = std::int64_t{y} * picture_.width + x;
        return picture_.pixels[static_cast<std::size_t>(index)] < threshold_;
    }

    const GreyPicture& picture_;
    int threshold_ = 0;
    Point least_{picture_.width, picture_.height};
    Point most_{-1, -1};
};

}  // namespace

Result<Maze> sheet_in_outline(const GreyPicture& picture, const Grid& like, int least_rows,
                              Progress& progress) {
    const Figure figure{picture};
    if (figure.empty()) return Error{Fault::empty_outline};

    const double aspect = figure.width() / figure.height();
    const double rows = std::max<double>(least_rows, std::sqrt(like.cell_count() / aspect));
    const auto grid =
        Grid::make(like.shape(), std::max(1LL, std::llround(rows * aspect)), std::llround(rows));
    if (!grid) return grid.error();

    const Position extent = grid->extent();
    const auto is_inside = [&](Cell cell) {
        const Position centre = grid->centre(cell);
        return figure.covers(centre.x / extent.x, centre.y / extent.y);
    };
    return outlined(*grid, is_inside, progress);
}

}  // namespace smartmaze
