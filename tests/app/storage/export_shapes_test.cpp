#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/storage/maze_export.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {

TEST_CASE("pictures take every shape and style, and formats of squares say why they cannot") {
    const Shape shape =
        GENERATE(Shape::square, Shape::hexagon, Shape::triangle, Shape::circle, Shape::organic);
    const Document document{generate(Maze{*Grid::make(shape, 4, 4, 2)}, {})};
    const ScratchFolder folder;
    const auto save = [&](Format format, Style style) {
        CHECK(losses(document, format, true).empty());
        return export_file(document, folder / "maze", format,
                           {.appearance = {.style = style}, .with_solution = true},
                           Progress::none());
    };

    for (const Style style : {Style::walls, Style::flowing}) {
        CHECK_FALSE(save(Format::png, style));
        CHECK_FALSE(save(Format::svg, style));
    }
    for (const Format format : {Format::posts, Format::blocks, Format::maz, Format::num}) {
        CHECK(save(format, Style::walls).value().code ==
              (shape == Shape::square ? ErrorCode::needs_one_floor : ErrorCode::needs_squares));
    }
}

}  // namespace smartmaze::test
