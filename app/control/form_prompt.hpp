#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/control/settings/settings_controller.hpp"

namespace smartmaze {

/// A dialog of a few fields. After a bad answer it is shown again, with all that was typed.
class FormPrompt {
public:
    /// Takes an answer, and returns what is wrong with it or an empty string.
    using Validator = std::function<std::string(const FormField&)>;

    /// Its title and its accept button are the action's name.
    FormPrompt(Prompts& prompts, Action action)
        : prompts_{prompts}, spec_{label_of(action).name, label_of(action), {}} {}

    void set_title(std::string title) { spec_.title = std::move(title); }
    void add(FormField field, Validator validate);
    void add_choice(Label label, std::vector<std::string> choices, std::size_t& chosen);

    // The answers to these two go into the settings, once the whole form is accepted.
    void add_name(const Settings& current, SettingsController& settings);
    void add_server(const Settings& current, SettingsController& settings);

    /// False if it was cancelled.
    bool ask();

private:
    Prompts& prompts_;
    FormSpec spec_;
    std::vector<Validator> validators_;
    std::vector<std::function<void()>> on_accept_;
};

}  // namespace smartmaze
