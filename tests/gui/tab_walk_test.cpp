#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/gauge.h>
#include <wx/menu.h>
#include <wx/notebook.h>
#include <wx/radiobox.h>
#include <wx/statbox.h>
#include <wx/stattext.h>

#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_container_properties.hpp>
#include <set>

#include <wx/listbox.h>
#include <wx/scrolwin.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>
#include "app/storage/files.hpp"
#include "model/generate/generate.hpp"
#include "tests/gui/window.hpp"
#include "tests/support/photograph.hpp"
#include "view/controls/wrapping_label.hpp"
#include "view/window/main_window.hpp"
#include "view/window/maze_canvas.hpp"

namespace smartmaze::test {
namespace {

template <class T>
bool is(const wxWindow* window) {
    return dynamic_cast<const T*>(window) != nullptr;
}

/// Everything shown in a window, without looking into its dialogs.
std::vector<wxWindow*> shown_in(wxWindow* top) {
    std::vector<wxWindow*> found{top};
    for (std::size_t i = 0; i < found.size(); ++i) {
        const auto* const book = dynamic_cast<wxNotebook*>(found[i]);
        for (wxWindow* const child : found[i]->GetChildren()) {
            const bool is_shown = book ? child == book->GetCurrentPage() : child->IsShown();
            if (is_shown && !child->IsTopLevel()) found.push_back(child);
        }
    }
    return found;
}

std::set<wxWindow*> controls_in(wxWindow* top) {
    std::set<wxWindow*> controls;
    for (wxWindow* const window : shown_in(top)) {
        // On Windows a radio box is a kind of group box.
        const bool is_group = is<wxStaticBox>(window) && !is<wxRadioBox>(window);
        const bool only_shows = is<wxStaticText>(window) || is_group || is<wxGauge>(window);
        if ((is<wxControl>(window) && !only_shows) || is<MazeCanvas>(window))
            controls.insert(window);
    }
    return controls;
}

/// The labels and buttons that are too small for their text, and whatever sticks out of its page.
std::vector<std::string> clipped_in(wxWindow* top) {
    std::vector<std::string> clipped;
    for (wxWindow* const window : shown_in(top)) {
        const bool has_text =
            is<wxButton>(window) || (is<wxStaticText>(window) && !is<WrappingLabel>(window));
        const bool too_small =
            has_text && window->GetSize().x < window->GetTextExtent(window->GetLabel()).x;
        const bool sticks_out = is<wxControl>(window) && window->GetScreenRect().GetRight() >
                                                             top->GetScreenRect().GetRight();
        const bool scrolls_needlessly =
            is<wxDialog>(window->GetParent()) && is<wxScrolledWindow>(window) &&
            window->GetSizer()->GetMinSize().y > window->GetSize().y && top->GetSize().y < 500;
        if (too_small || sticks_out || scrolls_needlessly)
            clipped.push_back(window->GetName().utf8_string());
    }
    return clipped;
}

/// Whether no page or dialog has scrolled any of a control out of sight. Of one that is too large
/// for its page, the top left corner is enough.
bool is_in_view(const wxWindow* control) {
    for (const wxWindow* around = control; !around->IsTopLevel();) {
        around = around->GetParent();
        if (!is<wxScrolledWindow>(around) && !around->IsTopLevel()) continue;

        const wxRect view{around->ClientToScreen(wxPoint{}), around->GetClientSize()};
        // On Windows the position is inside the border, and the size includes it.
        wxRect part{control->GetScreenPosition(),
                    control->GetSize() - control->GetWindowBorderSize()};
        if (part.width > view.width) part.width = 1;
        if (part.height > view.height) part.height = 1;
        if (!view.Contains(part)) return false;
    }
    return true;
}

/// Tabs once round a window, and checks every control that is found in it.
void walk(wxWindow* top) {
    INFO("in " << on_ui([&] { return top->GetLabel().utf8_string(); }));
    REQUIRE(eventually([&] { return wxGetTopLevelParent(wxWindow::FindFocus()) == top; }));
    std::set<wxWindow*> unreached = on_ui([&] { return controls_in(top); });
    std::set<std::pair<wxWindow*, std::string>> names;

    wxWindow* const first = on_ui(&wxWindow::FindFocus);
    for (wxWindow* focus = first;;) {
        const std::string name = on_ui(accessible_name_of_focus);
        INFO("at " << on_ui([&] { return focus->GetName().utf8_string(); }) << ", heard as "
                   << name);
        REQUIRE(unreached.erase(focus) == 1);
        CHECK_FALSE(name.empty());
        CHECK(names.emplace(on_ui([&] { return focus->GetParent(); }), name).second);
        CHECK(on_ui([&] { return !focus->GetHelpText().empty(); }));
        CHECK(on_ui([&] {
            const bool is_whole_area = is<MazeCanvas>(focus) || is<wxNotebook>(focus);
            return is_whole_area || focus->GetToolTipText() == focus->GetHelpText();
        }));

        if (!is<MazeCanvas>(focus)) {
            CHECK(on_ui(accessible_help_of_focus) ==
                  on_ui([&] { return focus->GetHelpText().utf8_string(); }));
        }

        // The help pane takes its room first, and may cover what was in view.
        for (int round = 0; round < 3; ++round) on_ui([] {});
        REQUIRE(eventually([&] { return is_in_view(focus); }));

        press("Tab");
        REQUIRE(eventually(
            [&] { return wxWindow::FindFocus() != focus && wxWindow::FindFocus() != nullptr; }));
        focus = on_ui(&wxWindow::FindFocus);
        if (focus == first) break;
    }
    for (wxWindow* const control : unreached) {
        FAIL_CHECK("Tab does not reach "
                   << on_ui([&] { return control->GetName().utf8_string(); }));
    }
    const auto clipped = on_ui([&] { return clipped_in(top); });
    CHECK_THAT(clipped, Catch::Matchers::IsEmpty());
}

class Explorer {
public:
    explicit Explorer(Window& window) : window_{window} { window.dismisses_system_dialogs = true; }

    /// Does something, and walks the dialog that it opens, if any, and all that its buttons open.
    void explore(const std::function<void()>& opener) {
        wxDialog* const before = on_ui([&] { return window_.dialog(); });
        post_to_ui(opener);
        for (int round = 0; round < 5; ++round) on_ui([] {});  // for what the opener has put off
        wxDialog* const dialog = on_ui([&] { return window_.dialog(); });
        if (dialog == before) return;

        ++dialogs_seen;
        REQUIRE(eventually([&] { return dialog->IsActive(); }));
        walk(dialog);
        press_buttons_in(dialog);
        on_ui([&] { dialog->EndModal(wxID_CANCEL); });
        REQUIRE(eventually([&] {
            return window_.dialog() == before &&
                   (before ? before->IsActive() : window_.frame().IsActive());
        }));
    }

    void press_buttons_in(wxWindow* window) {
        for (wxWindow* const control : on_ui([&] { return controls_in(window); })) {
            const auto id = on_ui([&] { return control->GetId(); });
            const bool is_on_a_dialogs_page = on_ui(
                [&] { return is<wxDialog>(window) && is<wxNotebook>(control->GetGrandParent()); });
            const bool closes =
                id == wxID_OK || id == wxID_NO || id == wxID_CANCEL || is_on_a_dialogs_page;
            if (!is<wxButton>(control) || closes) continue;
            explore([control, id] {
                wxCommandEvent event{wxEVT_BUTTON, id};
                control->ProcessWindowEvent(event);
            });
        }
    }

    int dialogs_seen = 0;

private:
    Window& window_;
};

void note_mnemonic(const wxString& label, std::set<wxString>& used,
                   std::vector<std::string>& found) {
    const int index = wxControl::FindAccelIndex(label);
    if (index < 0) return;
    const wxString letter =
        wxControl::RemoveMnemonics(label).Mid(static_cast<std::size_t>(index), 1);
    if (!used.insert(letter.Lower()).second) found.push_back(label.utf8_string());
}

void find_twice_used(const wxMenu& menu, std::vector<std::string>& found) {
    std::set<wxString> used;
    for (const wxMenuItem* const item : menu.GetMenuItems()) {
        note_mnemonic(item->GetItemLabel(), used, found);
        if (item->IsSubMenu()) find_twice_used(*item->GetSubMenu(), found);
    }
}

}  // namespace

TEST_CASE(
    "Tab reaches every control of every page and dialog, and each has its own name and help") {
    const auto [language, text_percent] =
        GENERATE(std::pair{Language::en, 100}, std::pair{Language::zh_CN, 100},
                 std::pair{Language::en, 200});
    Window window{language};
    window.report(SetSetting{Setting::text_percent, text_percent});
    walk(&window.frame());  // as a newcomer finds it
    window.report(SetSetting{Setting::more_options, 1});
    window.report(SetSetting{Setting::keypad, 1});
    window.report(TypeColour{Setting::trail_colour, "white"});  // which brings out a button

    wxNotebook* const pages = on_ui([&] {
        const auto all = shown_in(&window.frame());
        return dynamic_cast<wxNotebook*>(*std::ranges::find_if(all, is<wxNotebook>));
    });
    // So that the records have a row, and the result its button.
    window.report(SetSetting{Setting::mode, static_cast<int>(Mode::journey)});
    window.walk_to_goal();

    Explorer explorer{window};
    for (std::size_t page = 0; page < on_ui([&] { return pages->GetPageCount(); }); ++page) {
        on_ui([&] {
            pages->SetSelection(page);
            window.frame().focus_maze();
        });
        REQUIRE(eventually([&] { return window.frame().canvas().HasFocus(); }));
        walk(&window.frame());
        explorer.press_buttons_in(on_ui([&] { return pages->GetCurrentPage(); }));
    }
    for (const ActionSpec& spec : all_actions()) {
        if (spec.id == Action::quit) continue;
        explorer.explore([&] { window.frame().report_later()(spec.id); });
    }
    CHECK(explorer.dialogs_seen >= 25);
}

TEST_CASE("a picture is checked, and given its start, by the keyboard alone") {
    const auto [language, text_percent] =
        GENERATE(std::pair{Language::en, 200}, std::pair{Language::zh_CN, 100});
    Window window{language};
    window.report(SetSetting{Setting::text_percent, text_percent});
    Page page{generate(Maze{*Grid::make(Shape::hexagon, 8, 7)}, {})};
    page.close_gaps();
    REQUIRE_FALSE(write_file(window.folder / "page.png", png_of(page.scanned().colour)));

    window.report(OpenFile{window.folder / "page.png"});
    REQUIRE(eventually([&] {
        return window.dialog() != nullptr && window.dialog()->IsActive() &&
               is<wxTextCtrl>(wxWindow::FindFocus());
    }));
    walk(on_ui([&] { return window.dialog(); }));

    const auto tab = [](int times) {
        for (; times > 0; --times) {
            const wxWindow* const before = on_ui(&wxWindow::FindFocus);
            press("Tab");
            REQUIRE(eventually([&] {
                return wxWindow::FindFocus() != before && wxWindow::FindFocus() != nullptr;
            }));
        }
    };
    tab(3);  // to the cell's row
    press("Up");
    tab(1);
    press("Space");
    while (on_ui([] { return wxWindow::FindFocus()->GetId() != wxID_OK; })) tab(1);
    press("Space");

    REQUIRE(eventually([&] { return window.state().maze().grid.is_traced(); }));
    CHECK(on_ui([&] { return window.state().maze().grid.point(window.state().maze().start); }) ==
          Point{1, 2});
}

TEST_CASE("Tab reaches every control of a room and of the gallery") {
    Window window{GENERATE(Language::en, Language::zh_CN)};
    const auto answer = [&](Action action, std::string_view text) {
        window.report(action);
        REQUIRE(eventually([&] {
            return window.dialog() != nullptr && window.dialog()->IsActive() &&
                   is<wxTextCtrl>(wxWindow::FindFocus());
        }));
        type(text);
        press("Enter");
        REQUIRE(
            eventually([&] { return window.dialog() == nullptr && window.frame().IsActive(); }));
    };

    answer(Action::host, "Ann");
    REQUIRE(eventually(
        [&] { return window.state().room_session && window.frame().canvas().HasFocus(); }));
    walk(&window.frame());
    window.report(SetSetting{Setting::contest, 1});
    walk(&window.frame());

    answer(Action::publish, "First");
    REQUIRE(eventually([&] { return !window.state().settings().gallery_tokens.empty(); }));
    window.report(Action::gallery);
    REQUIRE(eventually([&] {
        return window.state().gallery.chosen && window.dialog() != nullptr &&
               window.dialog()->IsActive();
    }));
    walk(on_ui([&] { return window.dialog(); }));
    press("Esc");

    REQUIRE(eventually([&] { return window.dialog() == nullptr; }));
    window.report(Action::leave);
    walk(&window.frame());

    answer(Action::host, "Bo");
    REQUIRE(eventually(
        [&] { return window.state().room_session && window.frame().canvas().HasFocus(); }));
    CHECK(on_ui([&] {
        return std::ranges::any_of(shown_in(&window.frame()), [](wxWindow* control) {
            return is<wxListBox>(control) && control->IsShownOnScreen();
        });
    }));
    walk(&window.frame());
}

TEST_CASE("no mnemonic is used twice in a menu") {
    Window window{GENERATE(Language::en, Language::zh_CN)};
    const auto twice_used = on_ui([&] {
        const wxMenuBar& bar = *window.frame().GetMenuBar();
        std::vector<std::string> found;
        std::set<wxString> used;
        for (std::size_t i = 0; i < bar.GetMenuCount(); ++i) {
            note_mnemonic(bar.GetMenuLabel(i), used, found);
            find_twice_used(*bar.GetMenu(i), found);
        }
        return found;
    });
    CHECK_THAT(twice_used, Catch::Matchers::IsEmpty());
}

}  // namespace smartmaze::test
