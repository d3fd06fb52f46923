#include "app/control/online/classroom_controller.hpp"

#include "app/storage/files.hpp"
#include "model/online/name_validation.hpp"
#include "model/share/code_alphabet.hpp"
#include "model/text_utils.hpp"
#include "view/text/class_text.hpp"
#include "view/text/results_csv.hpp"

namespace smartmaze {

void ClassroomController::remove_guest() {
    FormPrompt form{prompts_, Action::remove_guest};
    std::size_t chosen = 0;
    const auto guests = add_guests(form, chosen);
    if (guests.empty()) return say(tr("Nobody else is here."));
    if (form.ask()) room_.send(online::request::Remove{guests.at(chosen).id});
}

void ClassroomController::rename_guest() {
    FormPrompt form{prompts_, Action::rename_guest};
    std::size_t chosen = 0;
    const auto guests = add_guests(form, chosen);
    if (guests.empty()) return say(tr("Nobody else is here."));

    std::string name;
    form.add({{tr("New name"), tr("Everyone sees and hears it from now on.")}},
             [&](const FormField& answer) {
                 const auto checked = online::check_name(answer.text);
                 if (checked) name = *checked;
                 return checked ? "" : explain(checked.error());
             });
    if (form.ask() && room_.send(online::request::Rename{guests.at(chosen).id, name}))
        say(tr("Renamed to {0}.", name));
}

void ClassroomController::toggle_lock() {
    const bool locks = !state_.room_session->room.locked;
    if (room_.send(online::request::Lock{locks}))
        say(locks ? tr("The room is locked.") : tr("The room is open."));
}

void ClassroomController::toggle_friendly_names() {
    const bool gives = !state_.room_session->room.gives_names;
    if (!room_.send(
            online::request::GiveNames{gives ? friendly_names() : std::vector<std::string>{}}))
        return;
    say(gives ? tr("Every guest has an animal's name now.")
              : tr("Everyone has their own name again."));
}

void ClassroomController::toggle_projector_view() {
    room_.set_projector_view(!state_.room_session->shows_projector_view);
    say(state_.room_session->shows_projector_view ? as_sentence(label_of(Action::projector).name)
                                                  : tr("Map."));
}

void ClassroomController::save_results() {
    const bool has_own = state_.room_session && !room_.client()->view().results.empty();
    const auto table =
        has_own ? write_results_csv(room_.client()->view().results) : store_.latest();
    if (!table) return say(tr("There are no results yet. Play a round in a room first."));

    const auto path = prompts_.ask_file_to_write({tr("Table for Excel"), {".csv"}}, tr("Results"));
    if (!path) return;

    if (const auto error = write_file(*path, *table))
        return prompts_.alert(explain_not_saved(*path, *error));

    say(tr("Saved as {0}.", file_name_of(*path)));
}

void ClassroomController::clear_points() {
    if (prompts_.confirm(tr("All points go back to zero, and a new table of results begins."),
                         label_of(Action::clear_points).name))
        room_.send(online::request::ClearPoints{});
}

void ClassroomController::update() {
    if (!state_.room_session || !state_.room_session->is_host() ||
        state_.room_session->room.is_under_way())
        return;
    const online::RoundResults& results = room_.client()->view().results;
    const auto code =
        normalize_code(state_.room_session->room.code);  // a server's text must not pick the path
    if (results.empty() || !code) return;

    const std::string table = write_results_csv(results);
    if (std::exchange(kept_table_, table) != table)
        store_.keep(*code + '-' + std::to_string(results.begin()->first), table);
}

std::vector<online::Player> ClassroomController::add_guests(FormPrompt& form,
                                                            std::size_t& chosen) const {
    std::vector<online::Player> guests = state_.room_session->room.players;
    std::erase_if(guests, [&](const online::Player& player) {
        return player.id == state_.room_session->you;
    });
    std::ranges::reverse(guests);
    const auto selected =
        std::ranges::find(guests, state_.room_session->selected, &online::Player::id);
    if (selected != guests.end()) chosen = static_cast<std::size_t>(selected - guests.begin());

    std::vector<std::string> names;
    names.reserve(guests.size());
    for (const online::Player& guest : guests) names.push_back(isolated(guest.name));
    form.add_choice({tr("Player"), tr("The latest to join is first.")}, names, chosen);
    return guests;
}

}  // namespace smartmaze
