#pragma once

#include <functional>
#include <memory>

#include "app/online/inbox.hpp"
#include "app/online/network.hpp"
#include "model/online/http.hpp"
#include "model/online/room_view.hpp"

namespace smartmaze::online {

/// One player's stay in one room. It never waits for the server, and is all on the caller's thread,
/// so a move is never made on a run that is being corrected. Destroying it leaves the room.
class Client {
public:
    /// Enters by a request::Create or a request::Join. `wake` is called on another thread when
    /// take() has something, and never after the destructor. It must only pass that on.
    Client(Address server, Request entering, std::function<void()> wake);
    ~Client();

    /// Brings view() up to date, and rejoins if the line has dropped.
    std::vector<News> take();

    const RoomView& view() const { return view_; }

    /// False before entering, while the line is down, and once shut out.
    bool is_connected() const { return state_ == State::seated; }

    /// The round's clock as it stands now: below zero in the countdown, and stopped at the end.
    Millis clock() const;

    /// Makes the player's move in view() at once, and sends it now or when the line is back.
    std::optional<Refusal> walk(Walk move);

    /// For anything but entering, leaving and walking. Refused while the line is down.
    std::optional<Refusal> send(const Request& request);

private:
    using Clock = std::chrono::steady_clock;
    enum class State { entering, seated, rejoining, shut_out };

    void dial(Millis delay);
    void receive(const Network::Signal& signal);
    void receive(const Event& event);
    void sit_down(const event::Welcome& welcome);
    void lose_line(std::string_view why);
    void shut_out(Refusal refusal);

    Address server_;
    Request entering_;
    std::shared_ptr<Inbox<Network::Signal>> inbox_;
    Network network_;
    Network::Channel channel_ = 0;
    State state_ = State::entering;
    Clock::time_point dropped_at_;
    Clock::time_point round_starts_at_;
    RoomView view_;
    std::vector<News> news_;
};

}  // namespace smartmaze::online
