#pragma once

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include <deque>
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
          registry_{limits_, *this, secure_random} {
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
    }

    Tcp::endpoint endpoint() const { return acceptor_.local_endpoint(); }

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

private:
    using Clock = std::chrono::steady_clock;

    /// A write costs far more than a move, so the events of this period are sent as one message.
    static constexpr Millis flush_delay{25};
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
    }

    void admit(Tcp::socket socket) {
        SocketError error;
        const auto from = socket.remote_endpoint(error).address();
        if (error) return;
        socket.set_option(Tcp::no_delay{true}, error);
        // Or the system would hold megabytes more for each player who does not read.
        socket.set_option(Tcp::socket::send_buffer_size{65'536}, error);

        const std::string address = from.to_string();
        const std::size_t own = ++connections_by_address_[address];
        const std::size_t all = ++connection_count_;
        std::shared_ptr<void> slot{nullptr, [this, address](void*) {
                                       --connection_count_;
                                       if (--connections_by_address_[address] == 0)
                                           connections_by_address_.erase(address);
                                   }};

        const bool is_over_address_limit =
            !from.is_loopback() && own > limits_.connections_from_an_address;
        const std::size_t limit =
            is_over_address_limit ? limits_.connections_from_an_address : limits_.connections;
        const std::size_t count = is_over_address_limit ? own : all;
        if (count > limit + most_refused) return;

        std::make_shared<HttpSession>(
            AcceptedSocket{std::move(socket), {address, from.is_loopback()}, std::move(slot)})
            ->read(limits_.idle_timeout, [this, count, limit](HttpSession& session) {
                if (count <= limit) return dispatch(session);
                session.reply(reply_with({ProtocolErrorCode::too_many_connections, limit}));
            });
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
        sessions_[id] = std::make_shared<WebSocketSession>(
            std::move(session.accepted()), limits_.unsent_bytes, std::move(handlers));
        sessions_[id]->accept(session.request(), limits_.idle_timeout);
    }

    void send(ConnectionId id, std::string_view event) override {
        if (!sessions_.at(id)->has_unsent()) flush_soon(id);
        sessions_.at(id)->send(event);
    }

    void close(ConnectionId id) override {
        sessions_.at(id)->close();
        flush_soon(id);
    }

    /// Each session has its own deadline. Flushing all of them together would delay the last ones.
    void flush_soon(ConnectionId id) {
        flushes_.emplace_back(Clock::now() + flush_delay, id);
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

    // Declared before io_, because its pending handlers decrement these when destroyed.
    std::size_t connection_count_ = 0;
    std::map<std::string, std::size_t> connections_by_address_;

    asio::io_context io_{1};
    Tcp::acceptor acceptor_{io_};
    asio::steady_timer ticker_{io_};
    asio::steady_timer flusher_{io_};
    RoomRegistry registry_;
    std::unordered_map<ConnectionId, std::shared_ptr<WebSocketSession>> sessions_;
    ConnectionId last_id_ = 0;
    bool is_accepting_ = false;
    std::deque<std::pair<Clock::time_point, ConnectionId>> flushes_;
    asio::thread_pool gallery_thread_{1};
};

}  // namespace smartmaze::online
