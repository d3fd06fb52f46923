#include "model/lab/mouse/mms_protocol.hpp"

#include <climits>
#include "model/text_utils.hpp"

namespace smartmaze {

namespace {

struct NamedAngle {
    std::string_view command;
    int degrees;
};

constexpr auto wall_questions = std::to_array<NamedAngle>({{"wallFront", 0},
                                                           {"wallFrontRight", 45},
                                                           {"wallRight", 90},
                                                           {"wallBackRight", 135},
                                                           {"wallBack", 180},
                                                           {"wallBackLeft", 225},
                                                           {"wallLeft", 270},
                                                           {"wallFrontLeft", 315}});
constexpr auto turn_commands = std::to_array<NamedAngle>({{"turnRight", 90},
                                                          {"turnRight90", 90},
                                                          {"turnRight45", 45},
                                                          {"turnLeft", -90},
                                                          {"turnLeft90", -90},
                                                          {"turnLeft45", -45}});

constexpr std::string_view compass_letters = "nesw";

std::optional<int> angle_for(std::span<const NamedAngle> table, std::string_view command) {
    const auto found = std::ranges::find(table, command, &NamedAngle::command);
    return found == table.end() ? std::nullopt : std::optional{found->degrees};
}

std::string shortest_text_of(double number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(),
                                         static_cast<float>(number), std::chars_format::fixed)
                               .ptr};
}

/// Up to ten characters, of printable ASCII.
std::string cell_text_from(std::string_view text) {
    std::string shown;
    while (!text.empty() && shown.size() < 10) {
        const char32_t c = take_character(text);
        shown += c >= ' ' && c <= '~' ? static_cast<char>(c) : '?';
    }
    return shown;
}

}  // namespace

std::optional<std::string> MmsProtocol::answer(std::string_view line) {
    const Words words = split(line, " ");
    if (words.empty()) return std::nullopt;
    if (words[0].starts_with("set") || words[0].starts_with("clear"))
        return mark(words, line) ? std::optional{std::string{}} : std::nullopt;
    if (words.size() > 2) return std::nullopt;
    return answer_mouse(words[0], words.size() == 2 ? std::optional{words[1]} : std::nullopt);
}

std::optional<std::string> MmsProtocol::answer_mouse(std::string_view command,
                                                     std::optional<std::string_view> argument) {
    const int count =
        argument ? std::clamp(parse_number<int>(*argument).value_or(0), 0, INT_MAX / 2) : 1;
    if (const auto degrees = angle_for(wall_questions, command))
        return mouse_.senses_wall(*degrees, count) ? "true" : "false";
    if (command == "moveForward") return mouse_.move(count * 2) ? "ack" : "crash";
    if (command == "moveForwardHalf") return mouse_.move(count) ? "ack" : "crash";
    if (argument) {
        const auto figure = command == "getStat" ? mouse_.stats().named(*argument) : std::nullopt;
        return figure ? std::optional{shortest_text_of(*figure)} : std::nullopt;
    }

    if (command == "mazeWidth") return std::to_string(maze_.grid.width());
    if (command == "mazeHeight") return std::to_string(maze_.grid.height());
    if (command == "wasReset") return "false";
    if (const auto degrees = angle_for(turn_commands, command)) {
        mouse_.turn(*degrees);
        return "ack";
    }
    if (command != "ackReset") return std::nullopt;
    mouse_.reset();
    return "ack";
}

bool MmsProtocol::mark(const Words& words, std::string_view line) {
    const std::string_view command = words[0];
    if (words.size() == 1 && (command == "clearAllColor" || command == "clearAllText")) {
        for (Cell cell = 0; writer_ != nullptr && cell < maze_.grid.cell_count(); ++cell)
            mark_cell(command == "clearAllText" ? "clearText" : "clearColor", cell, {});
        return true;
    }
    const auto x = words.size() >= 3 ? parse_number<std::int16_t>(words[1]) : std::nullopt;
    const auto y = words.size() >= 3 ? parse_number<std::int16_t>(words[2]) : std::nullopt;
    if (!x || !y) return false;

    const auto has_letter_of = [&](std::string_view letters) {
        return words.size() == 4 && words[3].size() == 1 && letters.find(words[3]) != letters.npos;
    };
    const bool is_command =
        command == "setText" || (command == "setColor" && has_letter_of(mms_colour_letters)) ||
        ((command == "setWall" || command == "clearWall") && has_letter_of(compass_letters)) ||
        ((command == "clearColor" || command == "clearText") && words.size() == 3);

    // A program counts from 0, from the bottom left.
    const auto cell = maze_.grid.cell_at({*x + 1, maze_.grid.height() - *y});
    if (is_command && cell && writer_ != nullptr)
        mark_cell(command, *cell,
                  words.size() > 3
                      ? line.substr(static_cast<std::size_t>(words[3].data() - line.data()))
                      : "");
    return is_command;
}

void MmsProtocol::mark_cell(std::string_view command, Cell cell, std::string_view value) {
    using Layer = TraceWriter::Layer;
    if (command.ends_with("Text")) return writer_->set_text(cell, cell_text_from(value));
    if (command.ends_with("Color"))
        return writer_->set(Layer::colour, cell, value.empty() ? '\0' : value.front());

    const auto link =
        maze_.grid.links(cell).towards(static_cast<Direction>(compass_letters.find(value.front())));
    if (link) writer_->set(Layer::edge_marks, link->edge, command == "setWall");
}

}  // namespace smartmaze
