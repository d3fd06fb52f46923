#include "app/control/together/enquiry.hpp"

#include "model/online/http.hpp"
#include "model/online/names.hpp"
#include "view/narration/online_errors.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

Enquiry::Enquiry(Desk& desk, Action action)
    : desk_{desk}, questionnaire_{label_of(action).name, label_of(action), {}} {}

void Enquiry::add(Question question, Take take) {
    questionnaire_.questions.push_back(std::move(question));
    takes_.push_back(std::move(take));
}

void Enquiry::add_choice(Label label, std::vector<std::string> choices, std::size_t& chosen) {
    add({std::move(label), {}, std::move(choices), chosen}, [&chosen](const Question& answer) {
        chosen = answer.chosen;
        return std::string{};
    });
}

void Enquiry::add_name() {
    std::string& name = desk_.state.settings.player_name;
    add({{tr("Your name"), tr("The other players see and hear it. A nickname will do.")}, name},
        [&name](const Question& answer) {
            const auto checked = online::check_name(answer.text);
            if (!checked) return explain(checked.error());
            name = *checked;
            return std::string{};
        });
}

void Enquiry::add_server() {
    std::string& server = desk_.state.settings.server;
    add({{tr("Address"), tr("The host's screen shows it, such as 192.168.1.5:8750.")}, server},
        [&server](const Question& answer) {
            const auto address = online::parse_address(answer.text);
            if (!address) return explain({online::Reason::bad_address});
            server = to_text(*address);
            return std::string{};
        });
}

bool Enquiry::ask() {
    const Settings before = desk_.state.settings;
    while (desk_.presenter.ask(questionnaire_)) {
        std::vector<std::string> problems;
        problems.reserve(takes_.size());
        for (std::size_t i = 0; i < takes_.size(); ++i)
            problems.push_back(takes_[i](questionnaire_.questions[i]));

        const std::string problem = sentences(problems);
        if (problem.empty()) return true;

        desk_.presenter.alert(problem);
        const auto faulty = std::ranges::find_if_not(
            problems, [](const std::string& text) { return text.empty(); });
        questionnaire_.first = static_cast<std::size_t>(faulty - problems.begin());
    }
    desk_.state.settings = before;  // a good answer beside a bad one has been taken
    return false;
}

}  // namespace smartmaze
