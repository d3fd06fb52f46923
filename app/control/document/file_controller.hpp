#pragma once

#include "app/control/control_context.hpp"
#include "app/control/document/generator_controller.hpp"

namespace smartmaze {

/// Mazes to and from files and the clipboard. A refusal leaves the open maze as it was.
class FileController {
public:
    FileController(ControlContext& context, GeneratorController& generator)
        : context_{context}, state_{context.state}, generator_{generator} {}

    void choose_and_open();
    bool open(const std::string& path);
    void paste();

    bool save();
    bool save_as();
    void export_as();
    void rename();

    /// For quitting without an autosave: offers to save a drawing or a run. False if the
    /// player would rather stay.
    bool may_lose_work();

private:
    using Reader = std::function<Result<Document>(Progress&)>;

    /// Nothing if it was cancelled.
    std::optional<std::optional<Error>> take_in(const Reader& reader);
    bool write(const std::string& path, ExportChoice choice);
    bool save_to(const std::string& path);
    std::optional<std::string> ask_where_to_write(Format format) const;

    ControlContext& context_;
    GameState& state_;
    GeneratorController& generator_;
};

}  // namespace smartmaze
