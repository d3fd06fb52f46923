#pragma once

#include "app/client/room_client.hpp"
#include "app/control/controller.hpp"
#include "app/hosting/server.hpp"
#include "app/storage/seat_store.hpp"

namespace smartmaze {

/// Holds the connection to a room, and any server of ours, and keeps the RoomSession in step with
/// them. Until the player asks, there is no server and no connection.
class RoomController : Controller {
public:
    RoomController(const GameState& state, Feedback& feedback, std::optional<RoomSession>& session,
                   Prompts& prompts, EventLoop& loop, std::string data_folder)
        : Controller{state, feedback}, session_{session}, prompts_{prompts}, loop_{loop},
          data_folder_{std::move(data_folder)} {}

    /// Starts a server of ours, and opens a room on it.
    void host(online::request::Create create, bool is_on_network);
    void enter(online::Address address, online::Request request);
    /// Goes back to the room that the game was in when it last ended, if that was not long ago.
    void resume();
    /// Tells the player why they could not enter.
    void on_entry_refused(const online::ProtocolError& error);

    /// False if the player would rather not end the game that they host.
    bool leave();
    /// The same for a game that is ending, which keeps its seat on another's server.
    bool quit();
    /// Drops the connection, and stops any server of ours.
    void close(bool keeps_seat = false);

    /// Copies the client's view of the room into the session, and starts one if there is none.
    void sync();
    /// False if it could not be sent, which the player is told.
    bool send(const online::Request& request);
    void set_challenger(std::optional<online::PlayerId> id) { session_->challenger = id; }
    void set_round_revision(std::optional<std::uint64_t> revision) {
        session_->document_revision = revision;
    }
    void show_own_steps() {
        session_->room.find(session_->you)->steps = client_->view().me()->steps;
    }
    void select(online::PlayerId id) {
        if (session_) session_->selected = id;
    }
    void set_projector_view(bool is_shown) { session_->shows_projector_view = is_shown; }

    /// Null unless the player is in a room, or is connecting to one.
    online::RoomClient* client() const { return client_.get(); }
    /// Of the room's server, as we reach it.
    const online::Address& address() const { return address_; }
    /// Empty unless the server is ours.
    std::string host_token() const { return server_ ? server_->host_token() : ""; }

private:
    void begin_session();
    bool may_end_own_game();
    /// A player who steers by switches gets no dialog.
    void report(const std::string& error);

    std::optional<RoomSession>& session_;
    Prompts& prompts_;
    EventLoop& loop_;
    std::string data_folder_;
    SeatStore seats_{data_folder_};
    bool is_resuming_ = false;

    online::Address address_;
    std::unique_ptr<online::Server> server_;
    std::unique_ptr<online::RoomClient> client_;
};

}  // namespace smartmaze
