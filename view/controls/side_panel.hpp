#pragma once

#include <wx/panel.h>

#include <map>
#include "view/controls/bindings.hpp"

class wxNotebook;

namespace smartmaze {

class ControlGroup;

/// The native controls beside the maze, in pages, with help for whichever has the focus.
class SidePanel : public wxPanel {
public:
    SidePanel(wxWindow* parent, const GameState& state, IntentHandler report);

    void refresh();
    void revert() { bindings_.revert(); }
    /// A page's controls are made when it is first shown, and the first page's on this call, since
    /// making them all would take half of the time of a launch.
    void fill_page();

    void take_focus() { first_->SetFocus(); }

private:
    struct GroupPlan {
        std::string title;
        std::function<void(ControlGroup&)> fill;
    };

    void add_pages();
    wxWindow* make_page(std::vector<GroupPlan> groups);

    void make_room_for(wxWindow* page);
    void turn_to_first_page();
    void show_room_page(bool shown);

    Bindings bindings_;
    wxWindow* first_ = nullptr;
    wxNotebook* pages_ = nullptr;
    wxWindow* room_page_ = nullptr;
    bool was_in_round_ = false;
    std::map<wxWindow*, std::vector<GroupPlan>> unfilled_;
};

}  // namespace smartmaze
