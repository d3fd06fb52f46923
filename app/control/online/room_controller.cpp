#include "app/control/online/room_controller.hpp"

#include <algorithm>

#include "app/control/document/maze_options.hpp"
#include "app/control/form_prompt.hpp"
#include "app/storage/files.hpp"
#include "model/share/code_alphabet.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/online_error_messages.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

void RoomController::host() {
    if (is_engaged()) return;

    enum Where : std::size_t { this_computer, local_network, other_server };
    std::size_t where = this_computer;

    FormPrompt form{context_, Action::host};
    form.add_name();
    form.add_choice(
        {tr("Open to"), tr("Nothing is encrypted, so open it only to a network that you trust.")},
        {tr("This computer only"), tr("The local network"), tr("Players on another server")},
        where);
    if (!form.ask()) return;

    if (where == other_server) {
        FormPrompt further{context_, Action::host};
        further.add_server();
        if (!further.ask()) return;
    }

    if (where != other_server && !start_server(where == local_network)) return;
    enter(server_ ? server_->address() : online::parse_address(state_.settings.server).value(),
          online::request::Create{state_.settings.player_name, rules_from(state_)});
}

void RoomController::join() {
    if (is_engaged()) return;

    FormPrompt form{context_, Action::join};
    form.add_name();
    form.add_server();
    form.add({{tr("Room code"), tr("Six letters and digits, from the host.")}, room_code_},
             [this](const FormField& answer) {
                 room_code_ = normalize_code(answer.text).value_or("");
                 return room_code_.empty() ? explain(Error{ErrorCode::mistyped_code}) : "";
             });
    if (!form.ask()) return;

    enter(online::parse_address(state_.settings.server).value(),
          online::request::Join{room_code_, state_.settings.player_name});
}

bool RoomController::leave() {
    const bool has_guests =
        server_ && state_.room_session &&
        std::ranges::count(state_.room_session->room.players, online::Presence::here,
                           &online::Player::presence) > 1;
    if (has_guests &&
        !context_.presenter.confirm(tr("You are the host. Leaving ends the game for everyone."),
                                    label_of(Action::leave).name))
        return false;

    if (client_) context_.say(tr("You have left the room."));
    close();
    return true;
}

void RoomController::close() {
    // The server first, so that the guests hear that it has stopped and not of a new host.
    server_.reset();
    client_.reset();
    state_.room_session.reset();
}

std::string RoomController::address_for_others() const {
    const auto others = server_ ? server_->network_addresses() : std::vector<online::Address>{};
    return to_text(others.empty() ? address_ : others.front());
}

bool RoomController::is_engaged() {
    if (client_)
        context_.say(state_.room_session ? explain({online::ProtocolErrorCode::already_in_a_room})
                                         : tr("Connecting…"));
    return client_.has_value();
}

bool RoomController::start_server(bool for_the_network) {
    online::ServerOptions server_options{.data = to_path(joined(data_folder_, "server"))};
    if (for_the_network) server_options.listen.host = online::every_network;

    auto started = online::Server::start(server_options);
    if (!started && started.error().code == online::ProtocolErrorCode::cannot_listen) {
        server_options.listen.port = 0;  // another window may have the usual one
        started = online::Server::start(server_options);
    }

    if (!started) {
        context_.presenter.alert(explain(started.error()));
        return false;
    }
    server_ = *std::move(started);
    return true;
}

void RoomController::enter(online::Address address, online::Request request) {
    address_ = std::move(address);
    client_.emplace(address_, std::move(request),
                    [&presenter = context_.presenter] { presenter.wake_from_any_thread(); });
    context_.presenter.focus_maze();
    context_.say(tr("Connecting…"));
}

}  // namespace smartmaze
