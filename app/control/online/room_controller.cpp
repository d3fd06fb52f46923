#include "app/control/online/room_controller.hpp"

#include <algorithm>
#include "app/storage/files.hpp"
#include "view/text/error_messages.hpp"

namespace smartmaze {

void RoomController::host(online::request::Create create, bool is_on_network) {
    online::ServerOptions options{.data = to_path(joined(data_folder_, "server"))};
    if (is_on_network) options.listen.host = online::every_network;

    auto started = online::Server::start(options);
    if (!started && started.error().code == online::ProtocolErrorCode::cannot_listen) {
        options.listen.port = 0;  // another window may have the usual one
        started = online::Server::start(options);
    }
    if (!started) return report(explain(started.error()));

    server_ = *std::move(started);
    enter(server_->address(), std::move(create));
}

void RoomController::enter(online::Address address, online::Request request) {
    is_resuming_ = std::holds_alternative<online::request::Rejoin>(request);
    address_ = std::move(address);
    client_ = std::make_unique<online::RoomClient>(
        address_, std::move(request), [&loop = loop_] { loop.wake_from_any_thread(); });
    feedback_.focus_maze();
    say(is_resuming_ ? tr("Going back to your room…") : tr("Connecting…"));
}

void RoomController::resume() {
    if (auto seat = seats_.take_left_seat()) enter(seat->server, seat->rejoin);
}

void RoomController::on_entry_refused(const online::ProtocolError& error) {
    using enum online::ProtocolErrorCode;
    close();
    if (is_resuming_)
        return say(error.code == server_restarted || error.code == removed
                       ? explain(error)
                       : tr("Your place in the room was not kept."));
    report(explain(error));
    say(tr("You are not in a room."));
}

bool RoomController::leave() {
    if (!may_end_own_game()) return false;
    if (client_) say(tr("You have left the room."));
    close();
    return true;
}

bool RoomController::quit() {
    if (!may_end_own_game()) return false;
    close(true);
    return true;
}

void RoomController::close(bool keeps_seat) {
    if (!keeps_seat) {
        seats_.forget();
    } else if (client_ && !server_ && client_->seat() != nullptr) {
        client_->keep_seat();
        seats_.keep({address_, *client_->seat()});
    }

    // The server first, so that the guests hear that it has stopped and not of a new host.
    server_.reset();
    client_.reset();
    session_.reset();
}

void RoomController::sync() {
    if (!session_) begin_session();
    const bool was_leader = session_->you != 0 && session_->is_leader();
    session_->you = client_->view().you;
    session_->room = client_->view().room;
    session_->room.clock = client_->clock();
    session_->is_connected = client_->is_connected();
    if (session_->is_leader() != was_leader) session_->shows_projector_view = !was_leader;
    if (session_->room.find(session_->challenger.value_or(0)) == nullptr ||
        !session_->room.rules.challenges)
        session_->challenger.reset();
}

bool RoomController::send(const online::Request& request) {
    if (const auto error = client_->send(request)) {
        say(explain(*error));
        return false;
    }
    // These show at once, or their controls would flick back until the server answers.
    online::RoomState& room = session_->room;
    if (const auto* const change = std::get_if<online::request::SetRules>(&request)) {
        if (change->rules.host_plays != room.rules.host_plays)
            session_->shows_projector_view = !change->rules.host_plays;
        room.rules = change->rules;
    }
    if (const auto* const change = std::get_if<online::request::Ready>(&request))
        room.find(session_->you)->ready = change->ready;
    if (const auto* const change = std::get_if<online::request::Lock>(&request))
        room.locked = change->locked;
    if (const auto* const change = std::get_if<online::request::GiveNames>(&request))
        room.gives_names = !change->names.empty();
    return true;
}

void RoomController::begin_session() {
    const auto others = server_ ? server_->network_addresses() : std::vector<online::Address>{};
    session_.emplace().address = to_text(others.empty() ? address_ : others.front());

    if (!server_) seats_.keep({address_, *client_->seat()});
    if (!others.empty() && !server_->announce(client_->view().room.code))
        say(tr("This game cannot be listed on the network, so others must type its address."));
}

bool RoomController::may_end_own_game() {
    const bool has_guests = server_ && session_ &&
                            std::ranges::count(session_->room.players, online::Presence::here,
                                               &online::Player::presence) > 1;
    return !has_guests ||
           prompts_.confirm(tr("You are the host. Leaving ends the game for everyone."),
                            label_of(Action::leave).name);
}

void RoomController::report(const std::string& error) {
    state_.scanning() ? say(error) : prompts_.alert(error);
}

}  // namespace smartmaze
