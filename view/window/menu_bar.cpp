#include "view/window/menu_bar.hpp"

#include <wx/control.h>

#include "view/text/labels.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

MenuBar::MenuBar(const GameState& state, IntentHandler report)
    : bindings_{state, std::move(report)} {
    using enum Action;
    wxMenu* const file = add_menu(
        tr("&File"), {{new_maze, open}, {save, save_as, rename}, {export_as, print}, {quit}});
    file->Insert(2, wxID_ANY, wx(tr("Open &recent")), recent_files());

    add_menu(tr("&Edit"), {{undo, redo, history}, {paste}, {edit_keys, preferences}});

    wxMenu* const modes = choices(Setting::mode);
    modes->AppendSeparator();
    modes->AppendSubMenu(choices(Setting::time_limit_scale), wx(tr("&Time limit")));
    modes->AppendSubMenu(choices(Setting::pursuer_speed), wx(tr("&Pursuer")));
    wxMenu* const fields =
        menu_of({{where, where_goal, where_ball, corridors, untried, hint, status},
                 {sonar, beacon},
                 {repeat, log}});
    wxMenu* const play = add_menu(tr("&Play"), {{restart, pause, solution},
                                                {next_stride, pass, undo_move, swap_walker},
                                                {teleport, last_junction, bookmark, review},
                                                {score, records}});
    play->PrependSeparator();
    play->Prepend(wxID_ANY, wx(tr("&Ask")), fields);
    play->Prepend(wxID_ANY, wx(tr("&Mode")), modes);

    add_menu(tr("&Draw"), {{draw, pen_down, next_tool},
                           {place_start, place_goal, toggle_goal},
                           {solid_sheet, open_sheet, fill_in},
                           {outline_from_text, outline_from_picture, clear_outline}});

    wxMenu* const view = add_menu(
        tr("&View"),
        {{first_person, analyse}, {zoom_in, zoom_out, fit}, {atmosphere, mute}, {switch_pane}});
    view->AppendSubMenu(choices(Setting::language), wx("&Language / 语言"));

    add_menu(tr("&Online"), {{host, join},
                             {start_round, ready, challenge, rivals, give_up, stop_round, leave},
                             {gallery, publish},
                             {share_code, enter_code, send_challenge}});
    add_menu(tr("&Help"), {{explain, manual, tutorial}, {about}});
    refresh();
}

wxMenu* MenuBar::add_menu(const std::string& title, const Sections& sections) {
    wxMenu* const menu = menu_of(sections);
    Append(menu, wx(title));
    return menu;
}

wxMenu* MenuBar::menu_of(const Sections& sections) {
    auto* const menu = new wxMenu;
    for (const auto& section : sections) {
        if (menu->GetMenuItemCount() > 0) menu->AppendSeparator();
        for (const Action action : section) add_action(*menu, action);
    }
    return menu;
}

void MenuBar::add_action(wxMenu& menu, Action action) {
    const GameState& state = bindings_.state;
    std::string text = menu_text_of(action);
    if (const auto& keys = state.settings.keymap.keys(action); !keys.empty())
        text += '\t' + keys[0];

    const bool has_tick = state.is_on(action).has_value();
    wxMenuItem* const item = add_item(menu, text, has_tick ? wxITEM_CHECK : wxITEM_NORMAL, action);
    if (is_for_a_room(action))
        bindings_.show([&state] { return state.room_session.has_value(); },
                       [item](bool on) { item->Enable(on); });
    if (!has_tick) return;
    bindings_.show([&state, action] { return state.is_on(action) == true; },
                   [item](bool on) { item->Check(on); });
}

wxMenuItem* MenuBar::add_item(wxMenu& menu, const std::string& text, wxItemKind kind,
                              const Intent& intent) {
    wxMenuItem* const item = menu.Append(wxID_ANY, wx(text), wxString{}, kind);
    menu.Bind(
        wxEVT_MENU, [this, intent](wxCommandEvent&) { bindings_.report(intent); }, item->GetId());
    return item;
}

wxMenu* MenuBar::recent_files() {
    auto* const menu = new wxMenu;
    for (const std::string& path : bindings_.state.settings.recent_files()) {
        wxString shown = wxControl::EscapeMnemonics(wx(path));
        shown.Replace("\t", " ");
        const std::string digit = std::to_string(menu->GetMenuItemCount() + 1);
        add_item(*menu, '&' + digit + ' ' + shown.utf8_string(), wxITEM_NORMAL, OpenFile{path});
    }
    if (menu->GetMenuItemCount() == 0) menu->Append(wxID_ANY, wx(tr("None yet")))->Enable(false);
    return menu;
}

wxMenu* MenuBar::choices(Setting setting) {
    auto* const menu = new wxMenu;
    std::vector<wxMenuItem*> items;
    for (const std::string& name : choices_of(setting)) {
        const SetSetting choice{setting, static_cast<std::int64_t>(items.size())};
        items.push_back(add_item(*menu, name, wxITEM_RADIO, choice));
    }
    bindings_.show([&state = bindings_.state, setting] { return state.value(setting); },
                   [items](int chosen) { items.at(static_cast<std::size_t>(chosen))->Check(); });
    return menu;
}

}  // namespace smartmaze
