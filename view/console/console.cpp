#include "view/console/console.hpp"

#include <wx/button.h>
#include <wx/notebook.h>
#include <wx/scrolwin.h>
#include <wx/settings.h>

#include "view/console/group.hpp"
#include "view/console/paragraph.hpp"
#include "view/narration/algorithm_words.hpp"
#include "view/narration/translate.hpp"
#include "view/wx_text.hpp"

namespace smartmaze {
namespace {

void fill_size(Group& group) {
    const State& state = group.state();
    const auto is_circle = [&state] { return state.maze().grid.shape() == Shape::circle; };

    group.setting(Setting::algorithm);
    group.note(
        [&state] { return label_of(state.settings.get<Algorithm>(Setting::algorithm)).help; });
    group.setting(Setting::shape);
    group.only_if(std::not_fn(is_circle), [&] {
        Group::of({Setting::columns, Setting::rows})(group);
    });
    group.only_if(is_circle, [&] { group.setting(Setting::rings); });
    Group::of({Setting::floors, Setting::difficulty, Setting::loops})(group);
    group.seed();
}

void fill_ends(Group& group) {
    const std::string help = tr(
        "Column x and row y from the top left; in a circle, place x on ring y. Restarts the run.");
    group.point({tr("Start"), help}, Mover::start);
    group.point({tr("Goal"), help}, Mover::goal);
}

void fill_game(Group& group) {
    group.setting(Setting::mode);
    group.toggle(Action::first_person);
    group.buttons({Action::records, Action::analyse});
}

void fill_sizes(Group& group) {
    Group::of({Setting::wall_thickness, Setting::cell_size, Setting::fit, Setting::flowing})(group);
    group.buttons({Action::atmosphere});
}

void fill_moving(Group& group) {
    group.mover();
    group.setting(Setting::stride);
    group.buttons({Action::teleport, Action::last_junction});
    group.buttons({Action::undo_move, Action::pass});
}

void fill_aids(Group& group) {
    group.setting(Setting::trail);
    group.toggle(Action::solution);
    group.buttons({Action::hint, Action::pause});
}

void fill_pen(Group& group) {
    group.toggle(Action::draw);
    group.setting(Setting::tool);
    group.toggle(Action::pen_down);
    group.point({tr("Pen"), tr("Moves the pen to x and y without drawing.")}, Mover::pen);
    group.buttons({Action::place_start, Action::place_goal});
}

void fill_sheet(Group& group) {
    group.buttons({Action::solid_sheet, Action::open_sheet});
    group.buttons({Action::fill_in});
    group.buttons({Action::undo, Action::redo});
}

void fill_colours(Group& group) {
    group.setting(Setting::theme);
    for (const PaletteSlot slot : palette_slots) group.setting(slot.setting);
    group.contrast_warning();
}

void fill_speech(Group& group) {
    Group::of({Setting::verbosity, Setting::directions, Setting::cue_volume})(group);
    group.buttons({Action::test_speech});
}

void fill_input(Group& group) {
    Group::of({Setting::steering, Setting::keypad})(group);
    group.buttons({Action::edit_keys, Action::preferences});
}

}  // namespace

Console::Console(wxWindow* parent, const State& state, Report report)
    : wxPanel{parent}, wiring_{state, std::move(report)} {
    auto* const top = new wxBoxSizer{wxHORIZONTAL};
    first_ = make_button(this, wiring_, Action::new_maze);
    top->Add(first_, wxSizerFlags{1}.Border(wxRIGHT));
    top->Add(make_button(this, wiring_, Action::restart), wxSizerFlags{1});

    pages_ = new wxNotebook{this, wxID_ANY};
    describe(pages_, {tr("Console pages"), tr("Left and Right turn the pages.")});
    pages_->UnsetToolTip();  // it would pop up over every page
    add_pages();

    auto* const help = new Paragraph{this, state.settings.get(Setting::text_percent) > 130 ? 2 : 3};
    wiring_.show([] { return label_of_focus().help; },
                 [help](const std::string& text) { help->set_text(text); });

    auto* const column = new wxBoxSizer{wxVERTICAL};
    column->Add(top, wxSizerFlags{}.Expand().Border());
    column->Add(pages_, wxSizerFlags{1}.Expand().Border(wxLEFT | wxRIGHT));
    column->Add(help, wxSizerFlags{}.Expand().Border());
    SetSizer(column);
}

void Console::add_pages() {
    add_page(tr("Maze"), {{tr("Kind and size"), fill_size}, {tr("Start and goal"), fill_ends}});
    add_page(tr("Play"),
             {{tr("Game"), fill_game}, {tr("Moving"), fill_moving}, {tr("Aids"), fill_aids}});
    add_page(tr("Draw"), {{tr("Pen"), fill_pen}, {tr("Sheet"), fill_sheet}});
    add_page(tr("Look"), {{tr("Colours"), fill_colours}, {tr("Walls and cells"), fill_sizes}});
    add_page(tr("Access"), {{tr("By ear"), fill_speech}, {tr("By hand"), fill_input}});
}

void Console::add_page(const std::string& title, const std::vector<GroupPlan>& groups) {
    auto* const page = new wxScrolledWindow(pages_, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                                            wxHSCROLL | wxVSCROLL | wxTAB_TRAVERSAL);
    auto* const column = new wxBoxSizer{wxVERTICAL};
    for (const auto& [name, fill] : groups) Group::add(page, column, wiring_, name, fill);
    page->SetSizer(column);
    page->SetScrollRate(page->GetCharWidth(), page->GetCharHeight());
    page->SetSize(column->GetMinSize());
    page->Layout();

    const int scroll_bar = wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this);
    page->SetMinSize({std::max(column->GetMinSize().x + scroll_bar, FromDIP(345)), 1});
    pages_->AddPage(page, wx(title));

    // Or the last tabs would hide behind an arrow.
    int tabs = 0;
    for (std::size_t i = 0; i < pages_->GetPageCount(); ++i)
        tabs += pages_->GetTextExtent(pages_->GetPageText(i)).x + FromDIP(34);
    page->SetMinSize({std::max(page->GetMinWidth(), tabs), 1});
}

}  // namespace smartmaze
