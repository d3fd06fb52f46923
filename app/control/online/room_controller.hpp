#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/client/room_client.hpp"
#include "app/control/control_context.hpp"
#include "app/hosting/server.hpp"

namespace smartmaze {

/// Hosts, joins and leaves rooms. Until the player asks, there is no server and no connection.
class RoomController {
public:
    RoomController(ControlContext& context, std::string data_folder)
        : context_{context}, state_{context.state}, data_folder_{std::move(data_folder)} {}

    void host();
    void join();

    /// False if the player would rather not end the game that they host.
    bool leave();

    /// Forgets the room, and stops any server of ours.
    void close();

    /// Null unless the player is in a room, or on the way in.
    online::RoomClient* client() { return client_ ? &*client_ : nullptr; }

    /// Of that room's server: where we reach it, and where others do.
    const online::Address& address() const { return address_; }
    std::string address_for_others() const;

    /// Empty unless the server is ours.
    std::string host_token() const { return server_ ? server_->host_token() : ""; }

private:
    /// Says so if the player is in a room, or on the way in.
    bool is_engaged();
    bool start_server(bool for_the_network);
    void enter(online::Address address, online::Request request);

    ControlContext& context_;
    GameState& state_;
    std::string data_folder_;
    std::string room_code_;  ///< As last typed, for another try.
    online::Address address_;
    std::unique_ptr<online::Server> server_;
    std::optional<online::RoomClient> client_;
};

}  // namespace smartmaze
