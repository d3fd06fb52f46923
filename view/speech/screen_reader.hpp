#pragma once

#include <memory>
#include <string>

#include "view/text/labels.hpp"

class wxWindow;

/// The platform's accessibility interface. Each platform has its own file.
namespace smartmaze {

/// Gives a control the name and the description that a screen reader reads for it.
void name_for_screen_reader(wxWindow* control, const Label& label);

/// For a label that repeats the help of the focused control. Otherwise a screen reader may take it
/// for a dialog's message, and read that help twice.
void mark_as_help_line(wxWindow* label);

/// Where a table's rows are hidden from screen readers, gives the table its current row as a name.
void name_row_for_screen_reader(wxWindow* table, const std::string& row);

/// Whether one is running, as far as the platform tells.
bool is_screen_reader_running();

/// Hands sentences to whatever screen reader is running, each by one channel only.
class ScreenReader {
public:
    /// The maze's name holds the last message. The caption carries it when the focus is elsewhere.
    ScreenReader(wxWindow* maze, wxWindow* caption);
    ~ScreenReader();

    /// In the maze it interrupts what was being said. Anywhere else it must let the screen reader
    /// finish with the control or the menu item that has the focus.
    void say(const std::string& text, SpeechChannel channel);

    /// What is read when the maze next takes the focus.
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
