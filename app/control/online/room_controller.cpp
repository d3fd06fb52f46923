#include "app/control/online/room_controller.hpp"

#include <algorithm>

#include "app/control/document/maze_options.hpp"
#include "app/control/form_prompt.hpp"
#include "app/storage/files.hpp"
#include "model/share/code_alphabet.hpp"
#include "view/text/error_messages.hpp"

namespace smartmaze {

void RoomController::host() {
    enum Where : std::size_t { this_computer, local_network, other_server };
    std::size_t where = this_computer;

    FormPrompt form{prompts_, Action::host};
    form.add_name(state_.settings(), settings_);
    form.add_choice(
        {tr("Open to"), tr("Nothing is encrypted, so open it only to a network that you trust.")},
        {tr("This computer only"), tr("The local network"), tr("Players on another server")},
        where);
    if (!form.ask()) return;

    if (where == other_server) {
        FormPrompt further{prompts_, Action::host};
        further.add_server(state_.settings(), settings_);
        if (!further.ask()) return;
    }

    if (where != other_server && !start_server(where == local_network)) return;
    enter(server_ ? server_->address() : online::parse_address(state_.settings().server).value(),
          online::request::Create{state_.settings().player_name, rules_from(state_)});
}

void RoomController::join() {
    FormPrompt form{prompts_, Action::join};
    form.add_name(state_.settings(), settings_);
    form.add_server(state_.settings(), settings_);
    form.add({{tr("Room code"), tr("Six letters and digits, from the host.")}, room_code_},
             [this](const FormField& answer) {
                 room_code_ = normalize_code(answer.text).value_or("");
                 return room_code_.empty() ? explain(Error{ErrorCode::mistyped_code}) : "";
             });
    if (!form.ask()) return;

    enter(online::parse_address(state_.settings().server).value(),
          online::request::Join{room_code_, state_.settings().player_name});
}

bool RoomController::leave() {
    const bool has_guests = server_ && session_ &&
                            std::ranges::count(session_->room.players, online::Presence::here,
                                               &online::Player::presence) > 1;
    if (has_guests && !prompts_.confirm(tr("You are the host. Leaving ends the game for everyone."),
                                        label_of(Action::leave).name))
        return false;

    if (client_) say(tr("You have left the room."));
    close();
    return true;
}

void RoomController::close() {
    // The server first, so that the guests hear that it has stopped and not of a new host.
    server_.reset();
    client_.reset();
    session_.reset();
}

void RoomController::sync() {
    if (!session_) {
        const auto others = server_ ? server_->network_addresses() : std::vector<online::Address>{};
        session_.emplace().address = to_text(others.empty() ? address_ : others.front());
    }
    session_->you = client_->view().you;
    session_->room = client_->view().room;
    session_->room.clock = client_->clock();
    session_->is_connected = client_->is_connected();
    if (session_->room.find(session_->challenger.value_or(0)) == nullptr)
        session_->challenger.reset();
}

bool RoomController::send(const online::Request& request) {
    if (const auto error = client_->send(request)) {
        say(explain(*error));
        return false;
    }
    // These show at once, or their controls would flick back until the server answers.
    if (const auto* const change = std::get_if<online::request::SetRules>(&request))
        session_->room.rules = change->rules;
    if (const auto* const change = std::get_if<online::request::Ready>(&request))
        session_->room.find(session_->you)->ready = change->ready;
    return true;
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
        prompts_.alert(explain(started.error()));
        return false;
    }
    server_ = *std::move(started);
    return true;
}

void RoomController::enter(online::Address address, online::Request request) {
    address_ = std::move(address);
    client_ = std::make_unique<online::RoomClient>(
        address_, std::move(request), [&loop = loop_] { loop.wake_from_any_thread(); });
    feedback_.focus_maze();
    say(tr("Connecting…"));
}

}  // namespace smartmaze
