#include "view/controls/side_panel.hpp"

#include <wx/button.h>
#include <wx/notebook.h>
#include <wx/settings.h>

#include "view/controls/control_group.hpp"
#include "view/controls/scrolled_panel.hpp"
#include "view/controls/wrapping_label.hpp"
#include "view/speech/screen_reader.hpp"
#include "view/text/labels.hpp"
#include "view/text/room_text.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

std::function<bool()> wants_more(const GameState& state) {
    return [&state] { return state.settings().get<bool>(Setting::more_options); };
}

void fill_size(ControlGroup& group) {
    const GameState& state = group.state();
    group.buttons({Action::small_maze, Action::medium_maze, Action::large_maze});
    for (const Setting size : {Setting::columns, Setting::rows, Setting::rings}) {
        const auto applies = [&state, size] {
            return std::ranges::count(size_settings_of(state.maze().grid.shape()), size) > 0;
        };
        group.only_if(applies, [&] { group.setting(size); });
    }
}

/// It also tells of the floors, the loops and the weave, which go on working while their controls
/// are hidden.
std::string describe_kind(const GameState& state) {
    const int loops = state.value(Setting::loops);
    const int floors = state.value(Setting::floors);
    return sentences({label_of(state.settings().get<Algorithm>(Setting::algorithm)).help,
                      loops > 0 ? tr("Loops then open {0}% of the dead ends.", loops) : "",
                      state.maze().grid.is_woven() ? tr("Some passages go under others.") : "",
                      floors > 1 ? tr("{0}: {1}.", label_of(Setting::floors).name, floors) : ""});
}

void fill_kind(ControlGroup& group) {
    const GameState& state = group.state();
    ControlGroup::of({Setting::shape, Setting::difficulty, Setting::algorithm})(group);
    group.note([&state] { return describe_kind(state); });

    group.setting(Setting::puzzles);
    group.setting(Setting::more_options);
    group.only_if(wants_more(state), [&] {
        ControlGroup::of({Setting::floors, Setting::loops, Setting::weave})(group);
        group.seed();
    });
}

void fill_ends(ControlGroup& group) {
    group.all_only_if(wants_more(group.state()));
    const std::string help = tr(
        "Column x and row y from the top left; in a circle, place x on ring y. Restarts the run.");
    group.point({tr("Start"), help}, Mover::start);
    group.point({tr("Goal"), help}, Mover::goal);
}

void fill_game(ControlGroup& group) {
    group.setting(Setting::mode);
    group.toggle(Action::first_person);
}

void fill_sizes(ControlGroup& group) {
    ControlGroup::of({Setting::wall_thickness, Setting::cell_size, Setting::fit, Setting::flowing})(
        group);
    group.buttons({Action::picture_and_music});
}

void fill_moving(ControlGroup& group) {
    group.mover();
    group.setting(Setting::stride);
    group.buttons({Action::teleport, Action::last_junction});
    group.buttons({Action::undo_move, Action::pass});
}

void fill_aids(ControlGroup& group) {
    group.setting(Setting::trail);
    group.toggle(Action::solution);
    group.buttons({Action::hint});
}

void fill_pen(ControlGroup& group) {
    group.toggle(Action::draw);
    group.setting(Setting::tool);
    group.toggle(Action::pen_down);
    group.only_if(wants_more(group.state()), [&] {
        group.point({tr("Pen"), tr("Moves the pen to x and y without drawing.")}, Mover::pen);
    });
    group.buttons({Action::place_start, Action::place_goal});
}

void fill_pieces(ControlGroup& group) {
    const auto takes_mark = [&state = group.state()] {
        return has_mark(state.settings().get<PieceKind>(Setting::piece));
    };
    group.setting(Setting::piece);
    group.only_if(takes_mark, [&] { group.setting(Setting::piece_mark); });
    group.buttons({Action::place_piece});
}

void fill_sheet(ControlGroup& group) {
    group.buttons({Action::solid_sheet, Action::open_sheet});
    group.buttons({Action::fill_in});
}

void fill_colours(ControlGroup& group) {
    group.setting(Setting::theme);
    for (const PaletteSlot slot : palette_slots) group.setting(slot.setting);
    group.contrast_warning();
}

void fill_speech(ControlGroup& group) {
    ControlGroup::of({Setting::verbosity, Setting::directions, Setting::cue_volume})(group);
    group.toggle(Action::voice);
    group.buttons({Action::learn_sounds, Action::test_speech});
}

void fill_input(ControlGroup& group) {
    ControlGroup::of({Setting::steering, Setting::keypad})(group);
    group.buttons({Action::edit_keys, Action::preferences});
}

void fill_room(ControlGroup& group) {
    const GameState& state = group.state();
    group.readout({tr("Address"), tr("Others need it to join.")},
                  [&state] { return state.room_session ? state.room_session->address : ""; });
    group.readout({tr("Room code"), tr("Others need it to join.")},
                  [&state] { return state.room_session ? state.room_session->room.code : ""; });
    const auto listed = [&state] {
        return state.room_session ? online::players_in_order(state.room_session->room)
                                  : std::vector<online::Player>{};
    };
    group.list(
        {tr("Players"), tr("The standings, with each rival's number and colour on the map.")},
        [&state] {
            return state.room_session ? describe_players(*state.room_session)
                                      : std::vector<std::string>{};
        },
        [&state, listed] {
            const auto players = listed();
            const auto selected =
                std::ranges::find(players, state.room_session ? state.room_session->selected : 0,
                                  &online::Player::id);
            return selected == players.end() ? -1 : static_cast<int>(selected - players.begin());
        },
        [listed](std::size_t row) {
            const auto players = listed();
            return SelectPlayer{row < players.size() ? players[row].id : 0};
        });

    const auto can_challenge = [&state] {
        return state.room_session && !state.is_in_round() &&
               state.room_session->room.rules.challenges && !state.room_session->is_leader();
    };
    group.only_if([&state] { return state.is_in_round(); },
                  [&] { group.buttons({Action::give_up}); });
    group.only_if(can_challenge, [&] { group.buttons({Action::challenge}); });
    group.buttons({Action::leave});
}

void fill_hosting(ControlGroup& group) {
    group.all_only_if(
        [&state = group.state()] { return state.room_session && state.room_session->is_host(); });
    group.buttons({Action::room_rules, Action::send_level});
    group.buttons({Action::rename_guest, Action::remove_guest});
    group.toggle(Action::lock_room);
    group.buttons({Action::save_results});
}

}  // namespace

SidePanel::SidePanel(wxWindow* parent, const GameState& state, IntentHandler report)
    : wxPanel{parent}, bindings_{state, std::move(report)} {
    auto* const top = new wxBoxSizer{wxHORIZONTAL};
    first_ = make_button(this, bindings_, Action::new_maze);
    top->Add(first_, wxSizerFlags{1}.Border(wxRIGHT));
    top->Add(make_button(this, bindings_, Action::restart), wxSizerFlags{1});

    pages_ = new wxNotebook{this, wxID_ANY};
    describe(pages_, {tr("Pages"), tr("Left and Right turn the pages.")});
    pages_->UnsetToolTip();  // it would pop up over every page
    add_pages();

    auto* const help =
        new WrappingLabel{this, state.settings().get(Setting::text_percent) > 130 ? 2 : 3};
    mark_as_help_line(help);
    bindings_.bind([] { return label_of_focus().help; },
                   [help](const std::string& text) { help->set_text(text); });

    auto* const column = new wxBoxSizer{wxVERTICAL};
    column->Add(top, wxSizerFlags{}.Expand().Border());
    column->Add(pages_, wxSizerFlags{1}.Expand().Border(wxLEFT | wxRIGHT));
    column->Add(help, wxSizerFlags{}.Expand().Border());
    SetSizer(column);
}

void SidePanel::refresh() {
    const GameState& state = bindings_.state;
    show_room_page(state.room_session.has_value());
    if (!std::exchange(was_in_round_, state.is_in_round()) && was_in_round_) turn_to_first_page();
    bindings_.refresh();
}

void SidePanel::add_pages() {
    const auto add = [this](const std::string& title, std::vector<GroupPlan> groups) {
        pages_->AddPage(make_page(std::move(groups)), wx(title));
    };
    add(tr("Maze"), {{tr("Maze size"), fill_size},
                     {tr("Shape and kind"), fill_kind},
                     {tr("Start and goal"), fill_ends}});
    add(tr("Play"),
        {{tr("Game"), fill_game}, {tr("Moving"), fill_moving}, {tr("Aids"), fill_aids}});
    add(tr("Draw"),
        {{tr("Pen"), fill_pen}, {tr("Sheet"), fill_sheet}, {tr("Pieces"), fill_pieces}});
    add(tr("Look"), {{tr("Colours"), fill_colours}, {tr("Walls and cells"), fill_sizes}});
    add(tr("Access"), {{tr("By ear"), fill_speech}, {tr("By hand"), fill_input}});
    make_room_for(pages_->GetPage(0));

    pages_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& event) {
        event.Skip();
        if (!IsBeingDeleted()) fill_page();
    });
}

wxWindow* SidePanel::make_page(std::vector<GroupPlan> groups) {
    auto* const page = new ScrolledPanel{pages_};
    page->SetSizer(new wxBoxSizer{wxVERTICAL});
    page->SetMinSize({1, 1});
    unfilled_.emplace(page, std::move(groups));
    return page;
}

void SidePanel::fill_page() {
    wxWindow* const page = pages_->GetCurrentPage();
    const auto plan = unfilled_.extract(page);
    if (!plan) return;

    for (const auto& [name, fill] : plan.mapped())
        ControlGroup::add(page, page->GetSizer(), bindings_, name, fill);
    page->FitInside();
    page->Layout();
    bindings_.refresh();
    make_room_for(page);
    update_layout(page);
}

void SidePanel::make_room_for(wxWindow* page) {
    // With less room, the last tabs would hide behind an arrow.
    int tabs = 0;
    for (std::size_t i = 0; i < pages_->GetPageCount(); ++i)
        tabs += pages_->GetTextExtent(pages_->GetPageText(i)).x + FromDIP(38);

    const int scroll_bar = wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this);
    page->SetMinSize(
        {std::max({page->GetSizer()->GetMinSize().x + scroll_bar, FromDIP(396), tabs}), 1});
}

void SidePanel::turn_to_first_page() {
    wxWindow* const focus = FindFocus();
    pages_->ChangeSelection(0);
    fill_page();

    // A notebook takes the focus when it turns a page.
    if (focus != nullptr && !pages_->IsDescendant(focus)) focus->SetFocus();
}

void SidePanel::show_room_page(bool shown) {
    if (shown == (room_page_ != nullptr && pages_->GetPage(0) == room_page_)) return;

    if (shown) {
        if (room_page_ == nullptr)
            room_page_ = make_page({{tr("Room"), fill_room}, {tr("For the host"), fill_hosting}});
        room_page_->Show();  // or GTK would hide its tab
        pages_->InsertPage(0, room_page_, wx(tr("Room")));
        turn_to_first_page();
    } else {
        // It is kept, since one of its buttons may have a dialog open.
        wxWindow* const focus = room_page_->IsDescendant(FindFocus()) ? first_ : FindFocus();
        if (pages_->GetSelection() == 0) pages_->ChangeSelection(1);
        pages_->RemovePage(0);
        room_page_->Hide();
        fill_page();
        if (focus != nullptr) focus->SetFocus();
    }
    update_layout(pages_);
}

}  // namespace smartmaze
