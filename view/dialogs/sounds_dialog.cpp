#include <wx/button.h>
#include <wx/listbox.h>

#include "view/controls/form_layout.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/platform/key_names.hpp"
#include "view/sound/sound_lessons.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

void show_sound_lessons(DialogContext context, const IntentHandler& report) {
    const std::vector<SoundLesson> lessons = sound_lessons();
    Dialog dialog{context, label_of(Action::learn_sounds).name};
    wxListBox* const list = dialog.add_list(
        dialog.column(),
        {tr("Sounds"), tr("Each plays as you choose it, and Enter plays it again.")}, {84, 20});

    // How it sounds is part of each line, so that it is spoken with it.
    for (const SoundLesson& lesson : lessons)
        list->Append(wx(sentences({as_sentence(lesson.label.name), lesson.label.help})));
    list->SetSelection(0);

    const auto play = [&] {
        report(PlayLesson{static_cast<std::size_t>(std::max(0, list->GetSelection()))});
    };
    FormLayout form{dialog.body()};
    form.wide({make_button(dialog.body(), tr("Play again"),
                           {tr("Play again"), tr("Plays the chosen sound.")}, play)});
    dialog.add(form.sizer());

    list->Bind(wxEVT_LISTBOX, [&](wxCommandEvent&) { play(); });
    list->Bind(wxEVT_CHAR_HOOK,
               [&](wxKeyEvent& event) { key_of(event) == "Enter" ? play() : event.Skip(); });
    dialog.CallAfter(play);
    dialog.show_with_close_button();
}

}  // namespace smartmaze
