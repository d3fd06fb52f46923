#include <catch2/catch_test_macros.hpp>

#include "model/generate/generate.hpp"

/// Players share seeds, so these numbers must never change, on any platform.
namespace smartmaze::test {
namespace {

using ByShape = std::array<std::uint32_t, shape_names.size()>;

std::uint32_t fingerprint(const Maze& maze) {
    std::uint32_t hash = 0;
    maze.passages.for_each(
        [&](std::size_t edge) { hash = hash * 1'000'003 + static_cast<std::uint32_t>(edge); });
    return hash;
}

/// 0 for a shape that the recipe is refused on.
template <class Sheet>
ByShape fingerprints(Recipe recipe, Sheet sheet) {
    ByShape prints{};
    for (std::size_t i = 0; i < prints.size(); ++i) {
        const Maze maze = sheet(static_cast<Shape>(i));
        if (!check_recipe(maze.grid, recipe)) prints[i] = fingerprint(generate(maze, recipe));
    }
    return prints;
}

/// Wide enough for what is done only on long rows and long frontiers.
Maze plain(Shape shape) {
    return Maze{*Grid::make(shape, 260, shape == Shape::circle ? 30 : 66)};
}

Maze elaborate(Shape shape) {
    Maze maze{*Grid::make(shape, 9, 8, 2)};
    for (Cell cell = 20; cell < 23; ++cell) maze.cut.insert(cell);
    for (Cell cell = 40; cell < 46; ++cell) {
        const Edge edge = maze.grid.links(cell)[0].edge;
        maze.drawn.insert(edge);
        maze.passages.set(edge, cell % 2 == 0);
    }
    return maze;
}

}  // namespace

TEST_CASE("a seed gives the same maze in every build") {
    constexpr std::array<ByShape, algorithm_names.size()> pinned{{
        {0xd29ce9d, 0x7e7e452c, 0x5733e7b9, 0x4fe3772f, 0xdf771711},
        {0x3196d3e6, 0x8fa2eb6, 0xd5a92018, 0x7865ce2a, 0xc205a650},
        {0x21be6184, 0xa742dc03, 0xc73da713, 0x1dad5aa5, 0x3577984b},
        {0x5878f952, 0x89da33dd, 0x9243da24, 0xe9927089, 0xf91b3dea},
        {0xe137d422, 0x759403be, 0xa0805e70, 0xba86e72b, 0x9eeb6f51},
        {0x4d194d62, 0xdc9fe188, 0x74f4cb79, 0x265031d3, 0xfb13255b},
        {0x4ac98301, 0x669cb9fc, 0xb0a8bd45, 0x95319f79, 0x1afafa71},
        {0xe77e902, 0x82ca1f8f, 0x658ad065, 0x64a1bab6, 0xe362fd32},
        {0x579921e2, 0x9b90a926, 0x134b60bb, 0xabcfec95, 0xb7b27155},
        {0x57ee58f7, 0xac26fcf0, 0x17b24f1b, 0, 0},
        {0x8a8c5404, 0x1f51d33d, 0x7a66a520, 0, 0},
        {0xa3064b3d, 0x4548755f, 0x977be7b3, 0, 0},
    }};
    for (std::size_t i = 0; i < pinned.size(); ++i) {
        CAPTURE(algorithm_names[i]);
        CHECK(fingerprints({static_cast<Algorithm>(i), 2026}, plain) == pinned[i]);
    }
}

TEST_CASE("so do the corners of organic cells, and the crossings of a weave") {
    std::uint32_t hash = 0;
    const auto add = [&](auto number) {
        hash = hash * 1'000'003 + static_cast<std::uint32_t>(number);
    };
    for (const StoredCell& cell : organic_cells(40, 30)) {
        for (const StoredSide& side : cell.sides)
            std::ranges::for_each(std::array{side.corner.x, side.corner.y, side.bend}, add);
    }
    CHECK(hash == 0x6200a04e);

    const Maze woven =
        generate(Maze{*Grid::make(Shape::square, 40, 30)}, {.seed = 2026, .weave = 50});
    CHECK(woven.grid.crossings().size() == 269);
    CHECK(fingerprint(woven) == 0x242825aa);
}

TEST_CASE("so it does at the sizes where cells lie otherwise in memory") {
    const auto print = [](int width, int height, Algorithm algorithm) {
        return fingerprint(
            generate(Maze{*Grid::make(Shape::square, width, height)}, {algorithm, 2026}));
    };
    CHECK(print(512, 70, Algorithm::advanced) == 0x3045d88f);
    CHECK(print(1510, 1503, Algorithm::prim) == 0x2e5fcf57);
    CHECK(print(1536, 1501, Algorithm::prim) == 0x8da5c9aa);
}

TEST_CASE("so it does with floors, an outline, a drawing, loops and a difficulty") {
    constexpr std::array<ByShape, algorithm_names.size()> pinned{{
        {0xebd48625, 0xb2f2149a, 0x9358bfab, 0x2a9c83df, 0x83cacb56},
        {0xc34ab5ac, 0x5b7221fb, 0x5aecf1b8, 0x2ab8f6b7, 0x4b9dfbb8},
        {0xbdfcc833, 0xd41c8313, 0x2ae8bb82, 0xf9ac4993, 0x5cfd7b9f},
        {0x92518470, 0x2e74bbf7, 0x609cb27, 0x782e8f3f, 0x41067d5f},
        {0xb5f539b, 0x6a8b707a, 0x8ed62272, 0x54b4490f, 0x1752779f},
        {0x8b39ae93, 0xbcf945fa, 0x4273945a, 0x4b3a8b6f, 0xc8323921},
        {0x7ed8993, 0x30582b51, 0xd07bbcce, 0x88b525a7, 0x53b66b53},
        {0xfef2b97f, 0x40d541e6, 0x983fc89a, 0x33b59265, 0x1018d9e4},
        {0xa754aeb6, 0xc6129aeb, 0xc473fb4, 0x2f51f329, 0xe576d05a},
        {0x92d7a38a, 0xf39601fa, 0x55790f2e, 0, 0},
        {0x4f07aae8, 0x7845f2a5, 0x6707365f, 0, 0},
        {0x68ebc659, 0x69677523, 0x1504a8e, 0, 0},
    }};
    for (std::size_t i = 0; i < pinned.size(); ++i) {
        CAPTURE(algorithm_names[i]);
        const int level = static_cast<int>(i % 3) + 1;
        CHECK(fingerprints({static_cast<Algorithm>(i), 2026, 30, level}, elaborate) == pinned[i]);
    }
}

}  // namespace smartmaze::test
