#include "app/control/form_prompt.hpp"

#include "model/online/http.hpp"
#include "model/online/name_validation.hpp"
#include "view/text/error_messages.hpp"

namespace smartmaze {

void FormPrompt::add(FormField field, Validator validate) {
    spec_.fields.push_back(std::move(field));
    validators_.push_back(std::move(validate));
}

void FormPrompt::add_choice(Label label, std::vector<std::string> choices, std::size_t& chosen) {
    add({std::move(label), {}, std::move(choices), chosen}, [&chosen](const FormField& answer) {
        chosen = answer.chosen;
        return std::string{};
    });
}

void FormPrompt::add_name(const Settings& current, SettingsController& settings) {
    on_accept_.emplace_back([this, &settings, index = spec_.fields.size()] {
        settings.set_text(&Settings::player_name, *online::check_name(spec_.fields[index].text));
    });
    add({{tr("Your name"), tr("The other players see and hear it. A nickname will do.")},
         current.player_name},
        [](const FormField& answer) {
            const auto name = online::check_name(answer.text);
            return name ? "" : explain(name.error());
        });
}

void FormPrompt::add_server(const Settings& current, SettingsController& settings) {
    on_accept_.emplace_back([this, &settings, index = spec_.fields.size()] {
        settings.set_text(&Settings::server,
                          to_text(online::parse_address(spec_.fields[index].text).value()));
    });
    add({{tr("Address"), tr("Of the host's computer or the server, such as 192.168.1.5:8750 or "
                            "https://maze.example.org.")},
         current.server},
        [](const FormField& answer) {
            return online::parse_address(answer.text)
                       ? ""
                       : explain({online::ProtocolErrorCode::bad_address});
        });
}

bool FormPrompt::ask() {
    while (prompts_.ask(spec_)) {
        std::vector<std::string> errors(validators_.size());
        for (std::size_t i = errors.size(); i-- > 0;) {
            errors[i] = validators_[i](spec_.fields[i]);
            if (!errors[i].empty()) spec_.first = i;
        }
        if (const std::string message = sentences(errors); !message.empty()) {
            prompts_.alert(message);
            continue;
        }
        for (const auto& commit : on_accept_) commit();
        return true;
    }
    return false;
}

}  // namespace smartmaze
