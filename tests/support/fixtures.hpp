#pragma once

#include <filesystem>
#include <string>

#include "model/document.hpp"

namespace smartmaze::test {

Grid square(int width, int height);
Maze generated(int width, int height, Recipe recipe);

/// A maze from a drawing with posts, as a test writes it in a raw string.
Maze maze_from(std::string_view drawing);

Cell cell(const Maze& maze, int x, int y);

/// A new folder, with a space and Chinese in its name, that is removed afterwards.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::string& path() const { return path_; }
    std::string operator/(std::string_view name) const;

private:
    std::string path_;
};

/// Leaves the settings of someone who has played before, with more members for their `values`.
void write_returning_settings(const ScratchFolder& folder, std::string_view values = {});

}  // namespace smartmaze::test
