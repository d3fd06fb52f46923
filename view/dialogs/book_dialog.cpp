#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/dc.h>
#include <wx/spinctrl.h>
#include <wx/textctrl.h>
#include <wx/timer.h>
#include "model/limits.hpp"
#include "view/controls/form_layout.hpp"
#include "view/dialogs/book_previewer.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/platform/platform.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

namespace {

class BookDialog : Dialog {
public:
    BookDialog(DialogContext context, BookForm& form,
               const std::function<void(const std::string&)>& say)
        : Dialog{context, label_of(form.is_whole_book ? Action::make_book : Action::print).name},
          form_{form}, say_{say} {
        auto* const row = new wxBoxSizer{wxHORIZONTAL};

        auto* const controls = new wxBoxSizer{wxVERTICAL};
        auto* const forms = new wxBoxSizer{wxHORIZONTAL};
        if (form.is_whole_book)
            forms->Add(maze_controls(), wxSizerFlags{}.DoubleBorder(wxLEFT | wxTOP));
        forms->Add(page_controls(), wxSizerFlags{1}.DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
        controls->Add(forms, wxSizerFlags{}.Expand());
        summary_ = add_reader(controls, {tr("Summary"), tr("What will be printed.")}, {44, 4});

        const Label other = label_for(other_output());
        wxButton* const other_button = make_button(body(), other.name, other, [this] {
            wants_other_output_ = true;
            EndModal(wxID_OK);
        });
        other_button->SetId(wxID_NO);  // the dialog's third answer
        controls->Add(other_button, wxSizerFlags{}.Right().DoubleBorder(wxRIGHT | wxTOP));
        row->Add(controls, wxSizerFlags{}.Expand());

        picture_ = new PicturePanel{
            body(), {330, 440}, [this](wxDC& dc, wxSize size) { paint(dc, size); }};
        row->Add(picture_, wxSizerFlags{1}.Expand().DoubleBorder(wxRIGHT | wxTOP));
        column()->Add(row, wxSizerFlags{1}.Expand());

        // A number that is being typed passes through others, each of which would be a book.
        constexpr int typing_pause_ms = 150;
        const auto schedule = [this](wxEvent& event) {
            if (event.GetEventObject() != summary_) pause_.StartOnce(typing_pause_ms);
            event.Skip();
        };
        for (const auto& type : {wxEVT_TEXT, wxEVT_CHECKBOX, wxEVT_CHOICE}) Bind(type, schedule);
        picture_->Bind(wxEVT_SIZE, schedule);
        pause_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { request_preview(); });
        pause_.StartOnce(typing_pause_ms);
    }

    std::optional<BookOutput> answer() {
        const BookOutput usual = form_.is_whole_book ? BookOutput::pdf : BookOutput::printer;
        const bool is_accepted = ask(label_for(usual));
        pause_.Stop();
        read_controls();
        if (!is_accepted) return std::nullopt;
        return wants_other_output_ ? other_output() : usual;
    }

private:
    static Label label_for(BookOutput output) {
        if (output == BookOutput::pdf)
            return {tr("Save as PDF…"), tr("Asks where to write the file.")};
        return {tr("Print…"), tr("Asks which printer to use.")};
    }

    BookOutput other_output() const {
        return form_.is_whole_book ? BookOutput::printer : BookOutput::pdf;
    }

    wxSizer* maze_controls() {
        using enum Setting;
        FormLayout form{body()};
        for (const Setting setting : {book_count, book_first_size, book_last_size, book_first_level,
                                      book_last_level, book_mixes_shapes, book_cover})
            add_setting(form, setting);
        return form.sizer();
    }

    wxSizer* page_controls() {
        FormLayout form{body()};
        add_text(form, {label_of(Action::rename).name, tr("Printed at the top of each page.")},
                 &Settings::book_title);
        add_text(
            form,
            {tr("Instruction"), tr("Printed above the mazes. Leave it empty for the usual one.")},
            &Settings::book_instruction);
        add_setting(form, Setting::paper);
        add_setting(form, Setting::print_style);
        if (form_.is_whole_book) add_setting(form, Setting::book_per_page);
        add_setting(form, form_.is_whole_book ? Setting::book_answers : Setting::print_answers);
        page_ = form.number({tr("Preview page"), tr("Which page the picture shows.")}, 1);
        page_->SetRange(1, 1);
        return form.sizer();
    }

    void add_setting(FormLayout& form, Setting setting) {
        const SettingSpec& spec = spec_of(setting);
        const int value = form_.settings.get(setting);
        std::function<int()> read;
        if (spec.type == SettingSpec::Type::flag) {
            read = [box = form.check(label_of(setting), value != 0)] {
                return box->GetValue() ? 1 : 0;
            };
        } else if (spec.type == SettingSpec::Type::choice) {
            read = [list = form.choice(label_of(setting), choices_of(setting), value)] {
                return list->GetSelection();
            };
        } else {
            wxSpinCtrl* const field = form.number(label_of(setting), value);
            field->SetRange(spec.least, spec.most);
            // Asking GTK for the value would correct a number that is only half typed.
            read = [field] { return wxAtoi(field->GetTextValue()); };
        }
        readers_.emplace_back([this, read, &spec] {
            form_.settings.set(spec.id, std::clamp(read(), spec.least, spec.most));
        });
    }

    void add_text(FormLayout& form, const Label& label, std::string Settings::*member) {
        wxTextCtrl* const field = form.text(label, form_.settings.*member);
        field->SetMaxLength(limits::name_characters);
        readers_.emplace_back(
            [this, field, member] { form_.settings.*member = field->GetValue().utf8_string(); });
    }

    void read_controls() {
        for (const auto& read : readers_) read();
    }

    void request_preview() {
        read_controls();
        const wxSize pixels = ToPhys(picture_->GetClientSize());
        previewer_.request(form_.settings,
                           static_cast<std::size_t>(std::max(1, wxAtoi(page_->GetTextValue())) - 1),
                           {std::max(pixels.x, 50) * 1.0, std::max(pixels.y, 50) * 1.0});
    }

    void show(const BookPreviewer::Preview& preview) {
        page_picture_ = preview.picture;
        picture_->Refresh();
        if (preview.shows_answer) form_.on_answer_shown();
        if (const int pages = std::max(1, static_cast<int>(preview.pages));
            pages != page_->GetMax())
            page_->SetRange(1, pages);

        if (summary_->GetValue() == wx(preview.summary)) return;
        if (!summary_->IsEmpty()) say_(preview.summary);
        summary_->ChangeValue(wx(preview.summary));
    }

    void paint(wxDC& dc, wxSize size) const {
        const wxSize pixels = ToPhys(size);
        Raster surround{pixels.x, pixels.y, 0x8A8F98_rgb};
        if (page_picture_)
            surround.paste(*page_picture_, (pixels.x - page_picture_->width()) / 2,
                           (pixels.y - page_picture_->height()) / 2);
        show_raster(dc, surround, {}, wxRect{size});
    }

    BookForm& form_;
    const std::function<void(const std::string&)>& say_;
    std::vector<std::function<void()>> readers_;
    bool wants_other_output_ = false;
    std::optional<Raster> page_picture_;
    wxSpinCtrl* page_ = nullptr;
    wxTextCtrl* summary_;
    wxWindow* picture_;
    wxTimer pause_;
    BookPreviewer previewer_{form_,
                             [this](const BookPreviewer::Preview& preview) { show(preview); }};
};

}  // namespace

std::optional<BookOutput> ask_for_book(DialogContext context, BookForm& form,
                                       const std::function<void(const std::string&)>& say) {
    return BookDialog{context, form, say}.answer();
}

}  // namespace smartmaze
