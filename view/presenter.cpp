#include "view/presenter.hpp"

#include "view/text/translate.hpp"

namespace smartmaze {

std::optional<std::string> Presenter::ask_text(const Label& label, const std::string& initial) {
    FormSpec one{label.name, {tr("OK"), tr("Uses what you typed.")}, {{label, initial}}};
    return ask(one) ? std::optional{one.fields.front().text} : std::nullopt;
}

}  // namespace smartmaze
