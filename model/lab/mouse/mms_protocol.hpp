#pragma once

#include "model/lab/mouse/mouse.hpp"

namespace smartmaze {

/// The letters that a program names colours by.
constexpr std::string_view mms_colour_letters = "kbacgorwyBCAGRYOV";

/// Answers the commands of a program written for the mms micromouse simulator.
class MmsProtocol {
public:
    /// With a writer, it records the program's marks on the maze too.
    MmsProtocol(const Maze& maze, TraceWriter* writer)
        : maze_{maze}, writer_{writer}, mouse_{maze, writer} {}

    /// The reply to a line, which is empty for a command that has none. Nothing if it is no
    /// command.
    std::optional<std::string> answer(std::string_view line);

    const Mouse& mouse() const { return mouse_; }

private:
    using Words = std::vector<std::string_view>;

    std::optional<std::string> answer_mouse(std::string_view command,
                                            std::optional<std::string_view> argument);
    /// False if it is no command. One for a cell outside the maze does nothing.
    bool mark(const Words& words, std::string_view line);
    void mark_cell(std::string_view command, Cell cell, std::string_view value);

    const Maze& maze_;
    TraceWriter* writer_;
    Mouse mouse_;
};

}  // namespace smartmaze
