#include "app/control/together/meeting.hpp"

#include <algorithm>

#include "app/control/choices.hpp"
#include "app/control/together/enquiry.hpp"
#include "app/storage/files.hpp"
#include "model/share/spoken_code.hpp"
#include "view/narration/errors.hpp"
#include "view/narration/online_errors.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

void Meeting::host() {
    if (is_engaged()) return;

    enum Where : std::size_t { this_computer, local_network, other_server };
    std::size_t where = this_computer;

    Enquiry enquiry{desk_, Action::host};
    enquiry.add_name();
    enquiry.add_choice(
        {tr("Open to"), tr("Nothing is encrypted, so open it only to a network that you trust.")},
        {tr("This computer only"), tr("The local network"), tr("Players on another server")},
        where);
    if (!enquiry.ask()) return;

    if (where == other_server) {
        Enquiry further{desk_, Action::host};
        further.add_server();
        if (!further.ask()) return;
    }

    if (where != other_server && !start_server(where == local_network)) return;
    enter(server_ ? server_->address() : online::parse_address(state_.settings.server).value(),
          online::request::Create{state_.settings.player_name, rules_from(state_)});
}

void Meeting::join() {
    if (is_engaged()) return;

    Enquiry enquiry{desk_, Action::join};
    enquiry.add_name();
    enquiry.add_server();
    enquiry.add({{tr("Room code"), tr("Six letters and digits, from the host.")}, room_code_},
                [this](const Question& answer) {
                    room_code_ = tidy_code(answer.text).value_or("");
                    return room_code_.empty() ? explain(Error{Fault::mistyped_code}) : "";
                });
    if (!enquiry.ask()) return;

    enter(online::parse_address(state_.settings.server).value(),
          online::request::Join{room_code_, state_.settings.player_name});
}

bool Meeting::leave() {
    const bool has_guests = server_ && state_.party &&
                            std::ranges::count(state_.party->room.players, online::Presence::here,
                                               &online::Player::presence) > 1;
    if (has_guests &&
        !desk_.presenter.confirm(tr("You are the host. Leaving ends the game for everyone."),
                                 label_of(Action::leave).name))
        return false;

    if (client_) desk_.say(tr("You have left the room."));
    close();
    return true;
}

void Meeting::close() {
    // The server first, so that the guests hear that it has stopped and not of a new host.
    server_.reset();
    client_.reset();
    state_.party.reset();
}

std::string Meeting::address_for_others() const {
    const auto others = server_ ? server_->network_addresses() : std::vector<online::Address>{};
    return to_text(others.empty() ? address_ : others.front());
}

bool Meeting::is_engaged() {
    if (client_)
        desk_.say(state_.party ? explain({online::Reason::already_in_a_room}) : tr("Connecting…"));
    return client_.has_value();
}

bool Meeting::start_server(bool for_the_network) {
    online::Hosting hosting{.data = to_path(joined(data_folder_, "server"))};
    if (for_the_network) hosting.listen.host = online::every_network;

    auto started = online::Server::start(hosting);
    if (!started && started.error().reason == online::Reason::cannot_listen) {
        hosting.listen.port = 0;  // another window may have the usual one
        started = online::Server::start(hosting);
    }

    if (!started) {
        desk_.presenter.alert(explain(started.error()));
        return false;
    }
    server_ = *std::move(started);
    return true;
}

void Meeting::enter(online::Address address, online::Request request) {
    address_ = std::move(address);
    client_.emplace(address_, std::move(request),
                    [&presenter = desk_.presenter] { presenter.wake_from_any_thread(); });
    desk_.presenter.focus_maze();
    desk_.say(tr("Connecting…"));
}

}  // namespace smartmaze
