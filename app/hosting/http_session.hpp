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
    std::shared_ptr<void> slot;  ///< Counts against the connection limits until it is destroyed.
};

/// Reads one HTTP request and writes its response, under a timeout.
class HttpSession : public std::enable_shared_from_this<HttpSession> {
public:
    using Request = http::request<http::string_body>;

    explicit HttpSession(AcceptedSocket accepted)
        : accepted_{std::move(accepted)}, timer_{accepted_.socket.get_executor()} {
        parser_.body_limit(most_message_bytes);
    }

    void read(Millis timeout, std::function<void(HttpSession&)> on_request) {
        timer_.expires_after(timeout);
        timer_.async_wait([weak = weak_from_this()](SocketError error) {
            if (const auto self = weak.lock()) self->accepted_.socket.close(error);
        });
        http::async_read(
            accepted_.socket, buffer_, parser_,
            [self = shared_from_this(), on_request = std::move(on_request)](SocketError error,
                                                                            std::size_t) {
                if (!error) return on_request(*self);
                if (error == http::error::end_of_stream) return;
                self->reply(
                    reply_with(error == http::error::body_limit
                                   ? ProtocolError{ProtocolErrorCode::too_large, most_message_bytes}
                                   : ProtocolError{ProtocolErrorCode::malformed}));
            });
    }

    AcceptedSocket& accepted() { return accepted_; }
    Request& request() { return parser_.get(); }

    /// Browsers send an Origin header. The server has no web pages, so other origins are rejected.
    bool is_from_a_web_page() {
        const std::string origin = request()[http::field::origin];
        return !origin.empty() && origin != "http://" + std::string{request()[http::field::host]};
    }

    HttpRequest take_request() {
        constexpr std::string_view bearer = "Bearer ";
        const std::string credentials = request()[http::field::authorization];
        return {request().method_string(), request().target(), std::move(request().body()),
                credentials.starts_with(bearer) ? credentials.substr(bearer.size()) : ""};
    }

    void reply(HttpReply reply) {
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
    boost::beast::flat_buffer buffer_{65'536};
    http::request_parser<http::string_body> parser_;
    http::response<http::string_body> reply_;
};

}  // namespace smartmaze::online
