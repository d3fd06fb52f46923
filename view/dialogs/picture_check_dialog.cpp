#include <wx/button.h>
#include <wx/choice.h>
#include <wx/dc.h>
#include <wx/spinctrl.h>
#include <wx/textctrl.h>

#include <wx/timer.h>
#include "model/formats/picture/picture_ends.hpp"
#include "view/canvas/reading_painter.hpp"
#include "view/controls/form_layout.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/platform/platform.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/narrator.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

using Say = std::function<void(const std::string&)>;

class PictureCheckDialog : Dialog {
public:
    PictureCheckDialog(DialogContext context, const PictureCheck& check, const Say& say)
        : Dialog{context, tr("Check the maze")}, check_{check}, say_{say},
          chosen_{check.document.maze.start} {
        auto* const controls = new wxBoxSizer{wxVERTICAL};
        words_ = add_reader(
            controls,
            {tr("What was read"), tr("The maze in words, and what your last change did.")},
            {40, 7});
        FormLayout form{body()};
        add_cell_controls(form);
        add_crop_controls(form);
        controls->Add(form.sizer(), wxSizerFlags{}.Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));

        picture_ = new PicturePanel{
            body(), {540, 440}, [this](wxDC& dc, wxSize size) { paint(dc, size); }};
        picture_->SetToolTip(
            wx(tr("Pink lines are the walls that were read, and the blue one is the route.")));
        picture_->Bind(wxEVT_LEFT_DOWN,
                       [this](wxMouseEvent& event) { pressed_at_ = fraction_at(event); });
        picture_->Bind(wxEVT_MOTION, [this](wxMouseEvent& event) {
            if (event.LeftIsDown()) drag_to(fraction_at(event));
        });
        picture_->Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) { click(fraction_at(event)); });

        auto* const both = new wxBoxSizer{wxHORIZONTAL};
        both->Add(picture_, wxSizerFlags{1}.Expand().DoubleBorder(wxLEFT | wxTOP));
        both->Add(controls, wxSizerFlags{}.Expand());
        column()->Add(both, wxSizerFlags{1}.Expand());
        show_cell();
        show_words({});

        // A screen reader says only the first line by itself, and would cut off anything sooner.
        constexpr int focus_settles_ms = 700;
        opening_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
            std::string summary = check_.describe();
            std::ranges::replace(summary, '\n', ' ');
            say_(summary);
        });
        opening_.StartOnce(focus_settles_ms);
        begin_at(words_);
    }

    std::optional<CheckAnswer> answer() {
        if (!ask({tr("Play it"), tr("Opens the maze as it is shown here.")})) return std::nullopt;
        return reads_again_ ? CheckAnswer{ReadAgain{crop()}} : AcceptReading{};
    }

private:
    enum class Click { sets_start, sets_goal, flips_wall };

    const Maze& maze() const { return check_.document.maze; }

    void add_cell_controls(FormLayout& form) {
        click_ = form.choice(
            {tr("A click"),
             tr("What a click on the picture does. A drag marks the part to read again.")},
            {tr("Sets the start"), tr("Sets the goal"), tr("Adds or removes a wall")},
            static_cast<int>(Click::sets_start));
        place_ = form.point(
            {tr("Cell"),
             tr("The cell that the buttons below change: place x in row y, from the top left.")},
            maze().grid.point(chosen_));
        for (wxSpinCtrl* const number : place_) {
            number->Bind(wxEVT_SPINCTRL, [this](wxSpinEvent&) { choose_typed_cell(); });
        }

        const auto button = [&](const Label& label, const std::function<Correction()>& correction) {
            return make_button(body(), label.name, label,
                               [this, correction] { correct(correction()); });
        };
        form.wide({button({tr("Start here"), tr("Moves the start to this cell.")},
                          [this] { return SetStartCell{chosen_}; }),
                   button({tr("Goal here"), tr("Moves the goal to this cell.")},
                          [this] { return SetGoalCell{chosen_}; })});
        side_ =
            form.choice({tr("Side"), tr("The sides of this cell, and which of them are walls.")},
                        {tr("{0}: {1}", tr("down right"), tr_in("side", "wall"))}, 0);
        form.wide(
            {button({tr("Add or remove the wall"), tr("Changes this side of this cell.")}, [this] {
                return FlipWallAt{
                    chosen_,
                    maze().grid.links(
                        chosen_)[static_cast<std::size_t>(std::max(0, side_->GetSelection()))]};
            })});
    }

    void add_crop_controls(FormLayout& form) {
        const auto percent = [](Position place) {
            return Point{static_cast<int>(std::lround(place.x * 100)),
                         static_cast<int>(std::lround(place.y * 100))};
        };
        crop_from_ =
            form.point({tr("Crop from, %"),
                        tr("The top left corner of the part to read, in percent of the picture.")},
                       percent(check_.crop.least));
        crop_to_ = form.point(
            {tr("Crop to, %"),
             tr("The bottom right corner of the part to read, in percent of the picture.")},
            percent(check_.crop.most));
        for (wxSpinCtrl* const number : {crop_from_[0], crop_from_[1], crop_to_[0], crop_to_[1]}) {
            number->SetRange(0, 100);
            number->Bind(wxEVT_SPINCTRL, [this](wxSpinEvent&) { picture_->Refresh(); });
        }
        const Label again{tr("Read again"),
                          tr("Reads the cropped part again. Ends that you have set help it to tell "
                             "paths from walls. Walls that you changed are forgotten.")};
        form.wide({make_button(body(), again.name, again, [this] {
            reads_again_ = true;
            EndModal(wxID_OK);
        })});
    }

    Area crop() const {
        const auto [left, right] =
            std::minmax({crop_from_[0]->GetValue(), crop_to_[0]->GetValue()});
        const auto [top, bottom] =
            std::minmax({crop_from_[1]->GetValue(), crop_to_[1]->GetValue()});
        return {{left / 100.0, top / 100.0}, {right / 100.0, bottom / 100.0}};
    }

    void paint(wxDC& dc, wxSize size) const {
        const wxSize pixels = ToPhys(size);
        Raster raster{pixels.x, pixels.y, Colour::of(0xFFFFFF)};
        paint_reading(raster, check_, crop(), chosen_);
        show_raster(dc, raster, {}, wxRect{size});
    }

    Position fraction_at(const wxMouseEvent& event) const {
        const wxSize size = picture_->GetClientSize();
        return Homography::between(fitted_area(check_.picture, {1.0 * size.x, 1.0 * size.y}),
                                   whole_picture)({1.0 * event.GetX(), 1.0 * event.GetY()});
    }

    bool is_drag_to(Position place) const {
        return pressed_at_ && length_of(place - *pressed_at_) > 0.04;
    }

    void drag_to(Position place) {
        if (!is_drag_to(place)) return;
        const auto set = [](const std::array<wxSpinCtrl*, 2>& numbers, Position corner) {
            numbers[0]->SetValue(static_cast<int>(std::lround(corner.x * 100)));
            numbers[1]->SetValue(static_cast<int>(std::lround(corner.y * 100)));
        };
        set(crop_from_, pressed_at_.value());
        set(crop_to_, place);
        picture_->Refresh();
    }

    void click(Position place) {
        if (!pressed_at_) return;
        const bool is_click = !is_drag_to(place);
        pressed_at_.reset();
        if (!is_click) return show_words(tr("Press “Read again” to read only the marked part."));

        const Position position = check_.document.to_picture.value().inverse()(place);
        const auto does = static_cast<Click>(click_->GetSelection());
        chosen_ = cell_nearest(maze(), position);
        if (does == Click::flips_wall) chosen_ = maze().grid.cell_under(position).value_or(chosen_);
        place_[0]->SetValue(maze().grid.point(chosen_).x);
        place_[1]->SetValue(maze().grid.point(chosen_).y);

        if (does == Click::sets_start) click_->SetSelection(static_cast<int>(Click::sets_goal));
        if (does == Click::sets_start) return correct(SetStartCell{chosen_});
        if (does == Click::sets_goal) return correct(SetGoalCell{chosen_});
        const Side nearest = std::ranges::min(
            maze().grid.sides(chosen_), {},
            [&](const Side& side) { return side.link ? side.distance_to(position) : HUGE_VAL; });
        correct(FlipWallAt{chosen_, nearest.link.value()});
    }

    /// A number past the end of the rows, or of its row, stops there.
    void choose_typed_cell() {
        const Grid& grid = maze().grid;
        const int y = std::clamp(place_[1]->GetValue(), 1, grid.height());
        const int x = std::clamp(place_[0]->GetValue(), 1, grid.row_length(y));
        if (x != place_[0]->GetValue()) place_[0]->SetValue(x);
        if (y != place_[1]->GetValue()) place_[1]->SetValue(y);
        chosen_ = grid.cell_at({x, y}).value();
        side_->SetSelection(0);
        show_cell();
        say_(sentences({as_sentence(describe_place_in_picture(check_.document, chosen_)),
                        Narrator{maze(), check_.document.run, End::start}.open_ways(chosen_)}));
    }

    void correct(const Correction& correction) {
        const std::string news = check_.correct(correction);
        show_words(news);
        say_(news);
        show_cell();
    }

    void show_cell() {
        const Narrator narrator{maze(), check_.document.run, End::start};
        const int selection = side_->GetSelection();
        side_->Clear();
        for (const Link link : maze().grid.links(chosen_)) {
            side_->Append(
                wx(tr("{0}: {1}", narrator.word_for(chosen_, link.direction),
                      maze().is_open(link) ? tr_in("side", "open") : tr_in("side", "wall"))));
        }
        side_->SetSelection(std::clamp(selection, 0, static_cast<int>(side_->GetCount()) - 1));
        picture_->Refresh();
    }

    void show_words(const std::string& news) {
        words_->SetValue(wx((news.empty() ? "" : news + '\n') + check_.describe()));
        words_->SetInsertionPoint(0);
    }

    const PictureCheck& check_;
    const Say& say_;
    Cell chosen_;
    std::optional<Position> pressed_at_;
    bool reads_again_ = false;
    wxTimer opening_;

    wxWindow* picture_;
    wxTextCtrl* words_;
    wxChoice* click_ = nullptr;
    wxChoice* side_ = nullptr;
    std::array<wxSpinCtrl*, 2> place_{};
    std::array<wxSpinCtrl*, 2> crop_from_{};
    std::array<wxSpinCtrl*, 2> crop_to_{};
};

}  // namespace

std::optional<CheckAnswer> show_picture_check(DialogContext context, const PictureCheck& check,
                                              const Say& say) {
    return PictureCheckDialog{context, check, say}.answer();
}

}  // namespace smartmaze
