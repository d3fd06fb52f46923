#include "app/control/workshop/filing.hpp"

#include "app/storage/files.hpp"
#include "app/storage/maze_export.hpp"
#include "app/storage/maze_import.hpp"
#include "model/formats/picture/maze_picture.hpp"
#include "model/formats/text/maze_text.hpp"
#include "model/share/share_code.hpp"
#include "model/text.hpp"
#include "view/narration/errors.hpp"
#include "view/narration/losses.hpp"
#include "view/narration/reports.hpp"
#include "view/narration/results.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {
namespace {

/// The colours and sizes on the screen that are not simply the theme's.
std::map<Setting, int> look_to_save(const State& state) {
    std::map<Setting, int> look = state.document.look;
    for (const SettingSpec& spec : all_settings()) {
        const int own = state.settings.get(spec.id);
        if (spec.is_look && own != spec.initial) look.emplace(spec.id, own);
    }
    return look;
}

}  // namespace

void Filing::choose_and_open() {
    if (const auto path = desk_.presenter.ask_file_to_open(FileKind::maze)) open(*path);
}

bool Filing::open(const std::string& path) {
    const auto taken = take_in([&](Progress& progress) { return import_file(path, progress); });
    if (!taken) return false;

    if (const Failure& failure = *taken) {
        if (failure->fault == Fault::file_missing) state_.settings.forget_file(path);
        desk_.presenter.alert(explain_not_opened(file_name_of(path), *failure));
        return false;
    }
    state_.settings.remember_file(path);
    return true;
}

void Filing::paste() {
    const Pasted pasted = desk_.presenter.read_clipboard();
    if (const auto* const file = std::get_if<OpenFile>(&pasted)) {
        open(file->path);
        return;
    }
    constexpr std::size_t longest_code = 200;
    if (const auto* const text = std::get_if<std::string>(&pasted);
        text && text->size() < longest_code) {
        if (const auto blueprint = read_share_code(*text)) return making_.make_again(*blueprint);
    }

    const auto taken = take_in([&](Progress& progress) -> Result<Document> {
        if (const auto* const refusal = std::get_if<Error>(&pasted)) return *refusal;
        const auto* const text = std::get_if<std::string>(&pasted);
        return text ? read_maze_text(*text, progress)
                    : read_maze_picture(std::get<GreyPicture>(pasted), progress);
    });
    if (taken && *taken) desk_.presenter.alert(explain_not_opened(tr("the clipboard"), **taken));
}

bool Filing::save() {
    return state_.document.file.empty() ? save_as() : save_to(state_.document.file);
}

bool Filing::save_as() {
    const auto path = ask_where_to_write(Format::smaze);
    return path && save_to(*path);
}

void Filing::export_as() {
    const auto choice = desk_.presenter.ask_export();
    if (!choice) return;

    if (const Failure refusal = misfit(state_.maze().grid, choice->format))
        return desk_.presenter.alert(explain(*refusal));

    const auto lost = losses(state_.document, choice->format, choice->with_solution);
    if (!lost.empty() && !desk_.presenter.confirm(describe_losses(lost), tr("Export anyway")))
        return;

    const auto path = ask_where_to_write(choice->format);
    if (path && write(*path, *choice) && !state_.run().finished())
        state_.document.run.note({.solution = choice->with_solution});
}

void Filing::rename() {
    const auto text = desk_.presenter.ask_text(label_of(Action::rename), state_.document.title);
    if (!text) return;
    const auto title = parse_name(*text);
    if (!title) return desk_.refuse(title.error());
    state_.document.title = *title;
    state_.document.stamp = 0;
    desk_.say(introduce(state_.document));
}

bool Filing::may_lose_work() {
    if (state_.document.has_unsaved_drawing() || (state_.run().begun() && !state_.run().over())) {
        const auto wants_to_save = desk_.presenter.ask_to_save();
        if (!wants_to_save || (*wants_to_save && !save())) return false;
    }
    return state_.history.unsaved_drawings().empty() ||
           desk_.presenter.confirm(tr("An earlier drawing is not saved. Undo brings it back."),
                                   tr("Exit anyway"));
}

std::optional<Failure> Filing::take_in(const Reader& reader) {
    auto document = desk_.work(tr("Opening…"), reader);
    if (!document) return std::nullopt;
    if (!*document) return Failure{document->error()};

    (*document)->was_opened = true;
    desk_.replace(Deed::open, *std::move(*document), Mover::start);
    desk_.presenter.focus_maze();
    desk_.say(introduce(state_.document));
    if (!state_.run().begun()) desk_.say(briefing(state_.run().course()));
    if (!state_.run().over()) {
        const Narrator narrator = state_.narrator();
        desk_.say(sentences({narrator.where(state_.focus()), narrator.open_ways(state_.focus())}));
    }
    return Failure{};
}

bool Filing::write(const std::string& path, ExportChoice choice) {
    const ExportStyle style{state_.look(), choice.with_solution};
    const auto written = desk_.work(tr("Saving…"), [&](Progress& progress) {
        return export_file(state_.document, path, choice.format, style, progress);
    });
    if (!written) return false;

    if (const Failure& failure = *written) {
        desk_.presenter.alert(explain_not_saved(file_name_of(path), *failure));
        return false;
    }
    desk_.say(tr("Saved {0}.", file_name_of(path)));
    return true;
}

bool Filing::save_to(const std::string& path) {
    // The player's own look goes into the file, but must not come to override their settings.
    auto brought = std::exchange(state_.document.look, look_to_save(state_));
    const bool saved = write(path, {Format::smaze, false});
    state_.document.look = std::move(brought);
    if (!saved) return false;

    state_.document.file = path;
    state_.document.unsaved_edits = false;
    state_.settings.remember_file(path);
    return true;
}

std::optional<std::string> Filing::ask_where_to_write(Format format) const {
    const std::string& file = state_.document.file;
    const std::string stem = file.empty() ? tr("Maze") : from_path(to_path(file).stem());
    return desk_.presenter.ask_file_to_write({name_of_format(format), extension_for(format)}, stem);
}

}  // namespace smartmaze
