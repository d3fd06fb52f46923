#pragma once

#include <wx/panel.h>

#include "view/console/wiring.hpp"

class wxNotebook;

namespace smartmaze {

class Group;

/// The native controls beside the maze, in pages, with help for whichever has the focus.
class Console : public wxPanel {
public:
    Console(wxWindow* parent, const State& state, Report report);

    void refresh() { wiring_.refresh(); }
    void revert() { wiring_.revert(); }
    void take_focus() { first_->SetFocus(); }

private:
    struct GroupPlan {
        std::string title;
        std::function<void(Group&)> fill;
    };

    void add_pages();
    void add_page(const std::string& title, const std::vector<GroupPlan>& groups);

    Wiring wiring_;
    wxWindow* first_ = nullptr;
    wxNotebook* pages_ = nullptr;
};

}  // namespace smartmaze
