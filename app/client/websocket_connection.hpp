#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "app/client/connection.hpp"
#include "app/client/network_thread.hpp"

namespace smartmaze::online {

/// A WebSocket to a server's rooms.
class WebSocketConnection : public Connection {
public:
    WebSocketConnection(boost::asio::io_context& io, Address server, Millis timeout,
                        std::string target, std::function<void(NetworkThread::Signal)> handler)
        : Connection{io, std::move(server), timeout}, stream_{io}, target_{std::move(target)},
          handler_{std::move(handler)} {}

    void send(std::string&& text) override {
        unsent_.push_back(std::move(text));
        if (is_open_ && unsent_.size() == 1) write();
    }

    void close() override {
        if (!is_open_) return end();
        is_open_ = false;
        give_up_after(std::chrono::seconds{1});
        if (unsent_.empty()) write();
    }

private:
    using Kind = NetworkThread::Signal::Kind;
    using Stream = boost::beast::websocket::stream<ClientStream, false>;
    using Timing = boost::beast::websocket::stream_base;

    ClientStream& stream() override { return stream_.next_layer(); }

    void connected() override {
        stream_.read_message_max(most_bytes);
        stream_.set_option(Timing::timeout{.handshake_timeout = Timing::none(),
                                           .idle_timeout = timeout(),
                                           .keep_alive_pings = true});
        stream_.async_handshake(reply_, authority_of(server()), target_,
                                then([this] { opened(); }));
    }

    void opened() {
        never_give_up();
        is_open_ = true;
        handler_({Kind::opened});
        write();
        read();
    }

    void ended() override {
        is_open_ = false;
        // Stops the timer of the pings, which would keep the thread alive.
        stream_.set_option(Timing::timeout{Timing::none(), Timing::none(), false});
        handler_({Kind::closed, tls_failure().empty() ? reply_.body() : tls_failure()});
    }

    void read() {
        auto received = then([this](std::size_t size) {
            handler_({Kind::text, {static_cast<const char*>(buffer_.data().data()), size}});
            buffer_.clear();
            read();
        });
        stream_.async_read(buffer_, std::move(received));
    }

    void write() {
        if (!unsent_.empty()) {
            auto sent = then([this](std::size_t) {
                unsent_.pop_front();
                write();
            });
            stream_.async_write(boost::asio::buffer(unsent_.front()), std::move(sent));
        } else if (!is_open_) {
            // Closing outright with something unread could take back what was just sent.
            SocketError ignored;
            socket().shutdown(Socket::shutdown_send, ignored);
        }
    }

    Stream stream_;
    std::string target_;
    std::function<void(NetworkThread::Signal)> handler_;
    boost::beast::websocket::response_type reply_;
    boost::beast::flat_buffer buffer_;
    std::deque<std::string> unsent_;
    bool is_open_ = false;
};

}  // namespace smartmaze::online
