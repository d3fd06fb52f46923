#include <wx/button.h>
#include <wx/choice.h>
#include <wx/dc.h>
#include <wx/listbox.h>

#include "view/controls/form_layout.hpp"
#include "view/controls/wrapping_label.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/platform/key_names.hpp"
#include "view/platform/platform.hpp"
#include "view/scenery/world_map.hpp"
#include "view/text/adventure_text.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

/// The picture of the worlds, and the same as a list.
class WorldMapDialog : public Dialog {
public:
    WorldMapDialog(DialogContext context, IntentHandler report)
        : Dialog{context, label_of(Action::world_map).name}, state_{context.state},
          report_{std::move(report)} {
        picture_ = new PicturePanel{
            body(), {780, 456}, [this](wxDC& dc, wxSize size) { paint(dc, size); }};
        picture_->Bind(wxEVT_LEFT_UP,
                       [this](wxMouseEvent& event) { on_click(event.GetPosition()); });

        note_ = new WrappingLabel{body(), 1};
        note_->SetFont(note_->GetFont().Bold());

        auto* const side = new wxBoxSizer{wxVERTICAL};
        list_ = add_list(
            side, {tr("Levels"), tr("Enter plays the chosen level. Stars open more worlds.")},
            {34, 10});
        list_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent&) { picture_->Refresh(); });
        list_->Bind(wxEVT_LISTBOX_DCLICK, [this](wxCommandEvent&) { EndModal(wxID_OK); });
        list_->Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
            key_of(event) == "Enter" ? EndModal(wxID_OK) : event.Skip();
        });
        side->Add(add_players(), wxSizerFlags{}.Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));

        auto* const row = new wxBoxSizer{wxHORIZONTAL};
        auto* const pictured = new wxBoxSizer{wxVERTICAL};
        pictured->Add(picture_, wxSizerFlags{1}.Expand());
        pictured->Add(note_, wxSizerFlags{}.Expand().Border(wxTOP));
        row->Add(pictured, wxSizerFlags{1}.Expand().DoubleBorder(wxLEFT | wxTOP));
        row->Add(side, wxSizerFlags{}.Expand());
        column()->Add(row, wxSizerFlags{1}.Expand());
        begin_at(list_);
        show_player();
        choose(state_.level() && !state_.run().finished() ? *state_.level()
                                                          : progress().suggested_level());
    }

    std::optional<Intent> ask_for_choice() {
        if (!ask({tr_in("verb", "Play"), tr("Plays the chosen level.")})) return std::nullopt;
        if (wants_free_play_) return SetSetting{Setting::mode, static_cast<int>(Mode::free)};
        return PlayLevel{chosen()};
    }

private:
    AdventureProgress progress() const { return AdventureProgress{state_.scores.records}; }
    int chosen() const {
        return levels_.at(static_cast<std::size_t>(std::max(0, list_->GetSelection())));
    }

    /// Or the nearest before it that is listed.
    void choose(int level) {
        list_->SetSelection(
            static_cast<int>(std::ranges::upper_bound(levels_, level) - levels_.begin()) - 1);
        picture_->Refresh();
    }

    wxSizer* add_players() {
        FormLayout form{body()};
        characters_ = form.choice({tr("Walk as"), tr("Stars open more friends to walk as.")}, {},
                                  wxNOT_FOUND);
        characters_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
            const auto character = static_cast<Character>(event.GetSelection());
            report_(SetCharacter{character});
            const bool is_taken = state_.settings().player().character == character;
            note_->set_text(is_taken ? label_of(character).help : state_.messages.log.back());
            picture_->Refresh();
        });
        players_ = form.choice({tr("Player"), tr("Each player has their own stars and records.")},
                               {}, wxNOT_FOUND);
        players_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
            change_player(SetPlayer{static_cast<std::size_t>(event.GetSelection())});
        });

        const auto button = [&](Action action) {
            return make_button(body(), button_text_of(action), label_of(action),
                               [this, action] { change_player(action); });
        };
        form.wide({button(Action::new_player), button(Action::rename_player)});
        wxButton* const free_play = make_button(
            body(), tr("Free play"),
            {tr("Free play"), tr("Any maze that you like, to play, draw or print.")}, [this] {
                wants_free_play_ = true;
                EndModal(wxID_OK);
            });
        free_play->SetId(wxID_NO);  // the dialog's third answer
        form.wide({free_play});
        return form.sizer();
    }

    void change_player(const Intent& intent) {
        // Not while the choice is still handling its event, since its items are replaced.
        CallAfter([this, intent] {
            report_(intent);
            show_player();
            choose(progress().suggested_level());
        });
    }

    void show_player() {
        const Settings& settings = state_.settings();
        wxArrayString names;
        for (std::size_t i = 0; i < settings.players.size(); ++i)
            names.push_back(wx(name_of_player(settings, i)));
        if (names != players_->GetStrings()) players_->Set(names);
        players_->SetSelection(static_cast<int>(settings.player_index));

        const AdventureProgress reached = progress();
        const auto stars = static_cast<std::size_t>(reached.stars());
        note_->set_text(tr_count("You have {0} star.", "You have {0} stars.", stars));
        SetTitle(wx(tr_count("World map: {0} star", "World map: {0} stars", stars)));
        characters_->Clear();
        for (std::size_t i = 0; i < character_names.size(); ++i)
            characters_->Append(wx(describe_character(reached, static_cast<Character>(i))));
        characters_->SetSelection(static_cast<int>(settings.player().character));

        list_->Clear();
        levels_.clear();
        for (int level = 1; level <= last_level; ++level) {
            if (!reached.is_open(level) && place_in_world(level) > 1) continue;
            list_->Append(wx(reached.is_open(level) ? describe_level(reached, level)
                                                    : describe_world(reached, world_of(level).id)));
            levels_.push_back(level);
        }
    }

    void on_click(wxPoint point) {
        const wxSize size = picture_->GetClientSize();
        const auto level =
            WorldMap{{1.0 * size.x, 1.0 * size.y}}.level_at({1.0 * point.x, 1.0 * point.y});
        if (!level) return;

        choose(*level);
        if (progress().is_open(*level)) return EndModal(wxID_OK);
        note_->set_text(why_shut(progress(), *level));
    }

    void paint(wxDC& dc, wxSize size) const {
        const wxSize pixels = picture_->ToPhys(size);
        const Appearance appearance = state_.appearance();
        Raster raster{pixels.x, pixels.y, {}};
        WorldMap{{1.0 * pixels.x, 1.0 * pixels.y}}.paint(
            raster, progress(), appearance, state_.settings().player().character, chosen());
        show_raster(dc, raster, {}, wxRect{size});

        const WorldMap map{{1.0 * size.x, 1.0 * size.y}};
        const Colour ink = Sketch{raster, {}, 1}.as_in(appearance).ink();
        dc.SetTextForeground({ink.red, ink.green, ink.blue});
        dc.SetFont(wxFontInfo{wxSize{0, static_cast<int>(map.board_size().y * 0.66)}}.Bold());
        for (const WorldSpec& world : all_worlds()) {
            const wxString name = wx(text_of(world.id).name);
            const Position centre = map.name_of(world.id);
            dc.DrawText(name, wxPoint{static_cast<int>(centre.x), static_cast<int>(centre.y)} -
                                  dc.GetTextExtent(name) / 2);
        }
    }

    const GameState& state_;
    IntentHandler report_;
    PicturePanel* picture_;
    WrappingLabel* note_;
    wxListBox* list_;
    wxChoice* characters_ = nullptr;
    wxChoice* players_ = nullptr;
    std::vector<int> levels_;  ///< Of each line of the list. A world that is shut has its first.
    bool wants_free_play_ = false;
};

}  // namespace

std::optional<Intent> ask_on_world_map(DialogContext context, const IntentHandler& report) {
    return WorldMapDialog{context, report}.ask_for_choice();
}

}  // namespace smartmaze
