#pragma once

#include <functional>
#include <memory>

#include "app/client/message_queue.hpp"
#include "app/client/network_thread.hpp"
#include "model/online/client_room.hpp"
#include "model/online/http.hpp"

namespace smartmaze::online {

/// One player's stay in one room. It never waits for the server, and is all on the caller's thread,
/// so a move is never made on a run that is being corrected. Destroying it leaves the room.
class RoomClient {
public:
    /// Enters by a request::Create or a request::Join. `wake` is called on another thread when
    /// take() has something, and never after the destructor. It must only pass that on.
    RoomClient(Address server, Request entering, std::function<void()> wake);
    ~RoomClient();

    /// Brings view() up to date, and rejoins if the line has dropped.
    std::vector<RoomUpdate> take();

    const ClientRoom& view() const { return view_; }

    /// False before entering, while the line is down, and once shut out.
    bool is_connected() const { return state_ == State::seated; }

    /// The round's clock as it stands now: below zero in the countdown, and stopped at the end.
    Millis clock() const;

    /// Makes the player's move in view() at once, and sends it now or when the line is back.
    std::optional<ProtocolError> walk(Walk move);

    /// For anything but entering, leaving and walking. Refused while the line is down.
    std::optional<ProtocolError> send(const Request& request);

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
    std::shared_ptr<MessageQueue<NetworkThread::Signal>> queue_;
    NetworkThread network_;
    NetworkThread::Channel channel_ = 0;
    State state_ = State::entering;
    Clock::time_point dropped_at_;
    Clock::time_point round_starts_at_;
    ClientRoom view_;
    std::vector<RoomUpdate> updates_;
};

}  // namespace smartmaze::online
