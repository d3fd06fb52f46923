#pragma once

#include <functional>
#include <vector>

#include "app/control/control_context.hpp"
#include "model/online/protocol_error.hpp"

namespace smartmaze {

/// A dialog of a few questions. After a bad answer it is asked again, with all that was typed.
class FormPrompt {
public:
    /// Takes an answer, or says what is wrong with it.
    using Take = std::function<std::string(const FormField&)>;

    /// It is titled, and accepted, by the action's name.
    FormPrompt(ControlContext& context, Action action);

    void add(FormField question, Take take);
    void add_choice(Label label, std::vector<std::string> choices, std::size_t& chosen);

    // The settings remember these two.
    void add_name();
    void add_server();

    /// False if it was cancelled.
    bool ask();

private:
    ControlContext& context_;
    FormSpec spec_;
    std::vector<Take> takes_;
};

}  // namespace smartmaze
