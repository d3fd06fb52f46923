#include "tests/support/fixtures.hpp"

#include <random>

#include "app/storage/files.hpp"
#include "model/formats/text/maze_text.hpp"

namespace smartmaze::test {

Grid square(int width, int height) {
    return *Grid::make(Shape::square, width, height);
}

Maze generated(int width, int height, Recipe recipe) {
    return generate(Maze{square(width, height)}, recipe);
}

Maze maze_from(std::string_view drawing) {
    return read_maze_text(drawing, Progress::none())->maze;
}

Cell cell(const Maze& maze, int x, int y) {
    return maze.grid.cell_at({x, y}).value();
}

ScratchFolder::ScratchFolder() {
    const auto name = "smartmaze 测试 " + std::to_string(std::random_device{}());
    path_ = from_path(std::filesystem::temp_directory_path() / to_path(name));
    std::filesystem::create_directory(to_path(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(to_path(path_), ignored);
}

std::string ScratchFolder::operator/(std::string_view name) const {
    return from_path(to_path(path_) / to_path(name));
}

void write_returning_settings(const ScratchFolder& folder, std::string_view values) {
    const std::string more = values.empty() ? "" : ", " + std::string{values};
    if (write_file(
            folder / "settings.json",
            R"({"format": "smartmaze-settings", "version": 1, "values": {"tutorial_offered": true)" +
                more + "}}"))
        throw std::runtime_error{"the settings could not be written"};
}

}  // namespace smartmaze::test
