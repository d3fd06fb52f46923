#include "view/window/banner.hpp"

#include <wx/button.h>
#include <wx/sizer.h>

#include <wx/dc.h>
#include "view/canvas/inventory.hpp"
#include "view/controls/labelled_controls.hpp"
#include "view/controls/wrapping_label.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/painting/raster.hpp"
#include "view/platform/platform.hpp"
#include "view/text/status_line.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

namespace {

void show_part(wxWindow* part, bool shown) {
    if (part->Show(shown)) update_layout(part);
}

}  // namespace

Banner::Banner(wxWindow* parent, const GameState& state, IntentHandler report)
    : wxPanel{parent}, bindings_{state, std::move(report)} {
    m_container.DisableSelfFocus();  // or Tab would stop on it while its buttons are hidden

    wxSizer* const top_row = add_top_row();

    WrappingLabel* const banner = add_text([&state] { return state.messages.banner.text; }, true);
    WrappingLabel* const detail =
        add_text([&state] { return state.messages.banner.detail; }, false);
    // A round's countdown and turns are to be seen from the corner of an eye on the maze.
    bindings_.bind(
        [&state] {
            const BannerText::Kind kind = state.messages.banner.kind;
            return kind == BannerText::Kind::round || kind == BannerText::Kind::leading_round;
        },
        [banner, usual = banner->GetFont()](bool is_large) {
            banner->SetFont(is_large ? usual.Scaled(1.7F) : usual);
            banner->set_text(banner->GetLabelText().utf8_string());
        });

    auto* const texts = new wxBoxSizer{wxVERTICAL};
    texts->Add(banner, wxSizerFlags{}.Expand());
    texts->Add(detail, wxSizerFlags{}.Expand());
    auto* const row = new wxBoxSizer{wxHORIZONTAL};
    row->Add(texts, wxSizerFlags{1}.CentreVertical());

    using Kind = BannerText::Kind;
    const auto add_button = [&](Action action, const std::vector<Kind>& kinds,
                                const std::string& sign = {}) {
        wxButton* const button =
            make_button(this, sign.empty() ? button_text_of(action) : sign, label_of(action),
                        [this, action] { bindings_.report(action); });
        button->SetMinSize(
            {std::max(button->GetBestSize().x, FromDIP(36)), button->GetMinHeight()});
        row->Add(button, wxSizerFlags{}.CentreVertical().Border(wxLEFT));
        bindings_.bind(
            [&state, kinds] { return std::ranges::count(kinds, state.messages.banner.kind) > 0; },
            [button](bool shown) { show_part(button, shown); });
    };
    add_button(Action::tutorial, {Kind::offer});
    add_button(Action::end_tutorial, {Kind::offer, Kind::lesson});
    add_button(Action::undo_move, {Kind::stuck});
    add_button(Action::restart, {Kind::stuck, Kind::result});
    add_button(Action::score, {Kind::result});
    add_button(Action::next, {Kind::result});
    add_button(Action::replay_back, {Kind::replay}, "←");
    add_button(Action::pause, {Kind::replay});
    add_button(Action::replay_forward, {Kind::replay}, "→");
    add_button(Action::replay_skip, {Kind::replay}, "⇥");
    add_button(Action::replay_slower, {Kind::replay}, "−");
    add_button(Action::replay_faster, {Kind::replay}, "+");
    add_button(Action::end_replay, {Kind::replay});
    add_button(Action::start_round, {Kind::hosting});
    add_button(Action::stop_round, {Kind::leading_round});
    add_button(Action::ready, {Kind::lobby});
    add_button(Action::accept_challenge, {Kind::challenge});
    add_button(Action::decline_challenge, {Kind::challenge});

    WrappingLabel* const options = add_text([&state] { return state.switch_options; }, true);

    auto* const column = new wxBoxSizer{wxVERTICAL};
    column->Add(top_row, wxSizerFlags{}.Expand().Border());
    column->Add(row, wxSizerFlags{}.Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM));
    column->Add(options, wxSizerFlags{}.Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM));
    SetSizer(column);
}

wxSizer* Banner::add_top_row() {
    const GameState& state = bindings_.state;
    auto* const status = new WrappingLabel{this, 1};
    bindings_.bind([&state] { return shown_status(state); },
                   [status](const std::string& text) { status->set_text(text); });

    // The status tells the same by ear.
    constexpr int picture_size = 34;
    auto* const inventory = new PicturePanel{
        this, {1, picture_size}, [this, &state](wxDC& dc, wxSize size) {
            const wxSize pixels = ToPhys(size);
            const wxColour behind = GetBackgroundColour();
            Raster raster{pixels.x, pixels.y, {behind.Red(), behind.Green(), behind.Blue()}};
            const double radius = ToPhys(FromDIP(picture_size)) / 2.0;
            Inventory::of(state).paint(
                Sketch{raster, {radius, radius}, radius}.as_in(state.appearance()));
            show_raster(dc, raster, {}, wxRect{size});
        }};
    inventory->SetToolTip(wx(tr("Your keys, balls, wall-passes and stars.")));
    bindings_.bind(
        [&state] {
            return std::pair{Inventory::of(state), state.appearance()};
        },
        [this, inventory](const auto& shown) {
            const wxSize size = FromDIP(wxSize{
                std::max(1, picture_size * static_cast<int>(shown.first.size())), picture_size});
            inventory->Refresh();
            if (size == inventory->GetMinSize()) return;
            inventory->SetMinSize(size);
            Layout();
        });

    wxButton* const world_map = make_button(this, bindings_, Action::world_map);
    bindings_.bind([&state] { return !state.room_session && !state.lab; },
                   [world_map](bool shown) { show_part(world_map, shown); });
    const auto add_console_button = [&](const std::string& text, bool is_for_folded) {
        wxButton* const button = make_button(this, text, {text, label_of(Action::console).help},
                                             [this] { bindings_.report(Action::console); });
        bindings_.bind(
            [&state, is_for_folded] {
                const bool is_folded = !state.settings().get<bool>(Setting::console);
                return state.can_fold_console() && !state.lab && is_folded == is_for_folded &&
                       (is_folded || state.level() || state.shows_projector_view());
            },
            [button](bool shown) { show_part(button, shown); });
        return button;
    };
    wxButton* const show = add_console_button(tr("Show controls"), true);
    wxButton* const hide = add_console_button(tr("Hide controls"), false);

    auto* const row = new wxBoxSizer{wxHORIZONTAL};
    row->Add(status, wxSizerFlags{1}.CentreVertical());
    for (wxWindow* const part : std::initializer_list<wxWindow*>{inventory, world_map, show, hide})
        row->Add(part, wxSizerFlags{}.CentreVertical().Border(wxLEFT));
    return row;
}

WrappingLabel* Banner::add_text(const std::function<std::string()>& read, bool is_bold) {
    auto* const paragraph = new WrappingLabel{this, 1};
    if (is_bold) paragraph->SetFont(paragraph->GetFont().Bold());
    bindings_.bind(read, [paragraph](const std::string& text) {
        show_part(paragraph, !text.empty());
        paragraph->set_text(text);
    });
    return paragraph;
}

}  // namespace smartmaze
