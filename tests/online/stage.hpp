#pragma once

#include <condition_variable>
#include <deque>

#include "app/hosting/server.hpp"
#include "app/online/client.hpp"
#include "app/online/gallery_client.hpp"
#include "app/online/inbox.hpp"

/// Servers and players on loopback. A wait that lasts a minute throws.
namespace smartmaze::test {

using namespace online;
using namespace std::chrono_literals;
using Kind = News::Kind;

constexpr Walk right{Direction::right};
constexpr Walk left{Direction::left};
constexpr Walk up{Direction::up};
constexpr Walk dash_right{Direction::right, Stride::dash};

/// One row with the start at its left end and the goal at its right.
Document corridor(int length, std::string title = {});
std::string text_of(const Document& document);

template <class T>
std::optional<Reason> reason_of(const OrRefusal<T>& result) {
    return result ? std::nullopt : std::optional{result.error().reason};
}

/// A new folder, with a space and Chinese in its name, that is removed afterwards.
struct DataFolder {
    DataFolder();
    ~DataFolder();

    std::filesystem::path path;
};

/// The usual limits, but no countdown.
Limits hasty();

struct Host {
    explicit Host(const Limits& limits = hasty());

    DataFolder folder;
    std::unique_ptr<Server> server;
    Address address;
};

class Bell {
public:
    std::function<void()> ringer();
    void wait();

private:
    std::mutex mutex_;
    std::condition_variable rung_;
    bool has_rung_ = false;
};

/// A player who uses the client as the window does.
struct Person {
    Person(const Address& address, const Request& entering);

    /// Passes over other news.
    News hear(Kind kind);
    const RoomState& room() const { return client.view().room; }

    Bell bell;
    Client client;
    std::deque<News> unread;
};

/// A player who can send anything at all.
class Stranger {
public:
    explicit Stranger(const Address& address, Millis patience = 60s);
    ~Stranger();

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

    /// Nothing once the line has closed.
    std::optional<Event> next();

private:
    Bell bell_;
    std::shared_ptr<Inbox<Network::Signal>> inbox_;
    Network network_;
    Network::Channel channel_;
    std::deque<Event> unread_;
    bool is_closed_ = false;
};

HttpReply ask(const Address& address, const HttpRequest& request, Millis patience = 60s);

}  // namespace smartmaze::test
