#pragma once

#include "app/control/desk.hpp"

namespace smartmaze {

/// Mazes to and from files and the clipboard. A refusal leaves the open maze as it was.
class Filing {
public:
    explicit Filing(Desk& desk) : desk_{desk}, state_{desk.state} {}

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
    std::optional<Failure> take_in(const Reader& reader);
    bool write(const std::string& path, ExportChoice choice);
    bool save_to(const std::string& path);
    std::string suggested_name(Format format) const;

    Desk& desk_;
    State& state_;
};

}  // namespace smartmaze
