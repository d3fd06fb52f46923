#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include "app/client/tls_session.hpp"

namespace smartmaze::online {

/// A socket as Beast wants it, which after start_tls() carries only TLS. It is for one thread, and
/// each handler must keep it alive.
class ClientStream {
public:
    using Socket = boost::asio::ip::tcp::socket;
    using SocketError = boost::system::error_code;
    using executor_type =
        Socket::executor_type;  // NOLINT(readability-identifier-naming): Asio's name

    explicit ClientStream(boost::asio::io_context& io) : socket_{io} {}

    executor_type get_executor() { return socket_.get_executor(); }
    Socket& next_layer() { return socket_; }

    /// Calls done() with nothing once the server has proved that it is the host.
    void start_tls(const std::string& host,
                   std::function<void(std::optional<ProtocolErrorCode>)> done) {
        tls_ = std::make_unique<TlsSession>(host);
        received_.resize(16'384);
        shake_hands({}, std::move(done));
    }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        if (!tls_) return socket_.async_read_some(buffers, std::forward<Handler>(handler));

        // Beast may give a sequence that begins with an empty buffer.
        boost::asio::mutable_buffer first;
        for (auto each = boost::asio::buffer_sequence_begin(buffers);
             each != boost::asio::buffer_sequence_end(buffers) && first.size() == 0; ++each)
            first = *each;
        read_decrypted(first, copyable(std::forward<Handler>(handler)));
    }

    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        if (!tls_) return socket_.async_write_some(buffers, std::forward<Handler>(handler));
        write_encrypted(
            boost::beast::buffers_to_string(boost::beast::buffers_prefix(65'536, buffers)),
            copyable(std::forward<Handler>(handler)));
    }

private:
    using Completion = std::function<void(SocketError, std::size_t)>;

    template <class Handler>
    static Completion copyable(Handler&& handler) {
        return [held = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
                   SocketError error, std::size_t size) { (*held)(error, size); };
    }

    void shake_hands(std::string_view bytes,
                     std::function<void(std::optional<ProtocolErrorCode>)> done) {
        if (const auto error = tls_->receive(bytes, plain_)) return done(error);
        write_encrypted({}, [this, done = std::move(done)](SocketError error, std::size_t) {
            if (error) return done(ProtocolErrorCode::no_tls);
            if (tls_->is_open()) return done(std::nullopt);
            socket_.async_read_some(boost::asio::buffer(received_),
                                    [this, done](SocketError failed, std::size_t size) {
                                        failed ? done(ProtocolErrorCode::no_tls)
                                               : shake_hands({received_.data(), size}, done);
                                    });
        });
    }

    void read_decrypted(boost::asio::mutable_buffer into, Completion done) {
        if (plain_.empty() && !has_ended_ && into.size() > 0) {
            return socket_.async_read_some(
                boost::asio::buffer(received_),
                [this, into, done = std::move(done)](SocketError error, std::size_t size) {
                    if (error) return done(error, 0);
                    has_ended_ = tls_->receive({received_.data(), size}, plain_).has_value();
                    read_decrypted(into, done);
                });
        }
        const SocketError error =
            plain_.empty() && has_ended_ ? boost::asio::error::eof : SocketError{};
        const std::size_t size = boost::asio::buffer_copy(into, boost::asio::buffer(plain_));
        plain_.erase(0, size);
        boost::asio::post(get_executor(),
                          [done = std::move(done), error, size] { done(error, size); });
    }

    void write_encrypted(const std::string& plain, Completion done) {
        if (!tls_->send(plain))
            return boost::asio::post(get_executor(), [done = std::move(done)] {
                done(boost::asio::error::broken_pipe, 0);
            });
        sending_ = tls_->take_outgoing();
        boost::asio::async_write(
            socket_, boost::asio::buffer(sending_),
            [done = std::move(done), size = plain.size()](SocketError error, std::size_t) {
                done(error, error ? 0 : size);
            });
    }

    Socket socket_;
    std::unique_ptr<TlsSession> tls_;
    std::string received_;
    std::string plain_;
    std::string sending_;
    bool has_ended_ = false;
};

/// How Beast ends a WebSocket. Its own closing message has told the server that nothing was cut
/// off.
template <class Handler>
void async_teardown(boost::beast::role_type role, ClientStream& stream, Handler&& handler) {
    boost::beast::websocket::async_teardown(role, stream.next_layer(),
                                            std::forward<Handler>(handler));
}

}  // namespace smartmaze::online
