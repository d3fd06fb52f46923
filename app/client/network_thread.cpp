#include "app/client/network_thread.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <map>
#include <thread>

#include "app/client/http_connection.hpp"
#include "app/client/websocket_connection.hpp"
#include "model/share/code_alphabet.hpp"

namespace smartmaze::online {

namespace asio = boost::asio;

/// Only the thread touches `work` and `connections`.
struct NetworkThread::Loop {
    explicit Loop(Millis time) : timeout{time} {}

    void post(std::function<void()> task) { asio::post(io, std::move(task)); }

    /// An exception leaves some connection with no operation pending, and there is no telling
    /// which. So all are ended, which tells their owners, and the thread goes on.
    void run() {
        for (bool has_failed = false; !io.stopped();) {
            try {
                if (std::exchange(has_failed, false)) end_all();
                io.run();
            } catch (const std::exception&) {
                has_failed = true;
            }
        }
    }

    void end_all() {
        while (!connections.empty()) connections.extract(connections.begin()).mapped()->end();
    }

    void add(Channel channel, const std::shared_ptr<Connection>& connection, Millis delay) {
        std::erase_if(connections, [](const auto& entry) { return entry.second->has_ended(); });
        connections[channel] = connection;
        connection->start(delay);
    }

    std::shared_ptr<Connection> find(Channel channel) const {
        const auto found = connections.find(channel);
        return found == connections.end() ? nullptr : found->second;
    }

    Millis timeout;
    asio::io_context io{1};
    asio::executor_work_guard<asio::io_context::executor_type> work{io.get_executor()};
    std::map<Channel, std::shared_ptr<Connection>> connections;
};

NetworkThread::NetworkThread(Millis timeout) : loop_{std::make_shared<Loop>(timeout)} {
    // Never joined, since the system's lookup of a name cannot be interrupted.
    std::packaged_task<void()> run{[loop = loop_] { loop->run(); }};
    ended_ = run.get_future();
    std::thread{std::move(run)}.detach();
}

// NOLINTNEXTLINE(bugprone-exception-escape): posting throws only when memory has run out
NetworkThread::~NetworkThread() {
    loop_->post([loop = loop_.get()] {
        for (const auto& entry : loop->connections) entry.second->close();
        loop->work.reset();
    });
    ended_.wait_for(std::chrono::milliseconds{80});
}

NetworkThread::Channel NetworkThread::open(Address server, std::function<void(Signal)> handler,
                                           Millis delay, std::string_view room) {
    const auto code = normalize_code(room);
    // It is made here, so that a failure to make it reaches the caller.
    const auto connection = std::make_shared<WebSocketConnection>(
        loop_->io, std::move(server), loop_->timeout, code ? "/play?room=" + *code : "/play",
        std::move(handler));
    loop_->post([loop = loop_.get(), channel = ++last_channel_, connection, delay] {
        loop->add(channel, connection, delay);
    });
    return last_channel_;
}

void NetworkThread::send(Channel channel, std::string text) {
    loop_->post([loop = loop_.get(), channel, text = std::move(text)]() mutable {
        if (const auto connection = loop->find(channel)) connection->send(std::move(text));
    });
}

void NetworkThread::close(Channel channel) {
    loop_->post([loop = loop_.get(), channel] {
        if (const auto connection = loop->find(channel)) connection->close();
    });
}

void NetworkThread::call(Address server, HttpRequest request,
                         std::function<void(HttpReply)> handler) {
    const auto connection = std::make_shared<HttpConnection>(
        loop_->io, std::move(server), loop_->timeout, std::move(request), std::move(handler));
    loop_->post([loop = loop_.get(), channel = ++last_channel_, connection] {
        loop->add(channel, connection, {});
    });
}

}  // namespace smartmaze::online
