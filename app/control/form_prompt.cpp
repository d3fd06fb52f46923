#include "app/control/form_prompt.hpp"

#include "model/online/http.hpp"
#include "model/online/name_validation.hpp"
#include "view/text/online_error_messages.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

FormPrompt::FormPrompt(ControlContext& context, Action action)
    : context_{context}, spec_{label_of(action).name, label_of(action), {}} {}

void FormPrompt::add(FormField question, Take take) {
    spec_.fields.push_back(std::move(question));
    takes_.push_back(std::move(take));
}

void FormPrompt::add_choice(Label label, std::vector<std::string> choices, std::size_t& chosen) {
    add({std::move(label), {}, std::move(choices), chosen}, [&chosen](const FormField& answer) {
        chosen = answer.chosen;
        return std::string{};
    });
}

void FormPrompt::add_name() {
    std::string& name = context_.state.settings.player_name;
    add({{tr("Your name"), tr("The other players see and hear it. A nickname will do.")}, name},
        [&name](const FormField& answer) {
            const auto checked = online::check_name(answer.text);
            if (!checked) return explain(checked.error());
            name = *checked;
            return std::string{};
        });
}

void FormPrompt::add_server() {
    std::string& server = context_.state.settings.server;
    add({{tr("Address"), tr("The host's screen shows it, such as 192.168.1.5:8750.")}, server},
        [&server](const FormField& answer) {
            const auto address = online::parse_address(answer.text);
            if (!address) return explain({online::ProtocolErrorCode::bad_address});
            server = to_text(*address);
            return std::string{};
        });
}

bool FormPrompt::ask() {
    const Settings before = context_.state.settings;
    while (context_.presenter.ask(spec_)) {
        std::vector<std::string> errors;
        errors.reserve(takes_.size());
        for (std::size_t i = 0; i < takes_.size(); ++i)
            errors.push_back(takes_[i](spec_.fields[i]));

        const std::string error = sentences(errors);
        if (error.empty()) return true;

        context_.presenter.alert(error);
        const auto first_error =
            std::ranges::find_if_not(errors, [](const std::string& text) { return text.empty(); });
        spec_.first = static_cast<std::size_t>(first_error - errors.begin());
    }
    context_.state.settings = before;  // a good answer beside a bad one has been taken
    return false;
}

}  // namespace smartmaze
