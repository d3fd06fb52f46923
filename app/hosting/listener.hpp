#pragma once

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include <deque>
#include "app/hosting/client_addresses.hpp"
#include "app/hosting/discovery_responder.hpp"
#include "app/hosting/platform.hpp"
#include "app/hosting/server.hpp"
#include "app/hosting/websocket_session.hpp"
#include "model/online/room_registry.hpp"

namespace smartmaze::online {

/// Accepts connections, and hands each to the RoomRegistry or to the gallery's routes. The registry
/// and the sockets run on the thread of run(). The gallery has its own thread, so that no race
/// waits for the disk.
class Listener : private Transport {
public:
    /// Throws boost::system::system_error if it cannot listen.
    Listener(const ServerOptions& options, GalleryRoutes& routes)
        : limits_{options.limits}, on_error_{options.on_error}, routes_{routes},
          registry_{limits_, *this, secure_random, options.room_prefix} {
        for (const std::string& proxy : options.trusted_proxies)
            proxies_.push_back(unmapped(asio::ip::make_address(proxy)));

        const Address& address = options.listen;
        const Tcp::endpoint endpoint{
            asio::ip::make_address(address.host == "localhost" ? "127.0.0.1" : address.host),
            address.port};
        const int yes = 1;
        acceptor_.open(endpoint.protocol());
        setsockopt(acceptor_.native_handle(), SOL_SOCKET, own_port_option,
                   reinterpret_cast<const char*>(&yes), sizeof yes);
        acceptor_.bind(endpoint);
        acceptor_.listen();
        endpoint_ = acceptor_.local_endpoint();
    }

    Tcp::endpoint endpoint() const { return endpoint_; }

    void run() {
        while (!io_.stopped()) {
            // An exception may have come between a timer's firing and its being set again.
            survive([this] {
                tick();
                if (!flushes_.empty()) await_flush();
                io_.run();
            });
        }

        // Give writes in progress a moment to finish, so that every player hears of the shutdown.
        io_.restart();
        survive([this] {
            registry_.close();
            const auto latest = Clock::now() + shutdown_wait;
            while (!sessions_.empty() && Clock::now() < latest) io_.run_one_for(tick_period);
        });
    }

    /// From any thread.
    void stop() { io_.stop(); }

    /// From any thread, once.
    bool announce(const std::string& code, std::uint16_t port) {
        const auto game = [this, code]() -> std::optional<NearbyGame> {
            const RoomState* const room = registry_.state_of(code);
            const Player* const host = room != nullptr ? room->find(room->host) : nullptr;
            if (host == nullptr || room->locked) return std::nullopt;
            const auto here = std::ranges::count(room->players, Presence::here, &Player::presence);
            return NearbyGame{
                {"", endpoint_.port()}, code, host->name, static_cast<std::size_t>(here)};
        };
        if (!endpoint_.address().is_v4()) return false;
        try {
            auto responder = std::make_unique<DiscoveryResponder>(
                io_, DiscoveryResponder::Udp::endpoint{endpoint_.address(), port}, game);
            asio::post(io_, [this, responder = std::move(responder)]() mutable {
                responder_ = std::move(responder);
                responder_->receive();
            });
            return true;
        } catch (const boost::system::system_error&) {
            return false;
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    /// A write costs far more than a move, so the events of this period are sent as one message.
    static constexpr Millis flush_delay{15};
    /// The pause between slices of a busy room's work, in which the other rooms are answered.
    static constexpr Millis backlog_pause{1};
    static constexpr Millis tick_period{50};
    static constexpr Millis shutdown_wait{500};

    /// This many connections past a limit get an error response. Any more are dropped at once.
    static constexpr std::size_t most_refused = 32;

    Millis now() const { return std::chrono::duration_cast<Millis>(Clock::now() - started_at_); }

    /// No exception may end a thread, and with it the program. False if the step threw.
    bool survive(const std::function<void()>& step) const {
        try {
            step();
            return true;
        } catch (const std::exception& thrown) {
            if (on_error_) on_error_(thrown.what());
            return false;
        }
    }

    void accept() {
        acceptor_.async_accept([this](SocketError error, Tcp::socket socket) {
            // Retrying at once after running out of descriptors would spin, so tick() retries.
            is_accepting_ = false;
            if (error) return;
            admit(std::move(socket));
            accept();
        });
        is_accepting_ = true;
    }

    void tick() {
        ticker_.expires_after(tick_period);
        ticker_.async_wait([this](SocketError cancelled) {
            if (!cancelled) tick();
        });
        if (!is_accepting_) accept();
        survive([this] { registry_.advance(now()); });
        await_backlog();
    }

    void await_backlog() {
        if (!registry_.has_backlog() || is_awaiting_backlog_) return;
        backlog_timer_.expires_after(backlog_pause);
        backlog_timer_.async_wait([this](SocketError /*never cancelled*/) {
            is_awaiting_backlog_ = false;
            survive([this] { registry_.work_on_backlog(now()); });
            await_backlog();
        });
        is_awaiting_backlog_ = true;
    }

    void admit(Tcp::socket socket) {
        SocketError error;
        const auto from = unmapped(socket.remote_endpoint(error).address());
        if (error) return;
        socket.set_option(Tcp::no_delay{true}, error);
        // Or the system would hold megabytes more for each player who does not read.
        socket.set_option(Tcp::socket::send_buffer_size{65'536}, error);

        // A proxy's connections are counted by address once their headers have told it.
        const bool is_proxy = std::ranges::count(proxies_, from) > 0;
        auto [all, hold] = connections_.take();
        AcceptedSocket accepted{std::move(socket), client_address_of(from), {std::move(hold)}};
        const std::size_t own = is_proxy ? 0 : count_by_address(accepted);
        if (all > limits_.connections + most_refused ||
            own > limits_.connections_from_an_address + most_refused)
            return;

        std::make_shared<HttpSession>(std::move(accepted), registry_.memory())
            ->read(limits_.idle_timeout, [this, is_proxy, own, all = all](HttpSession& session) {
                const auto refuse = [&](std::size_t limit) {
                    session.reply(reply_with({ProtocolErrorCode::too_many_connections, limit}));
                };
                if (const auto origin =
                        is_proxy ? forwarded_address(session.forwarded_for()) : std::nullopt)
                    session.accepted().origin = *origin;
                if ((is_proxy ? count_by_address(session.accepted()) : own) >
                    limits_.connections_from_an_address)
                    return refuse(limits_.connections_from_an_address);
                all > limits_.connections ? refuse(limits_.connections) : dispatch(session);
            });
    }

    /// Returns how many are open from its address, of which loopback has no count.
    std::size_t count_by_address(AcceptedSocket& accepted) {
        if (accepted.origin.is_loopback) return 0;
        auto [count, hold] = connections_.take(accepted.origin.address);
        accepted.slots.push_back(std::move(hold));
        return count;
    }

    void dispatch(HttpSession& session) {
        if (session.is_from_a_web_page())
            return session.reply(reply_with({ProtocolErrorCode::malformed, 0, "Origin"}));
        if (boost::beast::websocket::is_upgrade(session.request())) return start_websocket(session);

        // The session travels with the reply, so that it is never destroyed on the gallery thread.
        asio::post(gallery_thread_,
                   [this, waiting = session.shared_from_this(), request = session.take_request(),
                    address = session.accepted().origin.address]() mutable {
                       HttpReply reply{500};
                       survive([&] { reply = routes_.answer(request, address, now()); });
                       survive([&] {
                           asio::post(io_, [waiting = std::move(waiting),
                                            reply = std::move(reply)] { waiting->reply(reply); });
                       });
                   });
    }

    void start_websocket(HttpSession& session) {
        const ConnectionId id = ++last_id_;
        WebSocketSession::Handlers handlers{
            .text =
                [this, id](std::string_view text) {
                    if (!survive([&] { registry_.receive(id, text, now()); }))
                        sessions_.at(id)->abort();
                    await_backlog();
                },
            .too_large =
                [this, id] {
                    registry_.reject(id, {ProtocolErrorCode::too_large, most_message_bytes}, now());
                },
            .closed =
                [this, id] {
                    sessions_.erase(id);
                    registry_.disconnect(id, now());
                }};
        registry_.connect(id, session.accepted().origin, now());
        sessions_[id] =
            std::make_shared<WebSocketSession>(std::move(session.accepted()), limits_.unsent_bytes,
                                               registry_.memory(), std::move(handlers));
        sessions_[id]->accept(session.request(), limits_.idle_timeout);
    }

    void send(ConnectionId id, std::string_view event) override {
        WebSocketSession& session = *sessions_.at(id);
        if (!session.has_unsent()) flush_soon(id);
        session.send(event);
    }

    void close(ConnectionId id) override {
        sessions_.at(id)->close();
        flush_soon(id);
    }

    /// Each session has its own deadline. Flushing all of them together would delay the last ones.
    void flush_soon(ConnectionId id) {
        // Whole milliseconds, so that the timer is set less often.
        flushes_.emplace_back(std::chrono::floor<Millis>(Clock::now()) + flush_delay, id);
        if (flushes_.size() == 1) await_flush();
    }

    void await_flush() {
        flusher_.expires_at(flushes_.front().first);
        flusher_.async_wait([this](SocketError cancelled) {
            if (cancelled) return;

            // Flush in small batches, so that incoming moves are read between them.
            const auto due = Clock::now();
            for (int left = 16; left > 0 && !flushes_.empty() && flushes_.front().first <= due;
                 --left) {
                const auto session = sessions_.find(flushes_.front().second);
                flushes_.pop_front();
                if (session != sessions_.end() && !survive([&] { session->second->flush(); }))
                    session->second->abort();
            }
            if (!flushes_.empty()) await_flush();
        });
    }

    Limits limits_;
    std::function<void(const char*)> on_error_;
    GalleryRoutes& routes_;
    Clock::time_point started_at_ = Clock::now();

    std::vector<asio::ip::address> proxies_;
    Tcp::endpoint endpoint_;

    // Declared before io_, whose pending handlers give back their slots when destroyed.
    ConnectionCounter connections_;

    asio::io_context io_{1};
    Tcp::acceptor acceptor_{io_};
    asio::steady_timer ticker_{io_};
    asio::steady_timer flusher_{io_};
    asio::steady_timer backlog_timer_{io_};
    std::unique_ptr<DiscoveryResponder> responder_;
    RoomRegistry registry_;
    std::unordered_map<ConnectionId, std::shared_ptr<WebSocketSession>> sessions_;
    ConnectionId last_id_ = 0;
    bool is_accepting_ = false;
    bool is_awaiting_backlog_ = false;
    std::deque<std::pair<Clock::time_point, ConnectionId>> flushes_;
    asio::thread_pool gallery_thread_{1};
};

}  // namespace smartmaze::online
