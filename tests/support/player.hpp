#pragma once

#include <deque>
#include "app/control/game.hpp"
#include "tests/support/fixtures.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze::test {

/// Stands where the window would: it notes what it is told, and gives the answers set on it.
class ScriptedPresenter : public Presenter {
public:
    void play(const Sounds& /*sounds*/) override {}
    void refresh() override {}
    void present(const Reply& given) override { reply = given; }
    void perform(Action /*action*/) override {}
    std::optional<BookOutput> ask_book(BookForm& form) override {
        return in_book_dialog ? in_book_dialog(form) : std::nullopt;
    }
    bool print(const Book& book) override;
    void dismiss_dialogs() override { is_dismissed = true; }
    void wake_in(std::optional<Millis> delay) override { wake = delay; }

    void wait_for(const std::string& /*what*/, std::future<void>& /*work*/,
                  Progress& progress) override {
        if (cancels) progress.cancel();
    }

    void show_analysis(const Analysis& shown, const HeatMap& map) override {
        analysis = {shown, map};
    }
    std::optional<Solver> show_comparison(std::span<const SolverResult> results) override {
        comparison = {results.begin(), results.end()};
        return std::nullopt;
    }
    void alert(const std::string& text) override {
        alerts.push_back(text);
        if (in_alert) in_alert();
    }

    bool confirm(const std::string& question, const std::string& /*go_on*/) override {
        alerts.push_back(question);
        return agrees.value_or(false);
    }

    std::optional<bool> ask_to_save() override { return agrees; }
    void wake_from_any_thread() override {}
    bool ask(FormSpec& spec) override;
    bool browse_gallery() override { return in_gallery(); }
    std::optional<Intent> show_world_map() override { return on_world_map; }

    std::optional<Point> ask_place(const std::vector<NamedPlace>& offered, Point) override {
        places = offered;
        return offered.front().point;
    }

    std::optional<std::size_t> ask_history_position() override { return history_position; }
    bool confirm_outline(const Maze& /*sheet*/) override { return agrees.value_or(false); }
    std::optional<CheckAnswer> show_picture_check(const PictureCheck& check) override {
        return in_check ? in_check(check) : AcceptReading{};
    }
    std::optional<ExportChoice> ask_export() override { return export_choice; }
    std::optional<std::string> ask_file_to_open(const FileType&) override { return file; }
    std::optional<PastRunChoice> ask_past_run() override { return past_run; }
    std::optional<std::string> ask_file_to_write(const FileType&, const std::string&) override {
        return file;
    }
    ClipboardContent read_clipboard() override { return clipboard; }
    bool write_clipboard(const std::string& text) override {
        clipboard = text;
        return true;
    }
    GreyPicture render_text(const std::string&) override { return rendered_text; }

    Reply reply;
    std::optional<std::pair<Analysis, HeatMap>> analysis;
    std::vector<SolverResult> comparison;
    std::optional<Millis> wake;
    std::vector<std::string> alerts;
    std::vector<NamedPlace> places;

    bool cancels = false;
    bool is_dismissed = false;
    std::optional<bool> agrees;
    std::optional<std::string> typed;  ///< For any question of one text.

    /// For each questionnaire in turn. Its questions take their texts or choices from these.
    std::deque<std::vector<std::string>> answers;
    std::function<void()> in_alert;
    std::function<void()> in_form;
    std::function<bool()> in_gallery;
    std::function<std::optional<CheckAnswer>(const PictureCheck&)> in_check;
    std::function<std::optional<BookOutput>(BookForm&)> in_book_dialog;
    std::vector<Raster> pages;  ///< As printed, at six pixels to the millimetre.
    std::optional<std::string> file;
    std::optional<std::size_t> history_position;
    std::optional<ExportChoice> export_choice;
    std::optional<PastRunChoice> past_run;
    std::optional<Intent> on_world_map;
    ClipboardContent clipboard;
    GreyPicture rendered_text{};
};

/// The very first start of the game, perhaps by opening a file.
struct FirstLaunch {
    std::optional<std::string> file{};
    std::string data_folder{};
};

/// A game in English with a clock that moves only when told to. Each call returns what was said.
class Player {
public:
    /// With a drawing it opens that maze. With a folder it shares another player's settings.
    explicit Player(std::string_view drawing = {}, const std::string& data_folder = {});
    explicit Player(const FirstLaunch& launch);

    std::string does(const Intent& intent);
    std::string presses(const std::vector<Key>& keys);
    std::string waits(Millis time);

    /// Waits, and is woken whenever the game asks to be.
    void idles(Millis time);

    std::string walks_to(Cell cell);
    std::string walks_to_goal();

    /// Opens a level of the Adventure as a file, so that it need not have been reached.
    std::string opens_level(int level);
    /// From the start, by the fewest moves.
    std::string fetches_balls_and_finishes();

    template <class Value>
    std::string sets(Setting setting, Value value) {
        return does(SetSetting{setting, static_cast<std::int64_t>(value)});
    }

    Point position() const { return state.maze().grid.point(state.focus()); }

    ScratchFolder folder;
    Millis now{};
    LocalTime today{std::chrono::local_days{std::chrono::year{2026} / 3 / 1}};
    GameState state = initial_state();
    ScriptedPresenter window;
    Game game;

private:
    std::string takes(const std::vector<Turn>& turns);
    Player(const std::string& data_folder, bool is_first_launch,
           const std::optional<std::string>& file);
};

}  // namespace smartmaze::test
