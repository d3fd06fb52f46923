#pragma once

#include <functional>
#include <memory>

#include <future>
#include "model/online/http.hpp"
#include "model/play/move.hpp"

namespace smartmaze::online {

/// A background thread that runs client connections. No call blocks, and handlers run on it.
class NetworkThread {
public:
    using Channel = std::uint64_t;

    struct Signal {
        enum class Kind {
            opened,
            text,
            closed,  ///< Always the last signal, even for a channel that never opened or that timed
                     ///< out.
        };

        Kind kind;
        std::string text{};  ///< For `closed`, the refusal of the server or of TLS, if any.
    };

    /// A connection is closed when its server has been silent for `timeout`.
    explicit NetworkThread(Millis timeout = std::chrono::seconds{10});

    /// Gives the thread a moment to send what is left, in case the program is about to end.
    /// Handlers can still be called after that, so they must own what they use.
    ~NetworkThread();  // NOLINT(bugprone-exception-escape): see the definition

    NetworkThread(const NetworkThread&) = delete;
    NetworkThread& operator=(const NetworkThread&) = delete;

    /// Opens a WebSocket to a server's rooms, after a delay. A proxy routes it by the room's code.
    Channel open(Address server, std::function<void(Signal)> handler, Millis delay = {},
                 std::string_view room = {});

    /// Goes out when the channel is open, and is lost if it closes first.
    void send(Channel channel, std::string text);
    void close(Channel channel);

    /// The status is 0 if there was no reply.
    void call(Address server, HttpRequest request, std::function<void(HttpReply)> handler);

private:
    struct Loop;

    std::shared_ptr<Loop> loop_;
    std::future<void> ended_;
    Channel last_channel_ = 0;
};

}  // namespace smartmaze::online
