#include "app/control/together/sharing.hpp"

#include "app/control/together/enquiry.hpp"
#include "app/storage/files.hpp"
#include "model/formats/challenge/challenge.hpp"
#include "model/share/share_code.hpp"
#include "model/share/spoken_code.hpp"
#include "view/narration/errors.hpp"
#include "view/narration/room_words.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

namespace {

bool is_random_code(std::string_view typed) {
    const auto code = tidy_code(typed);
    return code && code->size() == std::string_view{"K7M-Q2X"}.size();
}

}  // namespace

void Sharing::show_code() {
    const auto blueprint = desk_.work(tr("Checking the maze…"), [&](Progress& progress) {
        return blueprint_of(state_.document, progress);
    });
    if (!blueprint) return;
    if (!*blueprint)
        return desk_.say(
            tr("Only a maze made from a seed alone has a code. Share this one as a file."));

    const std::string code = write_share_code(**blueprint);
    const Label label = label_of(Action::share_code);
    Questionnaire shown{
        label.name,
        {tr("Copy"), tr("Puts it on the clipboard.")},
        {{.label = {tr("Code"), sentences({as_sentence(spelled(code)), label.help})},
          .text = code,
          .is_fixed = true}}};
    if (desk_.presenter.ask(shown) && desk_.presenter.write_clipboard(code))
        desk_.say(tr("Copied."));
    desk_.say(tr("Code: {0}.", spelled(code)));
}

void Sharing::enter_code() {
    std::optional<Blueprint> blueprint;
    Enquiry enquiry{desk_, Action::enter_code};
    enquiry.add({{tr("Code"), tr("Capitals, spaces and dashes do not matter.")}},
                [&](const Question& answer) {
                    const auto read = read_share_code(answer.text);
                    if (!read) {
                        return is_random_code(answer.text)
                                   ? tr("That code is a room's or a gallery's. Use Join a game, or "
                                        "search the Gallery.")
                                   : explain(read.error());
                    }
                    blueprint = *read;
                    return std::string{};
                });
    if (enquiry.ask()) making_.make_again(*blueprint);
}

void Sharing::send_challenge() {
    if (!state_.run().finished()) return desk_.say(explain(Error{Fault::run_unfinished}));

    enum How : std::size_t { as_text, as_file };
    std::size_t how = as_text;

    Enquiry enquiry{desk_, Action::send_challenge};
    enquiry.add_name();
    enquiry.add_choice(
        {tr("Send as"), tr("Your friend pastes the text into the maze, or opens the file.")},
        {tr("Text to paste"), tr("A file")}, how);
    if (!enquiry.ask()) return;

    const auto written = desk_.work(tr("Saving…"), [&](Progress& progress) {
        return write_challenge(state_.document, state_.settings.player_name, progress);
    });
    if (!written) return;
    if (!*written) return desk_.presenter.alert(explain(written->error()));

    const auto& text = **written;
    if (how == as_file) return save_challenge(text);
    desk_.say(desk_.presenter.write_clipboard(text)
                  ? tr("The challenge is copied. Paste it into a message.")
                  : tr("Another program is using the clipboard. Try again."));
}

void Sharing::save_challenge(const std::string& text) {
    const FileType type{tr("Challenge"), challenge_extension};
    const auto path = desk_.presenter.ask_file_to_write(type, type.name);
    if (!path) return;

    if (const Failure failure = write_file(*path, text))
        return desk_.presenter.alert(explain_not_saved(file_name_of(*path), *failure));
    desk_.say(tr("Saved {0}.", file_name_of(*path)));
}

}  // namespace smartmaze
