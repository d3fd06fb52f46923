#include "app/control/document/file_controller.hpp"

#include "app/storage/files.hpp"
#include "app/storage/maze_export.hpp"
#include "app/storage/maze_import.hpp"
#include "model/formats/picture/maze_picture.hpp"
#include "model/formats/text/maze_text.hpp"
#include "model/share/share_code.hpp"
#include "model/text_utils.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/export_warnings.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/score_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

/// The colours and sizes on the screen that are not simply the theme's.
std::map<Setting, int> appearance_to_save(const GameState& state) {
    std::map<Setting, int> appearance = state.document.appearance;
    for (const SettingSpec& spec : all_settings()) {
        const int own = state.settings.get(spec.id);
        if (spec.is_appearance && own != spec.initial) appearance.emplace(spec.id, own);
    }
    return appearance;
}

}  // namespace

void FileController::choose_and_open() {
    if (const auto path = context_.presenter.ask_file_to_open(FileKind::maze)) open(*path);
}

bool FileController::open(const std::string& path) {
    const auto taken = take_in([&](Progress& progress) { return import_file(path, progress); });
    if (!taken) return false;

    if (const std::optional<Error>& error = *taken) {
        if (error->code == ErrorCode::file_missing) state_.settings.forget_file(path);
        context_.presenter.alert(explain_not_opened(file_name_of(path), *error));
        return false;
    }
    state_.settings.remember_file(path);
    return true;
}

void FileController::paste() {
    const ClipboardContent pasted = context_.presenter.read_clipboard();
    if (const auto* const file = std::get_if<OpenFile>(&pasted)) {
        open(file->path);
        return;
    }
    constexpr std::size_t longest_code = 200;
    if (const auto* const text = std::get_if<std::string>(&pasted);
        text && text->size() < longest_code) {
        if (const auto spec = read_share_code(*text)) return generator_.make_again(*spec);
    }

    const auto taken = take_in([&](Progress& progress) -> Result<Document> {
        if (const auto* const error = std::get_if<Error>(&pasted)) return *error;
        const auto* const text = std::get_if<std::string>(&pasted);
        return text ? read_maze_text(*text, progress)
                    : read_maze_picture(std::get<GreyPicture>(pasted), progress);
    });
    if (taken && *taken) context_.presenter.alert(explain_not_opened(tr("the clipboard"), **taken));
}

bool FileController::save() {
    return state_.document.file.empty() ? save_as() : save_to(state_.document.file);
}

bool FileController::save_as() {
    const auto path = ask_where_to_write(Format::smaze);
    return path && save_to(*path);
}

void FileController::export_as() {
    const auto choice = context_.presenter.ask_export();
    if (!choice) return;

    if (const std::optional<Error> error = check_format_fits(state_.maze().grid, choice->format))
        return context_.presenter.alert(explain(*error));

    const auto lost = losses(state_.document, choice->format, choice->with_solution);
    if (!lost.empty() && !context_.presenter.confirm(describe_losses(lost), tr("Export anyway")))
        return;

    const auto path = ask_where_to_write(choice->format);
    if (path && write(*path, *choice) && !state_.run().finished())
        state_.document.run.add_aids({.solution = choice->with_solution});
}

void FileController::rename() {
    const auto text = context_.presenter.ask_text(label_of(Action::rename), state_.document.title);
    if (!text) return;
    const auto title = parse_name(*text);
    if (!title) return context_.say_error(title.error());
    state_.document.title = *title;
    state_.document.autosave_id = 0;
    context_.say(describe_document(state_.document));
}

bool FileController::may_lose_work() {
    if (state_.document.has_unsaved_drawing() || (state_.run().begun() && !state_.run().over())) {
        const auto wants_to_save = context_.presenter.ask_to_save();
        if (!wants_to_save || (*wants_to_save && !save())) return false;
    }
    return state_.history.unsaved_drawings().empty() ||
           context_.presenter.confirm(tr("An earlier drawing is not saved. Undo brings it back."),
                                      tr("Exit anyway"));
}

std::optional<std::optional<Error>> FileController::take_in(const Reader& reader) {
    auto document = context_.work(tr("Opening…"), reader);
    if (!document) return std::nullopt;
    if (!*document) return std::optional<Error>{document->error()};

    (*document)->was_opened = true;
    context_.replace(EditKind::open, *std::move(*document), Mover::start);
    context_.presenter.focus_maze();
    context_.say(describe_document(state_.document));
    if (!state_.run().begun()) context_.say(describe_mode(state_.run().setup()));
    if (!state_.run().over()) {
        const Narrator narrator = state_.narrator();
        context_.say(
            sentences({narrator.where(state_.focus()), narrator.open_ways(state_.focus())}));
    }
    return std::optional<Error>{};
}

bool FileController::write(const std::string& path, ExportChoice choice) {
    const ExportStyle style{state_.appearance(), choice.with_solution};
    const auto written = context_.work(tr("Saving…"), [&](Progress& progress) {
        return export_file(state_.document, path, choice.format, style, progress);
    });
    if (!written) return false;

    if (const std::optional<Error>& error = *written) {
        context_.presenter.alert(explain_not_saved(file_name_of(path), *error));
        return false;
    }
    context_.say(tr("Saved {0}.", file_name_of(path)));
    return true;
}

bool FileController::save_to(const std::string& path) {
    // The player's own look goes into the file, but must not come to override their settings.
    auto brought = std::exchange(state_.document.appearance, appearance_to_save(state_));
    const bool saved = write(path, {Format::smaze, false});
    state_.document.appearance = std::move(brought);
    if (!saved) return false;

    state_.document.file = path;
    state_.document.unsaved_edits = false;
    state_.settings.remember_file(path);
    return true;
}

std::optional<std::string> FileController::ask_where_to_write(Format format) const {
    const std::string& file = state_.document.file;
    const std::string stem = file.empty() ? tr("Maze") : from_path(to_path(file).stem());
    return context_.presenter.ask_file_to_write({format_name(format), extension_for(format)}, stem);
}

}  // namespace smartmaze
