#pragma once

#include <functional>
#include <memory>

#include "model/online/http.hpp"
#include "model/online/room_view.hpp"

namespace smartmaze::online {

/// One player's stay in one room. It is for one thread, and never waits for the server. Destroying
/// it leaves the room.
class Client {
public:
    /// Enters by a request::Create or a request::Join. `wake` is called on another thread when
    /// take() has something, and never after the destructor. It must only pass that on.
    Client(Address server, Request entering, std::function<void()> wake);
    ~Client();

    /// Brings view() up to date, and rejoins if the line has dropped.
    std::vector<News> take();

    const RoomView& view() const;

    /// False before entering, while the line is down, and once shut out.
    bool is_connected() const;

    /// The round's clock as it stands now: below zero in the countdown, and stopped at the end.
    Millis clock() const;

    /// Makes the player's move in view() at once, and sends it now or when the line is back.
    std::optional<Refusal> walk(Walk move);

    /// For anything but entering, leaving and walking. Refused while the line is down.
    std::optional<Refusal> send(const Request& request);

private:
    class Stay;
    std::unique_ptr<Stay> stay_;
};

}  // namespace smartmaze::online
