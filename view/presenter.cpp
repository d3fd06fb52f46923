#include "view/presenter.hpp"

#include "view/narration/translate.hpp"

namespace smartmaze {

std::optional<std::string> Presenter::ask_text(const Label& label, const std::string& initial) {
    Questionnaire one{label.name, {tr("OK"), tr("Uses what you typed.")}, {{label, initial}}};
    return ask(one) ? std::optional{one.questions.front().text} : std::nullopt;
}

}  // namespace smartmaze
