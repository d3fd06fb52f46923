#pragma once

#include "view/presenter.hpp"

class wxWindow;

/// Our own dialogs. Each is modal, and a question returns nothing if it was cancelled.
namespace smartmaze {

/// What every dialog needs: its parent window, and the state to show.
struct DialogContext {
    wxWindow* window;
    const GameState& state;
};

void show_text(DialogContext context, const std::string& title, const std::string& text);
void show_log(DialogContext context);
void show_about(DialogContext context);
void show_manual(DialogContext context);
void show_preferences(DialogContext context, const IntentHandler& report);
void show_room_rules(DialogContext context, const IntentHandler& report);
void show_media_dialog(DialogContext context, const IntentHandler& report);
void show_sound_lessons(DialogContext context, const IntentHandler& report);
void show_score(DialogContext context);
void show_analysis(DialogContext context, const Analysis& analysis, const HeatMap& map);
/// Returns a solver to watch.
std::optional<Solver> show_comparison(DialogContext context, std::span<const SolverResult> results);
void show_key_editor(DialogContext context, const IntentHandler& report);

std::optional<BookOutput> ask_for_book(DialogContext context, BookForm& form,
                                       const std::function<void(const std::string&)>& say);
bool print_book(DialogContext context, const Book& book);

void show_progress(DialogContext context, const std::string& what, std::future<void>& work,
                   Progress& progress);

bool show_form(DialogContext context, FormSpec& spec);
std::optional<Point> ask_for_place(DialogContext context, const std::vector<NamedPlace>& places,
                                   Point here);
std::optional<std::size_t> ask_for_history_position(DialogContext context);
std::optional<ExportChoice> ask_for_export(DialogContext context);
bool ask_to_use_outline(DialogContext context, const Maze& sheet);
std::optional<CheckAnswer> show_picture_check(DialogContext context, const PictureCheck& check,
                                              const std::function<void(const std::string&)>& say);

/// Shows the records, from which the player may pick a run.
std::optional<PastRunChoice> ask_for_past_run(DialogContext context);

/// Returns a level to play, or the choice of free play.
std::optional<Intent> ask_on_world_map(DialogContext context, const IntentHandler& report);

/// Shows the state's gallery. True if the chosen maze is to be played.
bool browse_gallery(DialogContext context, const IntentHandler& report);

}  // namespace smartmaze
