#pragma once

#include <functional>
#include <vector>

#include "app/control/desk.hpp"
#include "model/online/refusal.hpp"

namespace smartmaze {

/// A dialog of a few questions. After a bad answer it is asked again, with all that was typed.
class Enquiry {
public:
    /// Takes an answer, or says what is wrong with it.
    using Take = std::function<std::string(const Question&)>;

    /// It is titled, and accepted, by the action's name.
    Enquiry(Desk& desk, Action action);

    void add(Question question, Take take);
    void add_choice(Label label, std::vector<std::string> choices, std::size_t& chosen);

    // The settings remember these two.
    void add_name();
    void add_server();

    /// False if it was cancelled.
    bool ask();

private:
    Desk& desk_;
    Questionnaire questionnaire_;
    std::vector<Take> takes_;
};

}  // namespace smartmaze
