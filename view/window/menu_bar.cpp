#include "view/window/menu_bar.hpp"

#include <wx/control.h>

#include "model/text_utils.hpp"
#include "view/text/labels.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

MenuBar::MenuBar(const GameState& state, std::span<const MenuItem> items,
                 std::function<bool(const Intent&)> is_allowed, IntentHandler report)
    : is_allowed_{std::move(is_allowed)}, bindings_{state, std::move(report)} {
    const auto add = [&](Menu which, const std::string& title) {
        wxMenu* const menu = menu_of(which, items);
        Append(menu, wx(title));
        return menu;
    };
    add(Menu::file, tr("&File"))->Insert(2, wxID_ANY, wx(tr("Open &recent")), recent_files());
    add(Menu::edit, tr("&Edit"));

    wxMenu* const modes = choices(Setting::mode);
    modes->AppendSeparator();
    modes->AppendSubMenu(choices(Setting::time_limit_scale), wx(tr("&Time limit")));
    modes->AppendSubMenu(choices(Setting::pursuer_speed), wx(tr("&Pursuer")));
    wxMenu* const play = add(Menu::play, tr("&Play"));
    play->PrependSeparator();
    play->Prepend(wxID_ANY, wx(tr("&Ask")), menu_of(Menu::ask, items));
    play->Prepend(wxID_ANY, wx(tr("&Mode")), modes);

    add(Menu::draw, tr("&Draw"));
    add(Menu::view, tr("&View"))->AppendSubMenu(choices(Setting::language), wx("&Language / 语言"));
    add(Menu::online, tr("&Online"))
        ->Insert(3, wxID_ANY, wx(tr("For the h&ost")), menu_of(Menu::host, items));
    add(Menu::lab, tr("&Lab"));
    add(Menu::help, tr("&Help"));
}

wxMenu* MenuBar::menu_of(Menu which, std::span<const MenuItem> items) {
    auto* const menu = new wxMenu;
    int section = 1;
    for (const MenuItem& item : items) {
        if (item.menu != which) continue;
        if (std::exchange(section, item.section) != item.section) menu->AppendSeparator();
        add_action(*menu, item.action);
    }
    return menu;
}

void MenuBar::add_action(wxMenu& menu, Action action) {
    const GameState& state = bindings_.state;
    std::string text = menu_text_of(action);
    if (const auto keys = state.settings().keymap.keys(action, Device::keyboard); !keys.empty())
        text += '\t' + keys[0];

    const bool has_tick = state.is_on(action).has_value();
    wxMenuItem* const item = add_item(menu, text, has_tick ? wxITEM_CHECK : wxITEM_NORMAL, action);

    if (!has_tick) return;
    bindings_.bind([&state, action] { return state.is_on(action) == true; },
                   [item](bool on) { item->Check(on); });
}

wxMenuItem* MenuBar::add_item(wxMenu& menu, const std::string& text, wxItemKind kind,
                              const Intent& intent) {
    wxMenuItem* const item = menu.Append(wxID_ANY, wx(text), wxString{}, kind);
    menu.Bind(
        wxEVT_MENU, [this, intent](wxCommandEvent&) { bindings_.report(intent); }, item->GetId());
    bindings_.bind([this, intent] { return is_allowed_(intent); },
                   [item](bool on) { item->Enable(on); });
    return item;
}

wxMenu* MenuBar::recent_files() {
    auto* const menu = new wxMenu;
    for (const std::string& path : bindings_.state.settings().recent_files()) {
        wxString shown = wxControl::EscapeMnemonics(wx(isolated(path)));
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
    bindings_.bind([&state = bindings_.state, setting] { return state.value(setting); },
                   [items](int chosen) { items.at(static_cast<std::size_t>(chosen))->Check(); });
    return menu;
}

}  // namespace smartmaze
