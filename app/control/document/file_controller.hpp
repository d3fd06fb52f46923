#pragma once

#include "app/control/controller.hpp"
#include "app/control/document/generator_controller.hpp"
#include "app/storage/maze_import.hpp"

namespace smartmaze {

/// Opens, saves, exports and pastes mazes. An error leaves the open maze as it was.
class FileController : Controller {
public:
    FileController(const GameState& state, Feedback& feedback, TaskRunner& tasks, Prompts& prompts,
                   Dialogs& dialogs, Clipboard& clipboard, DocumentController& documents,
                   GeneratorController& generator, SettingsController& settings)
        : Controller{state, feedback}, tasks_{tasks}, prompts_{prompts}, dialogs_{dialogs},
          clipboard_{clipboard}, documents_{documents}, generator_{generator}, settings_{settings} {
    }

    void choose_and_open();
    bool open(const std::string& path);
    void paste();
    bool save();
    bool save_as();
    void export_as();
    void rename();

    /// For quitting without an autosave: offers to save a drawing or a run. False to stay.
    bool confirm_losing_work();

private:
    using Reader = std::function<ImportedMaze(Progress&, const NamedSymbols&)>;

    /// Opens what `read` returns, or shows its error under this name. False on either that or
    /// Cancel.
    bool open_from(const std::string& name, const Reader& read);
    std::optional<NamedSymbols> ask_symbols(const Error& error) const;
    bool write(const std::string& path, const ExportChoice& choice);
    bool save_to(const std::string& path);
    std::optional<std::string> ask_where_to_write(Format format) const;

    TaskRunner& tasks_;
    Prompts& prompts_;
    Dialogs& dialogs_;
    Clipboard& clipboard_;
    DocumentController& documents_;
    GeneratorController& generator_;
    SettingsController& settings_;
};

}  // namespace smartmaze
