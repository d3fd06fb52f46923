#include "app/control/online/room_entry_controller.hpp"

#include <cstdlib>
#include "app/client/game_finder.hpp"
#include "app/control/document/maze_options.hpp"
#include "app/control/form_prompt.hpp"
#include "model/share/code_alphabet.hpp"
#include "model/text_utils.hpp"
#include "view/text/class_text.hpp"

namespace smartmaze {

namespace {

/// A school whose network blocks broadcasts can name its teachers' computers instead.
std::vector<online::Address> addresses_to_search() {
    const char* const named = std::getenv("SMARTMAZE_FIND_AT");
    if (named == nullptr) return online::broadcast_addresses();

    std::vector<online::Address> addresses;
    for (const std::string_view text : split(named, ",")) {
        if (const auto address = online::parse_address(text)) addresses.push_back(*address);
    }
    return addresses;
}

}  // namespace

void RoomEntryController::host() {
    enum Where : std::size_t { this_computer, local_network, other_server };
    std::size_t leads_class = state_.settings().get<bool>(Setting::host_plays) ? 0 : 1;
    std::size_t where = leads_class == 1 ? local_network : this_computer;

    FormPrompt form{prompts_, Action::host};
    form.add_name(state_.settings(), settings_);
    form.add_choice(
        {tr("Open to"), tr("The local network is not encrypted, so use one that you trust. If the "
                           "firewall asks, allow private networks.")},
        {tr("This computer only"), tr("The local network"), tr("Players on another server")},
        where);
    form.add_choice({tr("Your part"),
                     tr("Whoever leads a class does not play, and gets a view for the projector.")},
                    {tr("I play too"), tr("I lead a class")}, leads_class);
    if (!form.ask()) return;
    if (where != other_server)
        return room_.host(new_room(leads_class == 1), where == local_network);

    FormPrompt further{prompts_, Action::host};
    further.add_server(state_.settings(), settings_);
    if (further.ask())
        room_.enter(online::parse_address(state_.settings().server).value(),
                    new_room(leads_class == 1));
}

void RoomEntryController::join() {
    if (!search()) return;
    if (nearby_.empty()) return join_by_code();

    std::vector<std::string> choices;
    for (const online::NearbyGame& game : nearby_) choices.push_back(describe_nearby_game(game));
    choices.push_back(tr("Another, by its address and code"));
    std::size_t chosen = 0;

    FormPrompt form{prompts_, Action::join};
    form.add_name(state_.settings(), settings_);
    form.add_choice({tr("Game"), tr("The games on the local network.")}, choices, chosen);
    if (!form.ask()) return;
    chosen < nearby_.size() ? join({nearby_[chosen].address, nearby_[chosen].code})
                            : join_by_code();
}

void RoomEntryController::host(HostGame how) {
    settings_.choose_name_if_missing();
    room_.host(new_room(false), how.is_on_network);
}

void RoomEntryController::join(const JoinGame& game) {
    settings_.choose_name_if_missing();
    if (state_.settings().server.empty())
        settings_.set_text(&Settings::server, to_text(game.address));
    room_.enter(game.address, online::request::Join{game.code, state_.settings().player_name});
}

void RoomEntryController::find_games() {
    if (search()) say(tr_count("{0} game found.", "{0} games found.", nearby_.size()));
}

bool RoomEntryController::search() {
    auto found = tasks_.run(tr("Looking for games…"), [](Progress& progress) {
        return online::find_games(addresses_to_search(), progress);
    });
    nearby_ = found.value_or(std::vector<online::NearbyGame>{});
    return found.has_value();
}

void RoomEntryController::join_by_code() {
    FormPrompt form{prompts_, Action::join};
    if (nearby_.empty()) form.set_title(tr("No games found: join by address and code"));
    form.add_name(state_.settings(), settings_);
    form.add_server(state_.settings(), settings_);
    form.add({{tr("Room code"), tr("Six or seven letters and digits, from the host.")}, room_code_},
             [this](const FormField& answer) {
                 room_code_ = normalize_spelt_code(answer.text).value_or("");
                 return room_code_.empty() ? explain(Error{ErrorCode::mistyped_code}) : "";
             });
    if (form.ask()) join({online::parse_address(state_.settings().server).value(), room_code_});
}

online::request::Create RoomEntryController::new_room(bool leads_class) {
    // A class begins without challenges, and the host's later choice is kept for the next class.
    if (state_.settings().get<bool>(Setting::host_plays) == leads_class) {
        settings_.set(Setting::host_plays, leads_class ? 0 : 1);
        settings_.set(Setting::challenges, leads_class ? 0 : 1);
    }
    settings_.set(Setting::console, 1);
    return {state_.settings().player_name, rules_from(state_)};
}

}  // namespace smartmaze
