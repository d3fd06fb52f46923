#pragma once

#include <future>
#include <variant>

#include "model/formats/format.hpp"
#include "model/formats/picture/grey_picture.hpp"
#include "model/solve/analysis.hpp"
#include "view/intent.hpp"
#include "view/sound/cues.hpp"
#include "view/text/labels.hpp"

namespace smartmaze {

/// All that the game has to say about one intent.
struct Reply {
    std::string text;
    std::vector<Sound> sounds;
};

struct NamedPlace {
    std::string name;
    Point point;
};

struct ExportChoice {
    Format format;
    bool with_solution;
};

enum class FileKind { maze, picture, music };

struct FileType {
    std::string name;
    std::string_view extension;  ///< With the dot.
};

/// A text to type or, if it has choices, one of those to pick. The answer replaces what it holds.
struct FormField {
    Label label;
    std::string text{};
    std::vector<std::string> choices{};
    std::size_t chosen = 0;
    bool is_fixed = false;  ///< The text is only to be read out or copied.
};

struct FormSpec {
    std::string title;
    Label accept;
    std::vector<FormField> fields;
    std::size_t first = 0;  ///< Where the focus begins.
};

/// What the clipboard holds: text, a picture, a file, or something past a limit.
using ClipboardContent = std::variant<std::string, GreyPicture, OpenFile, Error>;

/// What the controllers need of a window. A question returns nothing if it was cancelled.
class Presenter {
public:
    virtual ~Presenter() = default;

    /// The state has changed.
    virtual void refresh() = 0;
    virtual void present(const Reply& reply) = 0;

    /// An action that concerns only the view, such as zooming or showing the manual.
    virtual void perform(Action action) = 0;
    virtual void focus_maze() = 0;

    /// True if pages went to a printer.
    virtual bool print() = 0;

    /// Cancels those of the game's own dialogs that are open.
    virtual void dismiss_dialogs() = 0;

    /// Replaces any earlier request to be woken. Nothing means never.
    virtual void wake_in(std::optional<Millis> delay) = 0;

    /// The only one of these that another thread may call.
    virtual void wake_from_any_thread() = 0;

    /// Shows progress and offers to cancel until the work has ended.
    virtual void wait_for(const std::string& what, std::future<void>& work, Progress& progress) = 0;

    virtual void show_analysis(const Analysis& analysis, const HeatMap& map) = 0;
    virtual void alert(const std::string& text) = 0;
    virtual bool confirm(const std::string& question, const std::string& go_on) = 0;

    /// Whether to save an unsaved drawing before quitting.
    virtual std::optional<bool> ask_to_save() = 0;
    virtual bool ask(FormSpec& spec) = 0;
    std::optional<std::string> ask_text(const Label& label, const std::string& initial);
    virtual std::optional<Point> ask_place(const std::vector<NamedPlace>& places, Point here) = 0;
    virtual std::optional<std::size_t> ask_history_position() = 0;
    virtual std::optional<ExportChoice> ask_export() = 0;
    virtual std::optional<std::string> ask_file_to_open(FileKind kind) = 0;
    virtual std::optional<PastRunChoice> ask_past_run() = 0;
    /// The name is suggested, with the type's extension after it.
    virtual std::optional<std::string> ask_file_to_write(const FileType& type,
                                                         const std::string& name) = 0;

    /// Shows the state's gallery, and reports Browse. True if the chosen maze is to be played.
    virtual bool browse_gallery() = 0;

    virtual ClipboardContent read_clipboard() = 0;
    virtual bool write_clipboard(const std::string& text) = 0;

    /// Text in a heavy typeface, black on white.
    virtual GreyPicture render_text(const std::string& text) = 0;
};

}  // namespace smartmaze
