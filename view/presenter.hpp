#pragma once

#include <future>
#include <variant>

#include "model/formats/format.hpp"
#include "model/formats/picture/grey_picture.hpp"
#include "model/settings/settings.hpp"
#include "model/solve/analysis.hpp"
#include "view/book/book.hpp"
#include "view/intent.hpp"
#include "view/picture_check.hpp"
#include "view/sound/cues.hpp"
#include "view/text/labels.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

/// All that the game has to say about one intent.
struct Reply {
    std::string text;
    Sounds sounds;
    bool focuses_maze = false;
    std::string aloud{};      ///< For the game's own voice, although that is off.
    std::string unwritten{};  ///< Spoken before the text, and never shown.

    friend bool operator==(const Reply&, const Reply&) = default;
};

struct NamedPlace {
    std::string name;
    Point point;
};

struct ExportChoice {
    Format format;
    bool with_solution;
    PictureOptions picture{};
    ModelSizes model{};
};

/// What "Print" and "Make a book" ask. The answers replace those in `settings`.
struct BookForm {
    bool is_whole_book;  ///< Otherwise it is for the open maze alone.
    Settings settings;
    /// Any thread may call it. The same settings give the same book.
    std::function<Result<Book>(const Settings&, Progress&)> make_book;
    /// Called when a preview shows an answer.
    std::function<void()> on_answer_shown;
};

enum class BookOutput { printer, pdf };

struct FileType {
    std::string name;
    std::vector<std::string_view> extensions;  ///< Each with its dot.
};

/// A text field or, if it has choices, a list. The answer replaces `text` or `chosen`.
struct FormField {
    Label label;
    std::string text{};
    std::vector<std::string> choices{};
    std::size_t chosen = 0;
    bool is_read_only = false;
};

struct FormSpec {
    std::string title;
    Label accept;
    std::vector<FormField> fields;
    std::size_t first = 0;  ///< Where the focus begins.
};

/// What the clipboard holds: text, a picture, a file, or something past a limit.
using ClipboardContent = std::variant<std::string, DecodedPicture, OpenFile, Error>;

// What the controllers need of a window, by job. A question returns nothing if it was cancelled.

class Display {
public:
    /// Comes first, since the ear notices a delay sooner than the eye.
    virtual void play(const Sounds& sounds) = 0;
    /// The state has changed.
    virtual void refresh() = 0;
    virtual void present(const Reply& reply) = 0;
    /// Does an action that changes no state, such as zooming or showing the manual.
    virtual void perform(Action action) = 0;
    virtual ~Display() = default;
};

class EventLoop {
public:
    /// Replaces any earlier request to call Game::wake(). Nothing means never.
    virtual void wake_in(std::optional<Millis> delay) = 0;
    /// The only function in this file that another thread may call.
    virtual void wake_from_any_thread() = 0;
    /// Shows progress and offers to cancel until the work has ended.
    virtual void wait_for(const std::string& what, std::future<void>& work, Progress& progress) = 0;
    /// Cancels those of the game's own dialogs that are open.
    virtual void dismiss_dialogs() = 0;
    virtual ~EventLoop() = default;
};

/// Message boxes, forms and file pickers.
class Prompts {
public:
    virtual void alert(const std::string& text) = 0;
    virtual bool confirm(const std::string& question, const std::string& go_on) = 0;
    /// Whether to save an unsaved drawing before quitting.
    virtual std::optional<bool> ask_to_save() = 0;
    virtual bool ask(FormSpec& spec) = 0;
    std::optional<std::string> ask_text(const Label& label, const std::string& initial) {
        FormSpec one{label.name, {tr("OK"), tr("Uses what you typed.")}, {{label, initial}}};
        return ask(one) ? std::optional{one.fields.front().text} : std::nullopt;
    }
    virtual std::optional<std::string> ask_file_to_open(const FileType& type) = 0;
    /// The name is suggested, with the type's first extension after it.
    virtual std::optional<std::string> ask_file_to_write(const FileType& type,
                                                         const std::string& name) = 0;
    virtual ~Prompts() = default;
};

/// The dialogs that belong to one feature each.
class Dialogs {
public:
    virtual void show_analysis(const Analysis& analysis, const HeatMap& map) = 0;
    /// Returns a solver to watch.
    virtual std::optional<Solver> show_comparison(std::span<const SolverResult> results) = 0;
    virtual std::optional<Point> ask_place(const std::vector<NamedPlace>& places, Point here) = 0;
    virtual std::optional<std::size_t> ask_history_position() = 0;
    virtual std::optional<ExportChoice> ask_export() = 0;
    /// Shows the cells that a picture would give. True to use them.
    virtual bool confirm_outline(const Maze& sheet) = 0;
    virtual std::optional<CheckAnswer> show_picture_check(const PictureCheck& check) = 0;
    virtual std::optional<PastRunChoice> ask_past_run() = 0;
    /// Shows the state's gallery, and reports GalleryRequest. True to play the chosen maze.
    virtual bool browse_gallery() = 0;
    /// Reports a change of player or character. It returns a PlayLevel, or the choice of free play.
    virtual std::optional<Intent> show_world_map() = 0;
    virtual ~Dialogs() = default;
};

class Printer {
public:
    /// Lets the player change the settings, beside a preview. They are kept even if it is
    /// cancelled.
    virtual std::optional<BookOutput> ask_book(BookForm& form) = 0;
    /// True if pages went to a printer.
    virtual bool print(const Book& book) = 0;
    virtual ~Printer() = default;
};

class Clipboard {
public:
    virtual ClipboardContent read_clipboard() = 0;
    virtual bool write_clipboard(const std::string& text) = 0;
    virtual ~Clipboard() = default;
};

class TextRenderer {
public:
    /// In a heavy typeface, black on white.
    virtual GreyPicture render_text(const std::string& text) = 0;
    virtual ~TextRenderer() = default;
};

/// A whole window. Only Game takes it; each controller is given the parts that it uses.
class Presenter : public Display,
                  public EventLoop,
                  public Prompts,
                  public Dialogs,
                  public Printer,
                  public Clipboard,
                  public TextRenderer {};

}  // namespace smartmaze
