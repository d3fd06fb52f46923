#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/spinctrl.h>
#include "view/controls/form_layout.hpp"
#include "view/controls/wrapping_label.hpp"
#include "view/dialogs/dialog.hpp"

namespace smartmaze {

namespace {

class ExportDialog : Dialog {
public:
    explicit ExportDialog(DialogContext context)
        : Dialog{context, label_of(Action::export_as).name} {
        std::vector<std::string> names;
        for (const FormatSpec& spec : all_formats()) {
            if (!spec.is_writable() || spec.id == Format::smaze) continue;
            formats_.push_back(spec.id);
            names.push_back(format_name(spec.id));
        }

        FormLayout form{body()};
        format_ = form.choice(
            {tr("Format"),
             tr("PNG and SVG are pictures. A PDF has the paper and the type that Print last had.")},
            names, 0);
        solution_ = form.check({tr("With the solution"), label_of(Action::solution).help},
                               context.state.play.shows_solution);
        add(form.sizer());
        add(picture_fields_ = picture_fields());
        add(model_fields_ = model_fields());

        format_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { show_fields_of_format(); });
        show_fields_of_format();
    }

    std::optional<ExportChoice> answer() {
        if (!ask({label_of(Action::export_as).name, tr("Asks where to write the file.")}))
            return std::nullopt;

        const auto given = [](const wxSpinCtrl* field, Setting like) {
            return field->GetValue() > 0
                       ? std::optional{std::max(field->GetValue(), spec_of(like).least)}
                       : std::nullopt;
        };
        const int theme = theme_->GetSelection();
        return ExportChoice{
            format(),
            solution_->GetValue() && spec_of(format()).has(FormatSpec::solution),
            {given(cell_size_, Setting::cell_size), given(wall_thickness_, Setting::wall_thickness),
             theme > 0 ? std::optional{static_cast<Theme>(theme)} : std::nullopt,
             transparent_->GetValue()},
            {1.0 * corridor_->GetValue(), 1.0 * wall_height_->GetValue(), 1.0 * base_->GetValue()}};
    }

private:
    Format format() const { return formats_.at(static_cast<std::size_t>(format_->GetSelection())); }

    wxSizer* picture_fields() {
        FormLayout form{body()};
        const auto pixels = [&](Setting like) {
            wxSpinCtrl* const field =
                form.number({label_of(like).name, tr("In pixels. With 0, the game chooses.")}, 0);
            field->SetRange(0, spec_of(like).most);
            return field;
        };
        cell_size_ = pixels(Setting::cell_size);
        wall_thickness_ = pixels(Setting::wall_thickness);

        std::vector themes = choices_of(Setting::theme);
        themes.front() = tr("As on the screen");
        theme_ = form.choice({label_of(Setting::theme).name, tr("The colours of the picture.")},
                             themes, 0);
        transparent_ = form.check({tr("Transparent background"),
                                   tr("Whatever the picture is put on shows between the walls.")},
                                  false);
        return form.sizer();
    }

    wxSizer* model_fields() {
        FormLayout form{body()};
        const auto millimetres = [&](const Label& label, double value, double least) {
            wxSpinCtrl* const field = form.number(label, static_cast<int>(value));
            field->SetRange(static_cast<int>(least), static_cast<int>(ModelSizes::most));
            return field;
        };
        const ModelSizes usual;
        corridor_ =
            millimetres({tr("Corridor width, mm"),
                         tr("12 suits a finger. A marble needs 2 more than its own width.")},
                        usual.corridor, ModelSizes::least_corridor);
        wall_height_ =
            millimetres({tr("Wall height, mm"),
                         tr("Above the floor. A marble needs more than half its own width.")},
                        usual.wall_height, ModelSizes::least);
        base_ = millimetres({tr("Base, mm"), tr("How thick the floor is.")}, usual.base,
                            ModelSizes::least);
        return form.sizer();
    }

    void show_fields_of_format() {
        solution_->Enable(spec_of(format()).has(FormatSpec::solution));
        column()->Show(picture_fields_, format() == Format::png || format() == Format::svg);
        column()->Show(model_fields_, format() == Format::stl);
        update_layout(format_);
    }

    std::vector<Format> formats_;
    wxChoice* format_;
    wxCheckBox* solution_;
    wxSizer* picture_fields_;
    wxSizer* model_fields_;
    wxSpinCtrl* cell_size_;
    wxSpinCtrl* wall_thickness_;
    wxChoice* theme_;
    wxCheckBox* transparent_;
    wxSpinCtrl* corridor_;
    wxSpinCtrl* wall_height_;
    wxSpinCtrl* base_;
};

}  // namespace

std::optional<ExportChoice> ask_for_export(DialogContext context) {
    return ExportDialog{context}.answer();
}

}  // namespace smartmaze
