#pragma once

#include "app/client/room_client.hpp"
#include "app/control/controller.hpp"
#include "app/control/settings/settings_controller.hpp"
#include "app/hosting/server.hpp"

namespace smartmaze {

/// Hosts, joins and leaves rooms, and keeps the RoomSession in step with the connection. Until the
/// player asks, there is no server and no connection.
class RoomController : Controller {
public:
    RoomController(const GameState& state, Feedback& feedback, std::optional<RoomSession>& session,
                   Prompts& prompts, EventLoop& loop, SettingsController& settings,
                   std::string data_folder)
        : Controller{state, feedback}, session_{session}, prompts_{prompts}, loop_{loop},
          settings_{settings}, data_folder_{std::move(data_folder)} {}

    void host();
    void join();
    /// False if the player would rather not end the game that they host.
    bool leave();
    /// Drops the connection, and stops any server of ours.
    void close();

    /// Copies the client's view of the room into the session, and starts one if there is none.
    void sync();
    /// False if it could not be sent, which the player is told.
    bool send(const online::Request& request);
    void set_challenger(std::optional<online::PlayerId> id) { session_->challenger = id; }
    void set_round_revision(std::optional<std::uint64_t> revision) {
        session_->revision = revision;
    }

    /// Null unless the player is in a room, or is connecting to one.
    online::RoomClient* client() const { return client_.get(); }
    /// Of the room's server, as we reach it.
    const online::Address& address() const { return address_; }
    /// Empty unless the server is ours.
    std::string host_token() const { return server_ ? server_->host_token() : ""; }

private:
    bool start_server(bool for_the_network);
    void enter(online::Address address, online::Request request);

    std::optional<RoomSession>& session_;
    Prompts& prompts_;
    EventLoop& loop_;
    SettingsController& settings_;
    std::string data_folder_;
    std::string room_code_;  ///< As last typed, for another try.
    online::Address address_;
    std::unique_ptr<online::Server> server_;
    std::unique_ptr<online::RoomClient> client_;
};

}  // namespace smartmaze
