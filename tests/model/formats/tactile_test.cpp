#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cstring>
#include "model/edit/whole_maze_edits.hpp"
#include "model/formats/tactile/brf.hpp"
#include "model/formats/tactile/stl.hpp"
#include "model/text_utils.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {

namespace {

using Facet = std::array<std::array<float, 3>, 3>;

std::vector<Facet> facets_of(const std::string& stl) {
    std::uint32_t count = 0;
    std::memcpy(&count, &stl.at(80), sizeof count);
    REQUIRE(stl.size() == 84 + std::size_t{count} * 50);

    std::vector<Facet> facets(count);
    for (std::size_t i = 0; i < count; ++i)
        std::memcpy(facets[i].data(), &stl[84 + i * 50 + 12], sizeof(Facet));
    return facets;
}

/// Each edge is run along once in each direction.
bool is_watertight(const std::vector<Facet>& facets) {
    std::map<std::array<std::array<float, 3>, 2>, int> edges;
    for (const Facet& facet : facets) {
        for (std::size_t i = 0; i < 3; ++i) ++edges[{facet[i], facet[(i + 1) % 3]}];
    }
    return std::ranges::all_of(edges, [&](const auto& edge) {
        return edge.second == 1 && edges.contains({edge.first[1], edge.first[0]});
    });
}

/// Of the solid, over a place seen from above.
double height_at(const std::vector<Facet>& facets, Position place) {
    double height = 0;
    for (const Facet& facet : facets) {
        const auto is_left_of = [&](std::size_t i) {
            const Position from{facet[i][0], facet[i][1]};
            return cross(Position{facet[(i + 1) % 3][0], facet[(i + 1) % 3][1]} - from,
                         place - from) > 0;
        };
        if (is_left_of(0) && is_left_of(1) && is_left_of(2))
            height = std::max<double>(height, facet[0][2]);
    }
    return height;
}

}  // namespace

TEST_CASE("a model is watertight in every shape, with an outline or loops and at any size") {
    const Shape shape =
        GENERATE(Shape::square, Shape::hexagon, Shape::triangle, Shape::circle, Shape::organic);
    for (Seed seed = 0; seed < 4; ++seed) {
        CAPTURE(name_of(shape, shape_names), seed);
        const Grid grid = *Grid::make(shape, 7, shape == Shape::circle ? 4 : 6);
        const Maze sheet = *outlined(grid, [&](Cell cell) { return seed != 1 || cell % 5 != 2; });
        const Maze maze = generate(sheet, {Algorithm::advanced, seed, seed == 2 ? 80 : 0});
        const auto stl = write_stl(maze, {seed == 3 ? 4 : 11.5 + static_cast<double>(seed) * 19},
                                   Progress::none());
        REQUIRE(stl);
        CHECK(is_watertight(facets_of(*stl)));
    }
}

TEST_CASE("a model has the maze's walls the right way round, at the sizes asked for") {
    const Maze maze = maze_from("+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+");
    const auto facets = facets_of(*write_stl(maze, {10, 5, 3}, Progress::none()));

    // Walls are 2 mm thick, so their middles are at 1, 13 and 25.
    CHECK(height_at(facets, {7.1, 13.2}) == 8);
    CHECK(height_at(facets, {19.1, 13.2}) == 3);
    CHECK(height_at(facets, {13.1, 19.2}) == 3);
    CHECK(height_at(facets, {23.9, 7.2}) == 3);
    CHECK(height_at(facets, {24.1, 7.2}) == 8);
    CHECK(height_at(facets, {26.2, 7.2}) == 0);
    CHECK(height_at(facets, {7.1, 22.7}) == 1.5);
    CHECK(height_at(facets, {7.1, 7.2}) == 1.5);
    CHECK(height_at(facets, {7.1, 10.7}) == 3);
}

TEST_CASE("a braille page has the walls as dots, with gaps and marks at the ends") {
    CHECK(write_brf(maze_from("+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+"), Progress::none()) ==
          "L  CCCL\r\n"
          "LS    L\r\n"
          "PCCA  L\r\n"
          "L=    L\r\n"
          "A  CCCA\r\n\f");

    const std::string largest = write_brf(generated(13, 12, {}), Progress::none());
    const auto lines = split(largest, "\r\n\f");
    CHECK(lines.size() == 25);
    CHECK(lines.front().size() == 40);
    CHECK_FALSE(check_format_fits(square(13, 12), Format::brf));
    CHECK(check_format_fits(square(14, 12), Format::brf).value().code ==
          ErrorCode::too_large_to_emboss);
    CHECK(check_format_fits(*Grid::make(Shape::circle, 3, 3), Format::brf).value().code ==
          ErrorCode::needs_squares);
    CHECK(check_format_fits(*Grid::make(Shape::circle, 3, 3, 2), Format::stl).value().code ==
          ErrorCode::needs_one_floor);
}

}  // namespace smartmaze::test
