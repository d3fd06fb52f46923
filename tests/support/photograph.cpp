#include "tests/support/photograph.hpp"

#include <numbers>
#include "app/pictures/picture_decoder.hpp"
#include "model/solve/route.hpp"
#include "tests/app/storage/images.hpp"
#include "view/canvas/wx_image.hpp"
#include "view/painting/maze_painter.hpp"

namespace smartmaze::test {

namespace {

constexpr int page_side = 900;
constexpr double page_margin = 90;

double random_between(Random& random, double least, double most) {
    return least + (most - least) * random.below(10'000) / 10'000;
}

Appearance printed() {
    Appearance appearance = Appearance::of(palette_of(Theme::light), {});
    appearance.palette.background = Colour::of(0xFFFFFF);
    appearance.palette.wall = Colour::of(0x1A1A1A);
    // The painter's own marks are left out by making them the paper's colour.
    appearance.palette.start = appearance.palette.goal = appearance.palette.background;
    appearance.cell_size = 10;
    appearance.wall_thickness = 2;
    return appearance;
}

Placement on_the_page(Position extent) {
    const double scale = std::floor((page_side - 2 * page_margin) / std::max(extent.x, extent.y));
    return {scale, (Position{page_side, page_side} - extent * scale) * 0.5};
}

wxImage image_over(DecodedPicture& picture) {
    return {picture.width, picture.height, reinterpret_cast<unsigned char*>(picture.pixels.data()),
            true};
}

}  // namespace

Page::Page(Maze maze)
    : maze_{std::move(maze)}, placement_{on_the_page(maze_.grid.extent())},
      raster_{page_side, page_side, Colour::of(0xFFFFFF)} {
    MazePainter painter{raster_, maze_, printed(), placement_, {{}, maze_.grid.extent()}};
    painter.puzzle({});
    painter.walls();
}

void Page::scribble(Random& random) {
    const Colour pen = Colour::of(random.one_in(2) ? 0xE02020 : 0x2050E0);
    const auto unsteady = [&](Position place, double play) {
        return place +
               Position{random_between(random, -play, play), random_between(random, -play, play)};
    };
    Position tip = pixel_of(maze_.start);
    for (const Cell cell : solve(maze_)) {
        const Position from = std::exchange(tip, unsteady(pixel_of(cell), cell_size() / 10));
        raster_.line(from, tip, 2.5, pen);
    }
    for (int doodle = 0; doodle < 12; ++doodle) {
        const Position at{random_between(random, 100, 800), 25};
        raster_.line(at, unsteady(at, 12), 2, Colour::of(0x333333));
    }
}

void Page::close_gaps() {
    MazePainter{raster_, maze_, printed(), placement_, {{}, maze_.grid.extent()}}.border();
}

PagePicture Page::scanned() {
    return to_page_picture(raster_.to_picture(), Progress::none());
}

Photograph::Photograph(Page& page, Random& random, int width)
    : bend_{random_between(random, -5, 5), random_between(random, -5, 5)} {
    const double angle = random_between(random, -0.12, 0.12);
    const Homography tilt{{std::cos(angle), -std::sin(angle), 0, std::sin(angle), std::cos(angle),
                           0, random_between(random, -0.06, 0.06),
                           random_between(random, -0.15, 0.15), 1}};
    to_page_ = Homography::between(whole_picture, {{-1.6, -1.2}, {1.6, 1.2}})
                   .then(tilt)
                   .then(Homography::between({{-1, -1}, {1, 1}}, {{}, {page_side, page_side}}));

    const Position lamp{random_between(random, 0, 1), random_between(random, 0, 1)};
    const double shadow_edge = random_between(random, 0.3, 1.2);
    const Colour tint =
        mix(Colour::of(0xFFFFFF), Colour::of(0xE0C890), random_between(random, 0, 1));
    const Raster& paper = page.raster();

    DecodedPicture photo{width, width * 3 / 4, {}};
    for (int y = 0; y < photo.height; ++y) {
        for (int x = 0; x < photo.width; ++x) {
            const Position place{(x + 0.5) / photo.width, (y + 0.5) / photo.height};
            const Position at = on_page(place);
            const bool is_on_page = std::min(at.x, at.y) >= 0 && std::max(at.x, at.y) < page_side;
            const Colour seen = is_on_page
                                    ? paper.at(static_cast<int>(at.x), static_cast<int>(at.y))
                                    : Colour::of(0x7A5A3C);
            const double shadow = std::clamp((place.x + place.y / 3 - shadow_edge) * 20, 0.0, 1.0);
            const double light = (0.95 - 0.4 * length_of(place - lamp)) * (1 - 0.3 * shadow) +
                                 random_between(random, -0.05, 0.05);
            const auto lit = [&](int value, int of_tint) {
                return static_cast<std::uint8_t>(value * light * of_tint / 255);
            };
            photo.pixels.push_back(
                {lit(seen.red, tint.red), lit(seen.green, tint.green), lit(seen.blue, tint.blue)});
        }
    }
    picture_ = to_page_picture(picture_of(image_over(photo).Blur(1)), Progress::none());
}

Position Photograph::on_page(Position place) const {
    const Position flat = to_page_(place);
    const double turn = 2 * std::numbers::pi / page_side;
    return flat + Position{bend_.x * std::sin(flat.y * turn), bend_.y * std::sin(flat.x * turn)};
}

std::string png_of(DecodedPicture picture) {
    return encoded<wxPNGHandler>(image_over(picture));
}

}  // namespace smartmaze::test
