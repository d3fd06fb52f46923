// Writes the saves that schema_test.cmake holds against the schema, into the current folder.

#include <fstream>

#include "model/formats/json/smaze.hpp"
#include "tests/model/formats/full_document.hpp"

int main() try {
    using namespace smartmaze;
    const Document bare{generate(Maze{*Grid::make(Shape::square, 7, 4)}, {})};
    std::ofstream{"bare.smaze"} << write_smaze(bare);
    std::ofstream{"full.smaze"} << write_smaze(test::full_document());
} catch (const std::exception&) {
    return 1;
}
