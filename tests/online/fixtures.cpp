#include "tests/online/fixtures.hpp"

#include <random>

namespace smartmaze::test {

Document corridor(int length, std::string title) {
    Document document{generate(Maze{*Grid::make(Shape::square, length, 1)}, {})};
    document.title = std::move(title);
    return document;
}

Document serpentine(int side) {
    Maze maze{*Grid::make(Shape::square, side, side)};
    for (Cell cell = 0; cell < maze.grid.cell_count(); ++cell) {
        const Point at = maze.grid.point(cell);
        for (const Link link : maze.grid.links(cell)) {
            const bool turns =
                link.direction == Direction::down && at.x == (at.y % 2 == 1 ? side : 1);
            if (link.direction == Direction::right || turns) maze.passages.insert(link.edge);
        }
    }
    return Document{maze};
}

std::string text_of(const Document& document) {
    return *write_shared_maze(document);
}

DataFolder::DataFolder() : path{std::filesystem::temp_directory_path() / u8"smartmaze 图库 "} {
    path += std::to_string(std::random_device{}());
}

DataFolder::~DataFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

Limits limits_without_countdown() {
    return {.countdown = 0ms};
}

TestServer::TestServer(const Limits& limits)
    : server{*Server::start({{"127.0.0.1", 0}, folder.path, limits})}, address{server->address()} {}

std::function<void()> WakeSignal::notifier() {
    return [this] {
        const std::lock_guard lock{mutex_};
        is_set_ = true;
        changed_.notify_one();
    };
}

void WakeSignal::wait() {
    std::unique_lock lock{mutex_};
    if (!changed_.wait_for(lock, 60s, [&] { return is_set_; }))
        throw std::runtime_error{"nothing came"};
    is_set_ = false;
}

TestPlayer::TestPlayer(const Address& address, const Request& entering)
    : client{address, entering, wake_signal.notifier()} {}

RoomUpdate TestPlayer::hear(Kind kind) {
    for (;;) {
        while (!unread.empty()) {
            RoomUpdate updates = std::move(unread.front());
            unread.pop_front();
            if (updates.kind == kind) return updates;
            if (updates.kind == Kind::disconnected)
                throw std::runtime_error{write_event(updates.error)};
        }
        wake_signal.wait();
        for (RoomUpdate& updates : client.take()) unread.push_back(std::move(updates));
    }
}

RawClient::RawClient(const Address& address, Millis timeout)
    : queue_{std::make_shared<IncomingQueue<NetworkThread::Signal>>(wake_signal_.notifier())},
      network_{timeout}, channel_{
                             network_.open(address, [queue = queue_](NetworkThread::Signal signal) {
                                 queue->put(std::move(signal));
                             })} {
    wake_signal_.wait();
}

RawClient::~RawClient() {
    queue_->close();
}

std::optional<Event> RawClient::next() {
    for (bool has_looked = false; unread_.empty(); has_looked = true) {
        if (is_closed_) return std::nullopt;
        if (has_looked) wake_signal_.wait();
        for (const auto& [kind, text] : queue_->take()) {
            is_closed_ = kind == NetworkThread::Signal::Kind::closed;
            if (kind != NetworkThread::Signal::Kind::text) continue;

            const auto events = *read_event_batch(text);
            unread_.insert(unread_.end(), events.begin(), events.end());
        }
    }
    Event event = std::move(unread_.front());
    unread_.pop_front();
    return event;
}

HttpReply ask(const Address& address, const HttpRequest& request, Millis timeout) {
    const auto wake_signal = std::make_shared<WakeSignal>();
    const auto queue = std::make_shared<IncomingQueue<HttpReply>>(wake_signal->notifier());
    NetworkThread network{timeout};
    network.call(address, request,
                 [queue, wake_signal](HttpReply reply) { queue->put(std::move(reply)); });
    wake_signal->wait();
    return queue->take().at(0);
}

}  // namespace smartmaze::test
