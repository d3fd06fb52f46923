#include <wx/button.h>
#include <wx/listbox.h>
#include <wx/textctrl.h>

#include "view/controls/form_layout.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/dialogs/message_boxes.hpp"
#include "view/platform/key_names.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

/// Takes the next key, whatever it is. Tab still leads to Cancel, so it is no trap.
std::optional<Key> ask_for_key(DialogContext context, Action action) {
    Dialog dialog{context, label_of(action).name};
    FormLayout form{dialog.body()};
    wxTextCtrl* const field = form.text({tr("New key for “{0}”", label_of(action).name),
                                         tr("Press it now, with Ctrl, Alt or Shift if you like, or "
                                            "press a gamepad's button. Tab leads to Cancel.")},
                                        "");
    dialog.add(form.sizer());

    std::optional<Key> key;
    field->Bind(wxEVT_CHAR_HOOK, [&](wxKeyEvent& event) {
        key = key_of(event);
        if (key) {
            dialog.EndModal(wxID_OK);
        } else {
            event.Skip();
        }
    });
    field->Bind(gamepad_button_event, [&](wxCommandEvent& event) {
        key = event.GetString().utf8_string();
        dialog.EndModal(wxID_OK);
    });
    dialog.show_with_close_button({tr("Cancel"), tr("Closes this window and changes nothing.")});
    return key;
}

class KeyEditor : public Dialog {
public:
    explicit KeyEditor(DialogContext context)
        : Dialog{context, label_of(Action::edit_keys).name}, state_{context.state},
          keymap_{context.state.settings().keymap},
          list_{add_list(column(), {tr("Actions"), tr("Each action with its keys.")}, {60, 18})} {
        for (const ActionSpec& spec : all_actions()) list_->Append(line_for(spec.id));
        list_->SetSelection(0);

        FormLayout form{body()};
        const auto button = [&](const Label& label, void (KeyEditor::*handler)()) {
            return make_button(body(), label.name, label, [this, handler] {
                (this->*handler)();
                update_list();
            });
        };
        form.wide({button({tr("Add a key"), tr("Gives the chosen action another key.")},
                          &KeyEditor::add_key),
                   button({tr("Remove keys"), tr("Leaves the chosen action with no key.")},
                          &KeyEditor::clear),
                   button({tr("Reset all"), tr("Goes back to the keys that the game came with.")},
                          &KeyEditor::reset)});
        add(form.sizer());
    }

    const Keymap& keymap() const { return keymap_; }

private:
    Action chosen() const { return static_cast<Action>(std::max(0, list_->GetSelection())); }

    wxString line_for(Action action) const {
        return wx(tr("{0}: {1}", label_of(action).name, keys_for(action, keymap_)));
    }

    void add_key() {
        const auto key = ask_for_key({this, state_}, chosen());
        if (!key) return;
        if (const auto holder = keymap_.conflict(chosen(), *key)) {
            const std::string question =
                tr("{0} is the key for “{1}”.", name_of_key(*key), label_of(*holder).name);
            if (!ask_to_go_on(this, question, tr("Move it here"))) return;
        }
        keymap_.add(chosen(), *key);
    }

    void clear() { keymap_.clear(chosen()); }
    void reset() { keymap_ = {}; }

    void update_list() {
        const Action action = chosen();
        for (const ActionSpec& spec : all_actions()) {
            const auto row = static_cast<unsigned>(spec.id);
            if (list_->GetString(row) != line_for(spec.id))
                list_->SetString(row, line_for(spec.id));
        }
        list_->SetSelection(static_cast<int>(action));
        list_->SetFocus();
    }

    const GameState& state_;
    Keymap keymap_;
    wxListBox* list_;
};

}  // namespace

void show_key_editor(DialogContext context, const IntentHandler& report) {
    KeyEditor editor{context};
    if (editor.ask({tr("OK"), tr("Uses these keys from now on.")}))
        report(SetKeys{editor.keymap()});
}

}  // namespace smartmaze
