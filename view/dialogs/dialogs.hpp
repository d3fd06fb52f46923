#pragma once

#include "view/presenter.hpp"
#include "view/scene/worksheet.hpp"

class wxWindow;

/// Our own dialogs. Each is modal, and a question returns nothing if it was cancelled.
namespace smartmaze {

/// What a dialog belongs to.
struct Host {
    wxWindow* window;
    const State& state;
};

void show_text(Host host, const std::string& title, const std::string& text);
void show_log(Host host);
void show_about(Host host);
void show_manual(Host host);
void show_preferences(Host host, const Report& report);
void show_atmosphere(Host host, const Report& report);
void show_score(Host host);
void show_analysis(Host host, const Analysis& analysis, const HeatMap& map);
void show_key_editor(Host host, const Report& report);

/// Starts from the last plan, and leaves the player's in it. True if the pages went to a printer.
bool show_print(Host host, WorksheetPlan& last);

void show_progress(Host host, const std::string& what, std::future<void>& work, Progress& progress);

bool ask_questions(Host host, Questionnaire& questionnaire);
std::optional<Point> ask_for_place(Host host, const std::vector<NamedPlace>& places, Point here);
std::optional<std::size_t> ask_for_history_position(Host host);
std::optional<ExportChoice> ask_for_export(Host host);

/// Shows the records, from which the player may pick a run.
std::optional<Revisit> ask_for_past_run(Host host);

/// Shows the state's gallery. True if the chosen maze is to be played.
bool browse_gallery(Host host, const Report& report);

}  // namespace smartmaze
