#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "app/hosting/gallery_routes.hpp"
#include "model/online/room_registry.hpp"

// Only server.cpp includes this, websocket_session.hpp and listener.hpp: Beast is slow to compile.
namespace smartmaze::online {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using SocketError = boost::system::error_code;

/// An accepted connection.
struct AcceptedSocket {
    Tcp::socket socket;
    ClientAddress origin;
    /// They count against the connection limits until they are destroyed.
    std::vector<std::shared_ptr<void>> slots;
};

/// What a connection may hold whatever the others do.
constexpr std::size_t connection_allowance = std::size_t{64} << 10;

/// Reads one HTTP request and writes its response, under a timeout.
class HttpSession : public std::enable_shared_from_this<HttpSession> {
public:
    using Request = http::request<http::string_body>;

    HttpSession(AcceptedSocket accepted, const MemoryBudget& memory)
        : accepted_{std::move(accepted)}, timer_{accepted_.socket.get_executor()},
          charge_{memory, connection_allowance} {
        parser_.body_limit(most_message_bytes);
    }

    void read(Millis timeout, std::function<void(HttpSession&)> on_request) {
        timer_.expires_after(timeout);
        timer_.async_wait([weak = weak_from_this()](SocketError error) {
            if (const auto self = weak.lock()) self->accepted_.socket.close(error);
        });
        on_request_ = std::move(on_request);
        http::async_read_header(accepted_.socket, buffer_, parser_,
                                [self = shared_from_this()](SocketError error, std::size_t) {
                                    error ? self->on_failure(error) : self->read_body();
                                });
    }

    AcceptedSocket& accepted() { return accepted_; }
    Request& request() { return parser_.get(); }

    /// Browsers send an Origin header. The server has no web pages, so other origins are rejected.
    bool is_from_a_web_page() {
        const std::string origin = request()[http::field::origin];
        const std::string host = request()[http::field::host];
        return !origin.empty() && origin != "http://" + host && origin != "https://" + host;
    }

    /// The last such header, which is the nearest proxy's.
    std::string forwarded_for() {
        const auto [first, end] = request().equal_range("X-Forwarded-For");
        return first == end ? std::string{} : std::string{std::prev(end)->value()};
    }

    HttpRequest take_request() {
        constexpr std::string_view bearer = "Bearer ";
        const std::string credentials = request()[http::field::authorization];
        return {request().method_string(), request().target(), std::move(request().body()),
                credentials.starts_with(bearer) ? credentials.substr(bearer.size()) : ""};
    }

    void reply(HttpReply reply) {
        charge_.set(reply.body.size());
        if (charge_.is_excessive()) reply = reply_with({ProtocolErrorCode::server_busy});
        std::string{}.swap(request().body());
        charge_.set(reply.body.size());

        reply_.result(reply.status);
        reply_.set(http::field::content_type, "application/json");
        reply_.keep_alive(false);
        reply_.body() = std::move(reply.body);
        reply_.prepare_payload();
        http::async_write(accepted_.socket, reply_,
                          [self = shared_from_this()](SocketError error, std::size_t) {
                              self->accepted_.socket.shutdown(Tcp::socket::shutdown_send, error);
                              self->drain();
                          });
    }

private:
    void read_body() {
        charge_.set(parser_.chunked() ? most_message_bytes : parser_.content_length().value_or(0));
        if (charge_.is_excessive()) return reply(reply_with({ProtocolErrorCode::server_busy}));
        http::async_read(accepted_.socket, buffer_, parser_,
                         [self = shared_from_this()](SocketError error, std::size_t) {
                             error ? self->on_failure(error) : self->on_request_(*self);
                         });
    }

    void on_failure(SocketError error) {
        if (error == http::error::end_of_stream) return;
        reply(reply_with(error == http::error::body_limit
                             ? ProtocolError{ProtocolErrorCode::too_large, most_message_bytes}
                             : ProtocolError{ProtocolErrorCode::malformed}));
    }

    /// To close with some of the request unread would reset the connection and lose the reply.
    void drain() {
        buffer_.clear();
        accepted_.socket.async_read_some(
            buffer_.prepare(16'384), [self = shared_from_this()](SocketError error, std::size_t) {
                if (!error) self->drain();
            });
    }

    AcceptedSocket accepted_;
    asio::steady_timer timer_;
    MemoryCharge charge_;
    std::function<void(HttpSession&)> on_request_;
    boost::beast::flat_buffer buffer_{65'536};
    http::request_parser<http::string_body> parser_;
    http::response<http::string_body> reply_;
};

}  // namespace smartmaze::online
