#pragma once

#include <functional>
#include <memory>

#include "app/client/incoming_queue.hpp"
#include "app/client/network_thread.hpp"
#include "model/online/client_room.hpp"
#include "model/online/http.hpp"

namespace smartmaze::online {

/// A player's connection to one room. No call blocks, and all run on the caller's thread, so a move
/// never races with a correction. Destroying it leaves the room, unless keep_seat() was called.
class RoomClient {
public:
    /// `entering` is a request::Create, Join or Rejoin. `wake` is called on the network thread
    /// when take() has updates, and never after the destructor. It must only post an event.
    RoomClient(Address server, Request entering, std::function<void()> wake);
    ~RoomClient();

    /// Applies the received events to view(), and reconnects if the connection was lost.
    std::vector<RoomUpdate> take();

    const ClientRoom& view() const { return view_; }

    /// False before entering, while reconnecting, and after a final disconnection.
    bool is_connected() const { return state_ == State::seated; }

    /// The round's clock as it stands now: below zero in the countdown, and stopped at the end.
    Millis clock() const;

    /// Applies the player's move to view() at once, and sends it now or after reconnecting.
    std::optional<ProtocolError> walk(const RoundMove& move);

    /// For any request but entering, leaving and walking. It fails while disconnected.
    std::optional<ProtocolError> send(const Request& request);

    /// What takes the seat back. Null before entering.
    const request::Rejoin* seat() const {
        return view_.you == 0 ? nullptr : std::get_if<request::Rejoin>(&entering_);
    }
    void keep_seat() { keeps_seat_ = true; }

private:
    using Clock = std::chrono::steady_clock;
    enum class State { entering, seated, rejoining, disconnected };

    void connect(Millis delay);
    void receive(const NetworkThread::Signal& signal);
    void receive(const Event& event);
    void on_welcome(const event::Welcome& welcome);
    void on_connection_lost(std::string_view why);
    void disconnected(ProtocolError error);

    Address server_;
    Request entering_;
    std::shared_ptr<IncomingQueue<NetworkThread::Signal>> queue_;
    NetworkThread network_;
    NetworkThread::Channel channel_ = 0;
    State state_ = State::entering;
    bool keeps_seat_ = false;
    Clock::time_point dropped_at_;
    Clock::time_point round_starts_at_;
    ClientRoom view_;
    std::vector<RoomUpdate> updates_;
};

}  // namespace smartmaze::online
