#pragma once

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include <deque>
#include "app/hosting/line.hpp"
#include "app/hosting/system.hpp"
#include "model/online/hall.hpp"

namespace smartmaze::online {

/// Accepts connections, and puts each through to the hall or to the gallery. The hall and every
/// socket belong to the thread in run(). The gallery has its own, so no race waits for the disk.
class Exchange : private Switchboard {
public:
    /// Throws boost::system::system_error if it cannot listen.
    Exchange(const Address& address, const Limits& limits, Routes& routes)
        : limits_{limits}, routes_{routes}, hall_{limits, *this, system_entropy} {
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
        accept();
        tick();
        io_.run();

        // A line that is being written to cannot take the last word at once.
        io_.restart();
        hall_.close();
        const auto latest = Clock::now() + parting;
        while (!lines_.empty() && Clock::now() < latest) io_.run_one_for(tick_period);
    }

    /// From any thread.
    void stop() { io_.stop(); }

private:
    using Clock = std::chrono::steady_clock;

    /// Sending costs far more than the rules do, so what happens within this time goes out as one.
    static constexpr Millis gathering{25};
    static constexpr Millis tick_period{50};
    static constexpr Millis parting{500};

    /// So many past a limit are told so. Any more are dropped at once.
    static constexpr std::size_t most_refused = 32;

    Millis now() const { return std::chrono::duration_cast<Millis>(Clock::now() - started_at_); }

    void accept() {
        is_accepting_ = true;
        acceptor_.async_accept([this](ErrorCode error, Tcp::socket socket) {
            // Out of descriptors, trying again at once would spin. The next tick does.
            is_accepting_ = false;
            if (error) return;
            admit(std::move(socket));
            accept();
        });
    }

    void tick() {
        if (!is_accepting_) accept();
        hall_.advance(now());
        ticker_.expires_after(tick_period);
        ticker_.async_wait([this](ErrorCode) { tick(); });
    }

    void admit(Tcp::socket socket) {
        ErrorCode error;
        const auto from = socket.remote_endpoint(error).address();
        if (error) return;
        socket.set_option(Tcp::no_delay{true}, error);
        // Or the system would hold megabytes more for each player who does not read.
        socket.set_option(Tcp::socket::send_buffer_size{65'536}, error);

        const std::string address = from.to_string();
        const std::size_t own = ++guests_by_address_[address];
        const std::size_t all = ++guests_;
        std::shared_ptr<void> ticket{nullptr, [this, address](void*) {
                                         --guests_;
                                         if (--guests_by_address_[address] == 0)
                                             guests_by_address_.erase(address);
                                     }};

        const bool is_greedy = !from.is_loopback() && own > limits_.connections_from_an_address;
        const std::size_t limit =
            is_greedy ? limits_.connections_from_an_address : limits_.connections;
        const std::size_t count = is_greedy ? own : all;
        if (count > limit + most_refused) return;

        std::make_shared<Visit>(
            Guest{std::move(socket), {address, from.is_loopback()}, std::move(ticket)})
            ->read(limits_.silence, [this, count, limit](Visit& visit) {
                if (count <= limit) return put_through(visit);
                visit.reply(reply_with({Reason::too_many_connections, limit}));
            });
    }

    void put_through(Visit& visit) {
        if (visit.is_from_a_web_page())
            return visit.reply(reply_with({Reason::malformed, 0, "Origin"}));
        if (boost::beast::websocket::is_upgrade(visit.request())) return open_line(visit);

        // The visit comes back with the reply, so that it is never destroyed on the other thread.
        asio::post(gallery_thread_, [this, waiting = visit.shared_from_this(),
                                     request = visit.take_request(),
                                     address = visit.guest().origin.address]() mutable {
            asio::post(
                io_, [waiting = std::move(waiting),
                      reply = routes_.answer(request, address, now())] { waiting->reply(reply); });
        });
    }

    void open_line(Visit& visit) {
        const LineId id = ++last_line_;
        Line::Handlers handlers{
            .text = [this, id](std::string_view text) { hall_.receive(id, text, now()); },
            .too_large =
                [this, id] {
                    hall_.turn_away(id, {Reason::too_large, most_message_bytes}, now());
                },
            .closed =
                [this, id] {
                    lines_.erase(id);
                    hall_.disconnect(id, now());
                }};
        hall_.connect(id, visit.guest().origin, now());
        lines_[id] = std::make_shared<Line>(std::move(visit.guest()), limits_.unsent_bytes,
                                            std::move(handlers));
        lines_[id]->accept(visit.request(), limits_.silence);
    }

    void send(LineId line, std::string_view event) override {
        if (!lines_.at(line)->has_unsent()) flush_soon(line);
        lines_.at(line)->send(event);
    }

    void hang_up(LineId line) override {
        lines_.at(line)->hang_up();
        flush_soon(line);
    }

    /// Each line has a time of its own. Flushing all at once would keep the last of them waiting.
    void flush_soon(LineId line) {
        flushes_.emplace_back(Clock::now() + gathering, line);
        if (flushes_.size() == 1) await_flush();
    }

    void await_flush() {
        flusher_.expires_at(flushes_.front().first);
        flusher_.async_wait([this](ErrorCode) {
            // A few at a time. Moves that had waited to be read would all fall due together.
            const auto due = Clock::now();
            for (int left = 16; left > 0 && !flushes_.empty() && flushes_.front().first <= due;
                 --left) {
                const auto line = lines_.find(flushes_.front().second);
                flushes_.pop_front();
                if (line != lines_.end()) line->second->flush();
            }
            if (!flushes_.empty()) await_flush();
        });
    }

    Limits limits_;
    Routes& routes_;
    Clock::time_point started_at_ = Clock::now();

    // Before io_, whose pending handlers hold tickets.
    std::size_t guests_ = 0;
    std::map<std::string, std::size_t> guests_by_address_;

    asio::io_context io_{1};
    Tcp::acceptor acceptor_{io_};
    asio::steady_timer ticker_{io_};
    asio::steady_timer flusher_{io_};
    Hall hall_;
    std::unordered_map<LineId, std::shared_ptr<Line>> lines_;
    LineId last_line_ = 0;
    bool is_accepting_ = false;
    std::deque<std::pair<Clock::time_point, LineId>> flushes_;
    asio::thread_pool gallery_thread_{1};
};

}  // namespace smartmaze::online
