#pragma once

#include <boost/beast/websocket/stream.hpp>

#include "app/hosting/http_session.hpp"
#include "model/online/room_messages.hpp"

namespace smartmaze::online {

/// The server's end of one player's WebSocket. It buffers events until flush(), and never blocks.
class WebSocketSession : public std::enable_shared_from_this<WebSocketSession> {
public:
    struct Handlers {
        std::function<void(std::string_view)> text;
        std::function<void()> too_large;
        std::function<void()> closed;
    };

    WebSocketSession(AcceptedSocket accepted, std::size_t most_unsent, const MemoryBudget& memory,
                     Handlers handlers)
        : slots_{std::move(accepted.slots)}, charge_{memory, connection_allowance},
          stream_{std::move(accepted.socket)}, timer_{stream_.get_executor()},
          most_unsent_{most_unsent}, handlers_{std::move(handlers)} {}

    void accept(const HttpSession::Request& request, Millis idle_timeout) {
        // Beast's own limit would close the socket before the player could be told why.
        stream_.read_message_max(0);
        stream_.auto_fragment(false);
        stream_.set_option(Timing::timeout{.handshake_timeout = idle_timeout,
                                           .idle_timeout = idle_timeout,
                                           .keep_alive_pings = true});
        stream_.async_accept(request, [self = shared_from_this()](SocketError error) {
            if (error) return self->handlers_.closed();
            self->is_busy_ = false;
            self->read();
            self->flush();
        });
    }

    /// Disconnects a player whose buffer is over the limit. They can rejoin.
    void send(std::string_view event) {
        if (!stream_.next_layer().is_open()) return;
        if (unsent_.size() + event.size() > most_unsent_) return abort();
        if (!unsent_.empty()) unsent_ += ',';
        unsent_ += event;
        if (unsent_.size() > piece) count_memory();
    }

    bool has_unsent() const { return !unsent_.empty(); }

    void close() {
        is_closing_ = true;
        timer_.expires_after(std::chrono::seconds{5});
        timer_.async_wait([weak = weak_from_this()](SocketError) {
            if (const auto self = weak.lock()) self->abort();
        });
    }

    void flush() {
        if (is_busy_ || (unsent_.empty() && !is_closing_)) return;

        is_busy_ = true;
        if (unsent_.empty()) {
            return stream_.async_close(boost::beast::websocket::normal,
                                       [self = shared_from_this()](SocketError) {});
        }
        sending_ = write_event_batch(unsent_);
        unsent_.clear();
        if (unsent_.capacity() > piece) unsent_.shrink_to_fit();
        stream_.async_write(asio::buffer(sending_),
                            [self = shared_from_this()](SocketError error, std::size_t) {
                                if (error) return self->abort();
                                std::string{}.swap(self->sending_);
                                self->count_memory();
                                self->is_busy_ = false;
                                self->flush();
                            });
    }

    /// Closes the socket at once. The player can rejoin.
    void abort() {
        if (!stream_.next_layer().is_open()) return;

        // Under Wine, closing alone leaves the read waiting behind a write that is stuck.
        SocketError ignored;
        stream_.next_layer().cancel(ignored);
        stream_.next_layer().close(ignored);
        asio::post(stream_.get_executor(),
                   [self = shared_from_this()] { self->handlers_.closed(); });
    }

private:
    using Stream = boost::beast::websocket::stream<Tcp::socket, false>;
    using Timing = boost::beast::websocket::stream_base;

    static constexpr std::size_t piece = 16'384;

    void read() {
        stream_.async_read_some(
            buffer_, piece, [self = shared_from_this()](SocketError error, std::size_t) {
                if (error) return self->handlers_.closed();
                try {
                    self->take_piece();
                    self->count_memory();
                    self->read();
                } catch (const std::exception&) {
                    self->abort();  // with no read pending, nothing else would end it
                    throw;
                }
            });
    }

    void count_memory() {
        charge_.set(buffer_.capacity() + unsent_.capacity() + sending_.capacity());
        if (charge_.is_excessive()) abort();
    }

    void take_piece() {
        if (buffer_.size() > most_message_bytes) handlers_.too_large();
        if (!is_closing_) {
            if (!stream_.is_message_done()) return;
            handlers_.text({static_cast<const char*>(buffer_.data().data()), buffer_.size()});
        }
        buffer_.clear();
        if (buffer_.capacity() > piece) buffer_.shrink_to_fit();
    }

    std::vector<std::shared_ptr<void>> slots_;
    MemoryCharge charge_;
    Stream stream_;
    asio::steady_timer timer_;
    std::size_t most_unsent_;
    Handlers handlers_;
    boost::beast::flat_buffer buffer_;
    std::string unsent_;
    std::string sending_;
    bool is_busy_ = true;
    bool is_closing_ = false;
};

}  // namespace smartmaze::online
