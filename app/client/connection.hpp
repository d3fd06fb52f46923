#pragma once

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "app/client/client_stream.hpp"
#include "model/online/gallery_messages.hpp"
#include "model/online/http.hpp"
#include "model/online/limits.hpp"

namespace smartmaze::online {

/// The base of the WebSocket and HTTP connections: it resolves the address, connects and times out.
/// Only network_thread.cpp includes it and its subclasses, since Beast is slow to compile.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    virtual ~Connection() = default;

    void start(Millis delay) {
        timer_.expires_after(delay);
        timer_.async_wait(then([this] {
            give_up_after(timeout_);
            resolver_.async_resolve(server_.host, std::to_string(server_.port),
                                    then([this](const auto& endpoints) { connect(endpoints); }));
        }));
    }

    virtual void send(std::string&& /*text*/) {}

    /// Closes the connection, after sending what is queued if the protocol allows that.
    virtual void close() { end(); }

    /// Closes it at once, and tells its owner.
    void end() {
        if (std::exchange(has_ended_, true)) return;

        SocketError ignored;
        socket().close(ignored);
        resolver_.cancel();
        timer_.cancel();
        ended();
    }

    bool has_ended() const { return has_ended_; }

protected:
    using Socket = boost::asio::ip::tcp::socket;
    using SocketError = boost::system::error_code;

    static constexpr std::size_t most_bytes = 4 * most_message_bytes;

    Connection(boost::asio::io_context& io, Address server, Millis timeout)
        : server_{std::move(server)}, timeout_{timeout}, resolver_{io}, timer_{io} {}

    virtual ClientStream& stream() = 0;
    Socket& socket() { return stream().next_layer(); }
    virtual void connected() = 0;
    virtual void ended() = 0;

    const Address& server() const { return server_; }
    Millis timeout() const { return timeout_; }
    /// Why TLS failed, as the body of a refusal. Empty if it has not.
    const std::string& tls_failure() const { return tls_failure_; }

    /// A handler that keeps this alive, and goes on to the next step only if all is well.
    template <class Step>
    struct Then {
        void operator()(SocketError error, const auto&... results) {
            if (error) self->end();
            if (!self->has_ended_) step(results...);
        }

        std::shared_ptr<Connection> self;
        Step step;
    };

    template <class Step>
    Then<Step> then(Step step) {
        return {shared_from_this(), std::move(step)};
    }

    void give_up_after(Millis time) {
        timer_.expires_after(time);
        timer_.async_wait([self = shared_from_this()](SocketError cancelled) {
            if (!cancelled) self->end();
        });
    }

    void never_give_up() { timer_.cancel(); }

private:
    void connect(const boost::asio::ip::tcp::resolver::results_type& endpoints) {
        auto reached = then([this](const auto& /*endpoint*/) {
            SocketError ignored;
            socket().set_option(boost::asio::ip::tcp::no_delay{true}, ignored);
            server_.is_secure ? start_tls() : connected();
        });
        boost::asio::async_connect(socket(), endpoints, std::move(reached));
    }

    void start_tls() {
        stream().start_tls(
            server_.host, [self = shared_from_this()](std::optional<ProtocolErrorCode> error) {
                if (self->has_ended_) return;
                if (!error) return self->connected();
                self->tls_failure_ = write_body(ProtocolError{*error, 0, self->server_.host});
                self->end();
            });
    }

    Address server_;
    std::string tls_failure_;
    Millis timeout_;
    boost::asio::ip::tcp::resolver resolver_;
    boost::asio::steady_timer timer_;
    bool has_ended_ = false;
};

}  // namespace smartmaze::online
