#pragma once

#include "app/control/desk.hpp"
#include "app/control/workshop/making.hpp"

namespace smartmaze {

/// Mazes to and from files and the clipboard. A refusal leaves the open maze as it was.
class Filing {
public:
    Filing(Desk& desk, Making& making) : desk_{desk}, state_{desk.state}, making_{making} {}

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
    std::optional<std::string> ask_where_to_write(Format format) const;

    Desk& desk_;
    State& state_;
    Making& making_;
};

}  // namespace smartmaze
