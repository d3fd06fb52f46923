#include "app/control/online/share_controller.hpp"

#include "app/control/form_prompt.hpp"
#include "app/storage/files.hpp"
#include "model/formats/challenge/challenge.hpp"
#include "model/share/code_alphabet.hpp"
#include "model/share/share_code.hpp"
#include "view/text/room_text.hpp"
#include "view/text/share_code_text.hpp"

namespace smartmaze {

namespace {

bool is_random_code(std::string_view typed) {
    const auto code = normalize_code(typed);
    return code && code->size() == std::string_view{"K7M-Q2X"}.size();
}

}  // namespace

void ShareController::show_code() {
    const auto spec = tasks_.run(tr("Checking the maze…"), [&](Progress& progress) {
        return maze_spec_of(state_.document(), progress);
    });
    if (!spec) return;
    if (!*spec)
        return say(tr("Only a maze made from a seed alone has a code. Share this one as a file."));

    documents_.reveal(Revealed::walls);  // entering the code makes the maze without fog
    const std::string code = write_share_code(**spec);
    const Label label = label_of(Action::share_code);
    FormSpec shown{label.name,
                   {tr("Copy"), tr("Puts it on the clipboard.")},
                   {{.label = {tr("Code"), sentences({as_sentence(spell_out(code)), label.help})},
                     .text = code,
                     .is_read_only = true}}};
    if (prompts_.ask(shown) && clipboard_.write_clipboard(code)) say(tr("Copied."));
    say(tr("Code: {0}.", spell_out(code)));
}

void ShareController::enter_code() {
    std::optional<MazeSpec> spec;
    FormPrompt form{prompts_, Action::enter_code};
    form.add({{tr("Code"), tr("Capitals, spaces and dashes do not matter.")}},
             [&](const FormField& answer) {
                 const auto read = read_labelled_code(answer.text);
                 if (!read) {
                     return is_random_code(answer.text)
                                ? tr("That code is a room's or a gallery's. Use Join a game, or "
                                     "search the Gallery.")
                                : explain(read.error());
                 }
                 spec = *read;
                 return std::string{};
             });
    if (form.ask()) generator_.make_from(*spec);
}

void ShareController::send_challenge() {
    enum How : std::size_t { as_text, as_file };
    std::size_t how = as_text;

    FormPrompt form{prompts_, Action::send_challenge};
    form.add_name(state_.settings(), settings_);
    form.add_choice(
        {tr("Send as"), tr("Your friend pastes the text into the maze, or opens the file.")},
        {tr("Text to paste"), tr("A file")}, how);
    if (!form.ask()) return;

    const auto written = tasks_.run(tr("Saving…"), [&](Progress& progress) {
        return write_challenge(state_.document(), state_.settings().player_name, progress);
    });
    if (!written) return;
    if (!*written) return prompts_.alert(explain(written->error()));

    const auto& text = **written;
    if (how == as_file) return save_challenge(text);
    say(clipboard_.write_clipboard(text)
            ? tr("The challenge is copied. Paste it into a message.")
            : tr("Another program is using the clipboard. Try again."));
}

void ShareController::save_challenge(const std::string& text) {
    const FileType type{tr("Challenge"), {challenge_extension}};
    const auto path = prompts_.ask_file_to_write(type, type.name);
    if (!path) return;

    if (const std::optional<Error> error = write_file(*path, text))
        return prompts_.alert(explain_not_saved(file_name_of(*path), *error));
    say(tr("Saved {0}.", file_name_of(*path)));
}

}  // namespace smartmaze
