#include "app/control/document/file_controller.hpp"

#include "app/control/document/check_picture_maze.hpp"
#include "app/pictures/picture_decoder.hpp"
#include "app/pictures/picture_reader.hpp"
#include "app/storage/files.hpp"
#include "app/storage/maze_export.hpp"
#include "model/formats/text/maze_text.hpp"
#include "model/share/share_code.hpp"
#include "model/text_utils.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/score_text.hpp"
#include "view/text/share_code_text.hpp"

namespace smartmaze {
namespace {

/// The colours and sizes on the screen that are not simply the theme's.
std::map<Setting, int> appearance_to_save(const GameState& state) {
    std::map<Setting, int> appearance = state.document().appearance;
    for (const SettingSpec& spec : all_settings()) {
        const int own = state.settings().get(spec.id);
        if (spec.is_appearance && own != spec.initial) appearance.emplace(spec.id, own);
    }
    return appearance;
}

ExportStyle style_for_export(const GameState& state, const ExportChoice& choice) {
    return {state.appearance(),
            choice.with_solution,
            appearance_to_save(state),
            choice.picture,
            choice.model,
            state.settings().get<Paper>(Setting::paper),
            state.settings().get<PrintStyle>(Setting::print_style)};
}

}  // namespace

void FileController::choose_and_open() {
    if (const auto path = prompts_.ask_file_to_open({tr("Mazes"), import_extensions()}))
        open(*path);
}

bool FileController::open(const std::string& path) {
    bool is_missing = false;
    const bool is_opened =
        open_from(file_name_of(path), [&](Progress& progress, const NamedSymbols& named) {
            ImportedMaze read = import_with_picture(path, progress, {named});
            is_missing = !read.document && read.document.error().code == ErrorCode::file_missing;
            return read;
        });
    if (is_missing) settings_.forget_file(path);
    if (is_opened) settings_.remember_file(path);
    return is_opened;
}

void FileController::paste() {
    const ClipboardContent pasted = clipboard_.read_clipboard();
    if (const auto* const file = std::get_if<OpenFile>(&pasted)) {
        open(file->path);
        return;
    }
    constexpr std::size_t longest_code = 200;
    if (const auto* const text = std::get_if<std::string>(&pasted);
        text && text->size() < longest_code) {
        if (const auto spec = read_labelled_code(*text)) return generator_.make_from(*spec);
    }

    open_from(tr("the clipboard"),
              [&](Progress& progress, const NamedSymbols& named) -> ImportedMaze {
                  if (const auto* const error = std::get_if<Error>(&pasted)) return {*error};
                  if (const auto* const text = std::get_if<std::string>(&pasted))
                      return {read_maze_text(*text, progress, named)};
                  const auto picture = std::make_shared<const PagePicture>(
                      to_page_picture(std::get<DecodedPicture>(pasted), progress));
                  return {read_maze_picture(*picture, {}, progress), picture};
              });
}

bool FileController::save() {
    return state_.document().file.empty() ? save_as() : save_to(state_.document().file);
}

bool FileController::save_as() {
    const auto path = ask_where_to_write(Format::smaze);
    return path && save_to(*path);
}

void FileController::export_as() {
    const auto choice = dialogs_.ask_export();
    if (!choice) return;

    if (const std::optional<Error> error = check_format_fits(state_.maze().grid, choice->format))
        return prompts_.alert(explain(*error));

    const auto warning = tasks_.run(tr("Checking the maze…"), [&](Progress& progress) {
        return warning_about_export(state_.document(), choice->format,
                                    style_for_export(state_, *choice), progress);
    });
    if (!warning || (!warning->empty() && !prompts_.confirm(*warning, tr("Export anyway")))) return;

    const auto path = ask_where_to_write(choice->format);
    if (path && write(*path, *choice))
        documents_.reveal(choice->with_solution ? Revealed::solution : Revealed::walls);
}

void FileController::rename() {
    const auto text = prompts_.ask_text(label_of(Action::rename), state_.document().title);
    if (!text) return;
    const auto title = parse_name(*text);
    if (!title) return say_error(title.error());
    documents_.set_title(*title);
    say(describe_document(state_.document()));
}

bool FileController::confirm_losing_work() {
    if (state_.document().has_unsaved_drawing() || (state_.run().begun() && !state_.run().over())) {
        const auto wants_to_save = prompts_.ask_to_save();
        if (!wants_to_save || (*wants_to_save && !save())) return false;
    }
    return !state_.documents.history.has_unsaved_drawing() ||
           prompts_.confirm(tr("An earlier drawing is not saved. Undo brings it back."),
                            tr("Exit anyway"));
}

std::optional<NamedSymbols> FileController::ask_symbols(const Error& error) const {
    std::vector<std::string> symbols;
    for (const std::string_view symbol : split(error.details.front(), " "))
        symbols.emplace_back(symbol);
    std::vector ends{tr("Let the game choose")};
    ends.insert(ends.end(), symbols.begin(), symbols.end());

    FormSpec form{
        tr("What do the symbols mean?"),
        {tr("OK"), tr("Opens the maze with these meanings.")},
        {{.label = {tr("Wall"), tr("The symbol for a wall. Any other that is common is floor.")},
          .choices = symbols},
         {.label = {tr("Start"), tr("The symbol for the start in a text")}, .choices = ends},
         {.label = {tr("Goal"), tr("The symbol for a goal in a text")}, .choices = ends}}};
    if (!prompts_.ask(form)) return std::nullopt;

    const auto end = [&](const FormField& field) {
        return field.chosen == 0 ? "" : ends.at(field.chosen);
    };
    return NamedSymbols{symbols.at(form.fields[0].chosen), end(form.fields[1]),
                        end(form.fields[2])};
}

bool FileController::open_from(const std::string& name, const Reader& read) {
    const auto read_with = [&](const NamedSymbols& named) {
        return tasks_.run(tr("Opening…"),
                          [&](Progress& progress) { return read(progress, named); });
    };
    auto imported = [&] {
        auto unaided = read_with({});
        if (!unaided || unaided->document) return unaided;

        const Error& error = unaided->document.error();
        const bool is_unclear =
            error.code == ErrorCode::unclear_wall || error.code == ErrorCode::unclear_symbol;
        const auto named = is_unclear ? ask_symbols(error) : std::nullopt;
        return named ? read_with(*named) : std::move(unaided);
    }();
    if (imported && !imported->document)
        prompts_.alert(explain_not_opened(name, imported->document.error()));
    if (!imported || !imported->document) return false;

    std::optional document = *std::move(imported->document);
    if (imported->picture)
        document = check_picture_maze(*std::move(document), *imported->picture, tasks_, dialogs_,
                                      prompts_);
    if (!document) return false;

    document->was_opened = true;
    documents_.replace(EditKind::open, *std::move(document), Mover::start);
    feedback_.focus_maze();
    say(describe_document(state_.document()));
    if (!state_.run().begun()) say(describe_mode(state_.run().setup()));
    if (!state_.run().over()) say(sentences({narrator().where(state_.focus()), open_ways()}));
    return true;
}

bool FileController::write(const std::string& path, const ExportChoice& choice) {
    const ExportStyle style = style_for_export(state_, choice);
    const auto written = tasks_.run(tr("Saving…"), [&](Progress& progress) {
        return export_file(state_.document(), path, choice.format, style, progress);
    });
    if (!written) return false;

    if (const std::optional<Error>& error = *written) {
        prompts_.alert(explain_not_saved(file_name_of(path), *error));
        return false;
    }
    say(tr("Saved {0}.", file_name_of(path)));
    return true;
}

bool FileController::save_to(const std::string& path) {
    if (!write(path, {Format::smaze, false})) return false;
    documents_.mark_saved(path);
    settings_.remember_file(path);
    return true;
}

std::optional<std::string> FileController::ask_where_to_write(Format format) const {
    const std::string& file = state_.document().file;
    const std::string stem = file.empty() ? tr("Maze") : from_path(to_path(file).stem());
    return prompts_.ask_file_to_write({format_name(format), {spec_of(format).extension}}, stem);
}

}  // namespace smartmaze
