#include "model/edit/silhouette.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <numbers>

#include "model/edit/picture_outline.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {
namespace {

/// `colour_at` is given the place from the middle, where the picture's edge is at 1.
DecodedPicture clip_art(int side, const auto& colour_at) {
    DecodedPicture picture{side, side, {}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            picture.pixels.push_back(colour_at(Position{2.0 * x / side - 1, 2.0 * y / side - 1}));
    }
    return picture;
}

void check_is_a_disc(const GreyPicture& silhouette) {
    const Maze maze = *sheet_in_outline(silhouette, square(40, 40), 2);
    CHECK(maze.grid == square(40, 40));
    CHECK(1 - static_cast<double>(maze.cut.size()) / 1600 ==
          Catch::Approx(std::numbers::pi / 4).margin(0.02));
}

}  // namespace

TEST_CASE(
    "a light figure with a dark eye gives its whole outline, on any background, without specks") {
    const Colour background = GENERATE(0xFFFFFF_rgb, 0x000000_rgb, 0x66AAFF_rgb);
    check_is_a_disc(silhouette_of(clip_art(GENERATE(120, 900), [&](Position at) {
        if (length_of(at - Position{0.3, -0.2}) < 0.1) return 0x000000_rgb;
        if (length_of(at - Position{0.9, 0.9}) < 0.04) return 0x808080_rgb;
        return length_of(at) < 0.7 ? 0xFFE066_rgb : background;
    })));
}

TEST_CASE("a thin line is filled, though it has a small gap") {
    check_is_a_disc(silhouette_of(clip_art(1500, [](Position at) {
        const bool is_gap = at.x > 0 && std::abs(at.y) < 0.008;
        return std::abs(length_of(at) - 0.7) < 0.002 && !is_gap ? 0x000000_rgb : 0xFFFFFF_rgb;
    })));
}

TEST_CASE("a maze's own outline can be cut again at another size") {
    const GreyPicture disc = silhouette_of(clip_art(
        200, [](Position at) { return length_of(at) < 0.7 ? 0x000000_rgb : 0xFFFFFF_rgb; }));
    check_is_a_disc(silhouette_of(*sheet_in_outline(disc, square(60, 60), 2)));
}

}  // namespace smartmaze::test
