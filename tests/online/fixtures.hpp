#pragma once

#include <condition_variable>
#include <deque>

#include "app/client/gallery_client.hpp"
#include "app/client/incoming_queue.hpp"
#include "app/client/room_client.hpp"
#include "app/hosting/server.hpp"

/// Servers and players on loopback. A wait that lasts a minute throws.
namespace smartmaze::test {

using namespace online;
using namespace std::chrono_literals;
using Kind = RoomUpdate::Kind;

constexpr Walk right{Direction::right};
constexpr Walk left{Direction::left};
constexpr Walk up{Direction::up};
constexpr Walk dash_right{Direction::right, Stride::dash};

/// One row with the start at its left end and the goal at its right.
Document corridor(int length, std::string title = {});
/// One corridor that winds through every cell of a square.
Document serpentine(int side);
std::string text_of(const Document& document);

template <class T>
std::optional<ProtocolErrorCode> error_code_of(const ProtocolResult<T>& result) {
    return result ? std::nullopt : std::optional{result.error().code};
}

/// A new folder, with a space and Chinese in its name, that is removed afterwards.
struct DataFolder {
    DataFolder();
    ~DataFolder();

    std::filesystem::path path;
};

/// The usual limits, but no countdown.
Limits limits_without_countdown();

struct TestServer {
    explicit TestServer(const Limits& limits = limits_without_countdown());

    DataFolder folder;
    std::unique_ptr<Server> server;
    Address address;
};

class WakeSignal {
public:
    std::function<void()> notifier();
    void wait();

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    bool is_set_ = false;
};

/// A player who uses the client as the window does.
struct TestPlayer {
    TestPlayer(const Address& address, const Request& entering);

    /// Skips other updates.
    RoomUpdate hear(Kind kind);
    const RoomState& room() const { return client.view().room; }

    WakeSignal wake_signal;
    RoomClient client;
    std::deque<RoomUpdate> unread;
};

/// A player who can send anything at all.
class RawClient {
public:
    explicit RawClient(const Address& address, Millis timeout = 60s);
    ~RawClient();

    void say(std::string text) { network_.send(channel_, std::move(text)); }
    void say(const Request& request) { say(write_request(request)); }

    /// Passes over other events.
    template <class T>
    T hear() {
        for (;;) {
            const Event event = next().value();
            if (const auto* const wanted = std::get_if<T>(&event)) return *wanted;
        }
    }

    /// Nothing once the connection has closed.
    std::optional<Event> next();

private:
    WakeSignal wake_signal_;
    std::shared_ptr<IncomingQueue<NetworkThread::Signal>> queue_;
    NetworkThread network_;
    NetworkThread::Channel channel_;
    std::deque<Event> unread_;
    bool is_closed_ = false;
};

HttpReply ask(const Address& address, const HttpRequest& request, Millis timeout = 60s);

}  // namespace smartmaze::test
