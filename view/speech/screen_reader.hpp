#pragma once

#include <memory>

#include "view/text/labels.hpp"

class wxWindow;

/// The platform's accessibility interface. Each platform has its own file.
namespace smartmaze {

/// Gives a control the name and the description that a screen reader reads for it.
void name_for_screen_reader(wxWindow* control, const Label& label);

/// Where a table's rows are hidden from screen readers, gives the table its current row as a name.
void name_row_for_screen_reader(wxWindow* table, const std::string& row);

/// Hands sentences to whatever screen reader is running, each by one channel only.
class ScreenReader {
public:
    /// The maze's name holds the last message. The caption carries it when the focus is elsewhere.
    ScreenReader(wxWindow* maze, wxWindow* caption);
    ~ScreenReader();

    /// Interrupts what was being said.
    void say(const std::string& text, SpeechChannel channel);

    /// For while the maze does not have the focus. It is not spoken until it does.
    void name_maze(const std::string& text);

    /// The maze's description, for a braille display to show. It is not spoken.
    void describe_cell(const std::string& text);

    /// Whether the platform has more than one channel to choose from.
    static bool has_channels();

private:
    struct Platform;
    std::unique_ptr<Platform> platform_;
};

}  // namespace smartmaze
