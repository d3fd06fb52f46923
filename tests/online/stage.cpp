#include "tests/online/stage.hpp"

#include <random>

namespace smartmaze::test {

Document corridor(int length, std::string title) {
    Document document{generate(Maze{*Grid::make(Shape::square, length, 1)}, {})};
    document.title = std::move(title);
    return document;
}

std::string text_of(const Document& document) {
    return *write_track(document);
}

DataFolder::DataFolder() : path{std::filesystem::temp_directory_path() / u8"smartmaze 图库 "} {
    path += std::to_string(std::random_device{}());
}

DataFolder::~DataFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

Limits hasty() {
    return {.countdown = 0ms};
}

Host::Host(const Limits& limits)
    : server{*Server::start({{"127.0.0.1", 0}, folder.path, limits})}, address{server->address()} {}

std::function<void()> Bell::ringer() {
    return [this] {
        const std::lock_guard lock{mutex_};
        has_rung_ = true;
        rung_.notify_one();
    };
}

void Bell::wait() {
    std::unique_lock lock{mutex_};
    if (!rung_.wait_for(lock, 60s, [&] { return has_rung_; }))
        throw std::runtime_error{"nothing came"};
    has_rung_ = false;
}

Person::Person(const Address& address, const Request& entering)
    : client{address, entering, bell.ringer()} {}

News Person::hear(Kind kind) {
    for (;;) {
        while (!unread.empty()) {
            News news = std::move(unread.front());
            unread.pop_front();
            if (news.kind == kind) return news;
            if (news.kind == Kind::shut_out) throw std::runtime_error{write_event(news.refusal)};
        }
        bell.wait();
        for (News& news : client.take()) unread.push_back(std::move(news));
    }
}

Stranger::Stranger(const Address& address, Millis patience)
    : inbox_{std::make_shared<Inbox<Network::Signal>>(bell_.ringer())},
      network_{patience},
      channel_{network_.open(
          address, [inbox = inbox_](Network::Signal signal) { inbox->put(std::move(signal)); })} {
    bell_.wait();
}

Stranger::~Stranger() {
    inbox_->close();
}

std::optional<Event> Stranger::next() {
    for (bool has_looked = false; unread_.empty(); has_looked = true) {
        if (is_closed_) return std::nullopt;
        if (has_looked) bell_.wait();
        for (const auto& [kind, text] : inbox_->take()) {
            is_closed_ = kind == Network::Signal::Kind::closed;
            if (kind != Network::Signal::Kind::text) continue;

            const auto events = *read_bundle(text);
            unread_.insert(unread_.end(), events.begin(), events.end());
        }
    }
    Event event = std::move(unread_.front());
    unread_.pop_front();
    return event;
}

HttpReply ask(const Address& address, const HttpRequest& request, Millis patience) {
    const auto bell = std::make_shared<Bell>();
    const auto inbox = std::make_shared<Inbox<HttpReply>>(bell->ringer());
    Network network{patience};
    network.call(address, request,
                 [inbox, bell](HttpReply reply) { inbox->put(std::move(reply)); });
    bell->wait();
    return inbox->take().at(0);
}

}  // namespace smartmaze::test
