#pragma once

#include <string>
#include <vector>

#include "model/edit/history.hpp"
#include "model/formats/format.hpp"
#include "model/settings/keymap.hpp"
#include "model/settings/setting.hpp"

/// The words for settings, actions and keys.
namespace smartmaze {

/// A control's name, and the one text that is its tooltip, its accessible description, the help
/// pane and the answer to F1.
struct Label {
    std::string name;
    std::string help;
};

Label label_of(Setting setting);
std::vector<std::string> choices_of(Setting setting);

/// The name is plain, without a mnemonic or an ellipsis.
Label label_of(Action action);

/// With its mnemonic, and an ellipsis if it asks for more.
std::string menu_text_of(Action action);

/// With its ellipsis, but without its mnemonic.
std::string button_text_of(Action action);

/// The first of the action's keys, as a sentence would name it; if it has none, its own name.
std::string key_for(Action action, const Keymap& keymap);

/// All of the action's keys.
std::string keys_for(Action action, const Keymap& keymap);
std::string name_of_key(const Key& key);

std::string format_name(Format format);
std::string describe(const History::Label& label);

/// Its name, and in a plain sentence how its mazes feel to walk.
Label label_of(Algorithm algorithm);
/// With the name that textbooks use, where that is another.
std::string both_names_of(Algorithm algorithm);

}  // namespace smartmaze
