// Dialogs that show information and return nothing.

#include <wx/gauge.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/timer.h>

#include "view/dialogs/dialog.hpp"
#include "view/text/score_text.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

void show_text(DialogContext context, const std::string& title, const std::string& text) {
    Dialog dialog{context, title};
    const Label label{title, tr("The arrow keys move through the text.")};
    wxTextCtrl* const reader = dialog.add_reader(dialog.column(), label, {64, 18});
    reader->ChangeValue(wx(text));
    reader->SetInsertionPoint(0);
    dialog.show_with_close_button();
}

void show_log(DialogContext context) {
    std::string text;
    for (const std::string& line : context.state.messages.log) text.insert(0, line + '\n');
    show_text(context, label_of(Action::log).name, text);
}

void show_score(DialogContext context) {
    const bool with_time = context.state.settings().get<bool>(Setting::show_timer);
    std::string text;
    for (const std::string& line : explain_score(context.state.scores.score.value(), with_time))
        text += line + "\n\n";
    show_text(context, label_of(Action::score).name, text);
}

void show_about(DialogContext context) {
    show_text(context, label_of(Action::about).name,
              tr("SmartMaze") + " " SMARTMAZE_VERSION "\n\n" +
                  tr("A maze game and workshop that blind and sighted players can share.") +
                  "\n\n" +
                  tr("Free software under the MIT licence. Built with wxWidgets, Boost, SQLite, "
                     "miniaudio, OpenAL Soft, SDL, libpng, zlib and libjpeg-turbo, which is based "
                     "in part on the work of the "
                     "Independent JPEG Group."));
}

void show_progress(DialogContext context, const std::string& what, std::future<void>& work,
                   Progress& progress) {
    constexpr int poll_ms = 40;
    Dialog dialog{context, what};
    auto* const column = new wxBoxSizer{wxVERTICAL};
    column->Add(new wxStaticText{dialog.body(), wxID_ANY, wx(what)},
                wxSizerFlags{}.Border(wxBOTTOM));
    auto* const gauge = new wxGauge{dialog.body(), wxID_ANY, 100};
    column->Add(gauge, wxSizerFlags{}.Expand());
    dialog.add(column);

    bool done = false;
    wxTimer timer;
    timer.Bind(wxEVT_TIMER, [&](wxTimerEvent&) {
        gauge->SetValue(progress.percent());
        done = work.wait_for(Millis{0}) == std::future_status::ready;
        if (done && dialog.IsModal()) dialog.EndModal(wxID_OK);
    });
    timer.Start(poll_ms);
    // Nothing else in it can take the focus.
    dialog.CallAfter([&] { dialog.FindWindow(wxID_CANCEL)->SetFocus(); });
    dialog.show_with_close_button({tr("Cancel"), tr("Stops the work and changes nothing.")});
    if (!done) progress.cancel();
}

}  // namespace smartmaze
