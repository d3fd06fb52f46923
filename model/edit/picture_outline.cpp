#include "model/edit/picture_outline.hpp"

#include <cmath>

#include "model/edit/whole_maze_edits.hpp"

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

    /// The coordinates are fractions, from 0 to 1, of the figure's width and height.
    bool covers(double across, double down) const {
        if (across < 0 || across >= 1 || down < 0 || down >= 1) return false;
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

/// A grid of one floor, and the size of the figure that lies in its middle.
struct Canvas {
    Grid plan;
    Position figure;
};

/// The height is in cell widths, and is met to the nearest row or ring.
Result<Canvas> canvas_for(Shape shape, double aspect, double height) {
    const ShapeTraits& traits = traits_of(shape);
    if (!traits.has_rows) {
        const auto rings = std::llround(std::ceil(height * std::hypot(aspect, 1) / 2));
        const auto plan = Grid::make(shape, 0, std::max<long long>(traits.least_rows, rings));
        if (!plan) return plan.error();
        return Canvas{*plan, {height * aspect, height}};
    }
    const auto columns =
        std::max<long long>(traits.least_columns, std::llround(height * aspect / traits.pitch.x));
    const auto plan = Grid::make(shape, columns, std::llround(height / traits.pitch.y));
    if (!plan) return plan.error();
    return Canvas{*plan, plan->extent()};
}

Result<Maze> cut_to(const Figure& figure, const Grid& grid, const Canvas& canvas,
                    Progress& progress) {
    const auto& plan = canvas.plan;
    const Position corner = (plan.extent() - canvas.figure) * 0.5;
    const auto is_inside = [&](Cell cell) {
        const Position place = plan.centre(cell % plan.cell_count()) - corner;
        return figure.covers(place.x / canvas.figure.x, place.y / canvas.figure.y);
    };
    return outlined(grid, is_inside, progress);
}

}  // namespace

Result<Maze> sheet_in_outline(const GreyPicture& picture, const Grid& like, int least_rows,
                              Progress& progress) {
    const Figure figure{picture};
    if (figure.empty()) return Error{ErrorCode::empty_outline};

    const double aspect = figure.width() / figure.height();
    const Position pitch = like.traits().pitch;
    const double area = like.cells_per_floor() * pitch.x * pitch.y;
    const double height = std::max(least_rows * pitch.y, std::sqrt(area / aspect));
    const auto canvas = canvas_for(like.shape(), aspect, height);
    if (!canvas) return canvas.error();

    const Grid& plan = canvas->plan;
    const auto grid = Grid::make(plan.shape(), plan.width(), plan.height(), like.floors());
    if (!grid) return grid.error();

    return cut_to(figure, *grid, *canvas, progress);
}

Result<Maze> sheet_in_outline_on(const GreyPicture& picture, const Grid& grid, Progress& progress) {
    const Figure figure{picture};
    if (figure.empty()) return Error{ErrorCode::empty_outline};

    const Grid plan = grid.one_floor();
    const Position shape{figure.width(), figure.height()};
    const Position size =
        grid.traits().has_rows ? plan.extent() : shape * (plan.extent().x / length_of(shape));
    return cut_to(figure, grid, {plan, size}, progress);
}

}  // namespace smartmaze
