#include <wx/app.h>
#include <wx/dialog.h>
#include <catch2/catch_get_random_seed.hpp>
#include <catch2/catch_test_macros.hpp>
#include <iostream>
#include <set>
#include <thread>

#include "model/random.hpp"
#include "tests/gui/keyboard.hpp"
#include "tests/gui/memory.hpp"
#include "tests/gui/window.hpp"
#include "view/text/labels.hpp"
#include "view/window/main_window.hpp"
#include "view/window/maze_canvas.hpp"
#include "view/wx_string.hpp"

namespace smartmaze::test {
namespace {

using namespace std::chrono_literals;

std::vector<std::string> failed_assertions;

/// Presses and clicks whatever the dice say, in whichever window is in front.
class RandomUser : private wxModalDialogHook {
public:
    RandomUser(Window& window, Seed seed) : window_{window}, random_{seed} {
        window.dismisses_system_dialogs = true;
        on_ui([this] {
            Register();
            window_.frame().Bind(wxEVT_CLOSE_WINDOW, [](wxCloseEvent& event) {
                event.CanVeto() ? event.Veto() : event.Skip();
            });
        });
    }

    ~RandomUser() override {
        for (int i = 0; i < 3; ++i) press("Esc");  // out of any menu
        on_ui([this] { Unregister(); });
    }

    void act() {
        const auto roll = random_.below(100);
        if (roll < 84) {
            press(any_key());
        } else if (roll < 97) {
            click_anywhere();
        } else {
            choose_anything();
        }

        std::this_thread::sleep_for(2ms);
        on_ui([] {});  // a hang ends here, at the test's time limit
    }

    /// Comes back to the maze, so that no dialog or menu takes all the keys.
    void come_back() {
        for (int tries = 0; tries < 3 || on_ui([&] { return window_.dialog() != nullptr; });
             ++tries) {
            REQUIRE(tries < 100);
            press("Esc");
            std::this_thread::sleep_for(tries < 3 ? 10ms : 100ms);
        }
        window_.report(SetKeys{});
        window_.report(FocusMaze{});
        on_ui([this] {
            modes_seen.insert(window_.state().run().mode());
            grids_seen.insert(window_.state().maze().grid.cell_count());
        });
    }

    std::set<wxString> dialogs_seen;
    std::set<Mode> modes_seen;
    std::set<Cell> grids_seen;

private:
    /// Those that would listen on the network, or call an address that was typed at random, are
    /// closed at once.
    int Enter(wxDialog* dialog) override {
        dialogs_seen.insert(dialog->GetTitle());
        for (const Action action :
             {Action::host, Action::join, Action::gallery, Action::publish, Action::run_program}) {
            if (dialog->GetTitle() == wx(label_of(action).name)) return wxID_CANCEL;
        }
        return wxID_NONE;
    }

    template <class List>
    auto any_of(const List& list) {
        return list[random_.below(list.size())];
    }

    std::string any_key() {
        constexpr std::array arrows{"Up", "Right", "Down", "Left"};
        constexpr std::array others{"Tab",   "Tab", "Tab", "Shift+Tab", "Enter", "Enter",
                                    "Space", "Esc", "Esc", "Home",      "End"};
        constexpr std::string_view shortcuts = "NRZZYHBVEPM";

        const auto roll = random_.below(100);
        if (roll < 40) return any_of(arrows);
        if (roll < 48) return std::string{random_.one_in(2) ? "Shift+" : "Ctrl+"} + any_of(arrows);
        if (roll < 70) return any_of(others);
        if (roll < 90) return {static_cast<char>('A' + random_.below(26))};
        if (roll < 95) return 'F' + std::to_string(1 + random_.below(9));
        return std::string{"Ctrl+"} + any_of(shortcuts);
    }

    void click_anywhere() {
        const wxRect area = on_ui([&] {
            wxWindow* const top = window_.frame().topmost();
            return wxRect{top->ClientToScreen(wxPoint{}), top->GetClientSize()}.Deflate(8);
        });
        const auto within = [&](int size) {
            return static_cast<int>(random_.below(static_cast<std::uint64_t>(std::max(size, 1))));
        };
        click(area.x + within(area.width), area.y + within(area.height));
    }

    /// As from a menu or the side panel, for what has no key.
    void choose_anything() {
        constexpr int most = 120;
        const SettingSpec spec = any_of(all_settings());
        const auto span = static_cast<std::uint64_t>(std::min(spec.most - spec.least, most));
        const int value = spec.least + static_cast<int>(random_.below(span + 1));
        const Intent intent = random_.one_in(3) ? Intent{any_of(all_actions()).id}
                                                : Intent{SetSetting{spec.id, value}};
        if (on_ui([&] { return window_.dialog() == nullptr; })) window_.report(intent);
    }

    Window& window_;
    Random random_;
};

void use_at_random(int presses_and_clicks, Seed seed) {
    constexpr int in_a_bout = 50;
    constexpr std::size_t most_growth_in_megabytes = 40;

    const auto handler = on_ui([] {
        return wxSetAssertHandler([](const wxString& file, int line, const wxString& function,
                                     const wxString& condition, const wxString& /*message*/) {
            failed_assertions.push_back((file + ':').utf8_string() + std::to_string(line) +
                                        (' ' + function + ' ' + condition).utf8_string());
        });
    });

    Window window;
    RandomUser user{window, seed};
    std::size_t once_warm = 0;
    for (int done = 0; done < presses_and_clicks; done += in_a_bout) {
        if (done == presses_and_clicks / 4) once_warm = megabytes_in_use();
        if (done % 400 == 0) {
            window.report(SetSetting{Setting::language, 1 + done / 400 % 2});
            window.report(
                SetSetting{Setting::mode, done / 400 % static_cast<int>(mode_names.size())});
            window.report(SetSetting{Setting::steering, 0});
            window.report(SetSetting{Setting::repeat_guard_tenths, 0});
        }
        for (int i = 0; i < in_a_bout; ++i) user.act();
        user.come_back();
    }

    std::cout << user.dialogs_seen.size() << " dialogs, " << user.modes_seen.size() << " modes, "
              << user.grids_seen.size() << " sizes; " << once_warm << " MB after a quarter and "
              << megabytes_in_use() << " MB at the end\n";
    CHECK(megabytes_in_use() < once_warm + most_growth_in_megabytes);
    for (const std::string& assertion : on_ui([] { return failed_assertions; }))
        FAIL_CHECK(assertion);
    on_ui([&] { wxSetAssertHandler(handler); });
}

}  // namespace

TEST_CASE("1,000 random keys and clicks break nothing") {
    use_at_random(1000, 1);
}

TEST_CASE("20,000 random keys and clicks break nothing", "[.long]") {
    use_at_random(20'000, Catch::getSeed());
}

}  // namespace smartmaze::test
