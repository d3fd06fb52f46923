// What the real window hands to UI Automation and to MSAA, with a stand-in for the first.
#include <wx/dialog.h>
#include <wx/msw/wrapwin.h>
#include <wx/window.h>

#include <ole2.h>
#include <uiautomationcore.h>

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/storage/files.hpp"
#include "tests/gui/keyboard.hpp"
#include "tests/gui/msaa_windows.hpp"
#include "tests/gui/uia_stand_in_windows.hpp"
#include "tests/gui/window.hpp"
#include "view/controls/labelled_controls.hpp"
#include "view/window/main_window.hpp"
#include "view/window/maze_canvas.hpp"

namespace smartmaze::test {
namespace {

// From Windows' uiautomationcore.h.
constexpr int notification_kind_other = 4;
constexpr int processing_all = 2;
constexpr int processing_most_recent = 3;

std::filesystem::path stand_in_path() {
    return std::filesystem::absolute(to_path(SMARTMAZE_UIA_STAND_IN)).make_preferred();
}

struct Notification {
    std::string text;
    int kind;
    int processing;
    std::string activity;
    IRawElementProviderSimple* provider;
};

/// The game's window, and all that it has told screen readers. The lists are for the main thread.
class Recording : private UiaClient {
public:
    Recording() {
        on_ui([this] {
            current = this;
            set_client(this);
            hook_ = SetWinEventHook(EVENT_SYSTEM_ALERT, EVENT_OBJECT_NAMECHANGE, nullptr, on_event,
                                    GetCurrentProcessId(), 0, WINEVENT_OUTOFCONTEXT);
        });
        window.emplace();
        notification("Open:");
    }

    ~Recording() override {
        window.reset();
        on_ui([this] {
            UnhookWinEvent(hook_);
            set_client(nullptr);
        });
    }

    /// Waits for a notification that holds the text, and forgets all that have come.
    Notification notification(const std::string& part) {
        INFO("waiting for: " << part);
        std::optional<Notification> found;
        REQUIRE(eventually([&] {
            for (const Notification& each : notifications) {
                if (each.text.find(part) != std::string::npos) found = each;
            }
            if (found) notifications.clear();
            return found.has_value();
        }));
        return *found;
    }

    /// Whether the maze has raised this MSAA event while its name held the text.
    bool has_raised(DWORD event, const std::string& part) const {
        return std::ranges::any_of(maze_events_, [&](const MazeEvent& each) {
            return each.event == event && each.name.find(part) != std::string::npos;
        });
    }

    std::optional<Window> window;
    std::vector<Notification> notifications;
    bool listens = true;
    HRESULT result = S_OK;
    HWND host = nullptr;
    IRawElementProviderSimple* returned_provider = nullptr;

private:
    struct MazeEvent {
        DWORD event;
        std::string name;
    };

    static void set_client(UiaClient* client) {
        static const HMODULE library = LoadLibraryW(stand_in_path().c_str());
        auto* const set = reinterpret_cast<void*>(GetProcAddress(library, "SetUiaClient"));
        reinterpret_cast<void (*)(UiaClient*)>(set)(client);
    }

    static void CALLBACK on_event(HWINEVENTHOOK, DWORD event, HWND source, LONG object, LONG child,
                                  DWORD, DWORD) {
        if (event != EVENT_OBJECT_NAMECHANGE && event != EVENT_OBJECT_STATECHANGE) return;

        const Heard heard = read_through_msaa(source, object, child);
        if (heard.role == ROLE_SYSTEM_DIAGRAM) current->maze_events_.push_back({event, heard.name});
    }

    bool is_listening() override { return listens; }

    HRESULT on_notification(IRawElementProviderSimple* provider, int kind, int processing,
                            const wchar_t* text, const wchar_t* activity) override {
        if (SUCCEEDED(result)) {
            notifications.push_back({from_path(std::wstring{text}), kind, processing,
                                     from_path(std::wstring{activity}), provider});
        }
        return result;
    }

    void on_provider(HWND /*source*/, IRawElementProviderSimple* provider) override {
        returned_provider = provider;
    }

    void on_host_wanted(HWND source) override { host = source; }

    static inline Recording* current = nullptr;
    HWINEVENTHOOK hook_ = nullptr;
    std::vector<MazeEvent> maze_events_;
};

void focus_control(const std::string& name) {
    REQUIRE(eventually([&] { return wxWindow::FindWindowByName(name) != nullptr; }));
    on_ui([&] { wxWindow::FindWindowByName(name)->SetFocus(); });
    REQUIRE(eventually([&] { return label_of_focus().name == name; }));
}

Heard read_focus() {
    return on_ui([] { return read_through_msaa(GetFocus(), OBJID_CLIENT, CHILDID_SELF); });
}

void check_that_msaa_is_used(Recording& recording) {
    press("Up");
    CHECK(eventually([&] { return recording.has_raised(EVENT_OBJECT_NAMECHANGE, "Wall."); }));
    CHECK(on_ui([&] { return recording.notifications.empty(); }));
}

}  // namespace

TEST_CASE("a message in the maze interrupts, is spoken once, and stays in braille") {
    Recording recording;
    press("Up");

    const Notification wall = recording.notification("Wall.");
    CHECK(wall.text == "Wall.");
    CHECK(wall.kind == notification_kind_other);
    CHECK(wall.processing == processing_most_recent);
    CHECK(wall.activity == "SmartMaze");
    CHECK(eventually([&] { return recording.has_raised(EVENT_OBJECT_STATECHANGE, "Wall."); }));
    CHECK_FALSE(on_ui([&] { return recording.has_raised(EVENT_OBJECT_NAMECHANGE, "Wall."); }));

    const Heard maze = read_focus();
    CHECK(maze.description == "Column 1, row 1.");
    CHECK(maze.help == maze.description);
}

TEST_CASE("a message waits for the name of a list's item") {
    Recording recording;
    focus_control("Kind");
    press("Down");
    CHECK(recording.notification("New maze").processing == processing_all);
}

TEST_CASE("a message waits for the name of the control after a changed number") {
    Recording recording;
    focus_control("Columns");
    press("End");
    press("Shift+Home");
    type("12");
    press("Tab");
    CHECK(recording.notification("New maze, 12 by").processing == processing_all);

    const Heard rows = read_focus();
    CHECK(rows.name == "Rows");
    CHECK(rows.description == label_of(Setting::rows).help);
    CHECK(rows.help == rows.description);
}

TEST_CASE("a message waits for the name of a menu's item") {
    Recording recording;
    press("Alt+F");
    REQUIRE(eventually([] {
        GUITHREADINFO thread{};
        thread.cbSize = sizeof thread;
        return GetGUIThreadInfo(GetCurrentThreadId(), &thread) != FALSE &&
               (thread.flags & GUI_INMENUMODE) != 0;
    }));

    recording.window->report(Action::test_speech);
    CHECK(recording.notification("Speech is working.").processing == processing_all);
    press("Esc");
    press("Esc");
}

TEST_CASE("the source of notifications is a shown window, and is no control") {
    Recording recording;
    press("Up");
    IRawElementProviderSimple* const provider = recording.notification("Wall.").provider;

    const HWND host = on_ui([&] {
        IRawElementProviderSimple* unused = nullptr;
        provider->get_HostRawElementProvider(&unused);
        return recording.host;
    });
    CHECK(IsWindowVisible(host));
    constexpr LPARAM uia_root_object_id = -25;
    SendMessageW(host, WM_GETOBJECT, 0, uia_root_object_id);
    CHECK(recording.returned_provider == provider);

    // IsKeyboardFocusable, IsControlElement and IsContentElement.
    for (const PROPERTYID property : {30009, 30016, 30017}) {
        VARIANT value{};
        REQUIRE(provider->GetPropertyValue(property, &value) == S_OK);
        CHECK(value.vt == VT_BOOL);
        CHECK(value.boolVal == VARIANT_FALSE);
    }

    recording.window.reset();
    CHECK(recording.returned_provider == nullptr);
}

TEST_CASE("MSAA is used for JAWS and Dolphin, unless the player chooses UIA") {
    const ScratchFolder folder;
    const auto hook = to_path(folder / GENERATE("jhook.dll", "dolwinhk.dll")).make_preferred();
    std::filesystem::copy_file(stand_in_path(), hook);
    Recording recording;
    const HMODULE library = LoadLibraryW(hook.c_str());
    REQUIRE(library != nullptr);
    check_that_msaa_is_used(recording);

    recording.window->report(
        SetSetting{Setting::speech_channel, static_cast<int>(SpeechChannel::uia)});
    press("Up");
    recording.notification("Wall.");
    FreeLibrary(library);
}

TEST_CASE("MSAA is used when UIA cannot be, or is not wanted") {
    Recording recording;
    SECTION("nobody listens") {
        on_ui([&] { recording.listens = false; });
    }
    SECTION("the call fails") {
        on_ui([&] { recording.result = E_FAIL; });
    }
    SECTION("the player chooses MSAA") {
        recording.window->report(
            SetSetting{Setting::speech_channel, static_cast<int>(SpeechChannel::msaa)});
    }
    check_that_msaa_is_used(recording);
}

TEST_CASE("a dialog's help line is not one of its static texts") {
    Recording recording;
    const Window& window = *recording.window;
    window.report(Action::teleport);
    REQUIRE(eventually([&] { return window.dialog() != nullptr && window.dialog()->IsActive(); }));

    wxWindow* line = nullptr;
    REQUIRE(eventually([&] {
        line = wxWindow::FindWindowByLabel(wxWindow::FindFocus()->GetHelpText(), window.dialog());
        return line != nullptr;
    }));
    const Heard heard =
        on_ui([&] { return read_through_msaa(line->GetHWND(), OBJID_CLIENT, CHILDID_SELF); });
    CHECK(heard.role == ROLE_SYSTEM_STATUSBAR);
    CHECK(heard.name == read_focus().description);
}

}  // namespace smartmaze::test
