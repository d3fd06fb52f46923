#include "app/online/client.hpp"

#include "model/online/gallery.hpp"
#include "model/online/limits.hpp"

namespace smartmaze::online {
namespace {

using namespace std::chrono_literals;
using Kind = News::Kind;

bool is_final(Reason reason) {
    return reason == Reason::idle || reason == Reason::seat_taken ||
           reason == Reason::server_stopped;
}

}  // namespace

Client::Client(Address server, Request entering, std::function<void()> wake)
    : server_{std::move(server)},
      entering_{std::move(entering)},
      inbox_{std::make_shared<Inbox<Network::Signal>>(std::move(wake))} {
    dial(0ms);
}

Client::~Client() {
    inbox_->close();
    send(request::Leave{});
}

std::vector<News> Client::take() {
    for (const Network::Signal& signal : inbox_->take()) {
        if (state_ != State::shut_out) receive(signal);
    }
    return std::exchange(news_, {});
}

Millis Client::clock() const {
    if (!view_.room.is_under_way()) return view_.room.clock;
    return std::chrono::duration_cast<Millis>(Clock::now() - round_starts_at_);
}

std::optional<Refusal> Client::walk(Walk move) {
    view_.room.clock = clock();
    if (auto refusal = view_.walk(move)) return refusal;
    send(view_.walks_after(view_.me()->moves - 1));
    return std::nullopt;
}

std::optional<Refusal> Client::send(const Request& request) {
    if (!is_connected()) return Refusal{Reason::unreachable};
    network_.send(channel_, write_request(request));
    return std::nullopt;
}

void Client::dial(Millis delay) {
    const auto put = [inbox = inbox_](Network::Signal signal) { inbox->put(std::move(signal)); };
    channel_ = network_.open(server_, put, delay);
    network_.send(channel_, write_request(entering_));
}

void Client::receive(const Network::Signal& signal) {
    using enum Network::Signal::Kind;
    if (signal.kind == opened) return;
    if (signal.kind == closed) return lose_line(signal.text);

    const auto bundle = read_bundle(signal.text);
    if (!bundle) return shut_out(bundle.error());
    for (const Event& event : *bundle) {
        if (state_ != State::shut_out) receive(event);
    }
}

void Client::receive(const Event& event) {
    if (const auto* const refusal = std::get_if<Refusal>(&event)) {
        // Someone else at this address has been guessing, which will pass.
        if (state_ == State::rejoining && refusal->reason == Reason::too_many_guesses) {
            return network_.close(channel_);
        }
        if (!is_connected() || is_final(refusal->reason)) return shut_out(*refusal);
    }
    const auto news = view_.apply(event);
    if (!news) return shut_out({Reason::malformed});
    news_.insert(news_.end(), news->begin(), news->end());

    const auto* const welcome = std::get_if<event::Welcome>(&event);
    if (welcome != nullptr || std::holds_alternative<event::Changed>(event)) {
        round_starts_at_ = Clock::now() - view_.room.clock;
    }
    if (welcome != nullptr) sit_down(*welcome);
}

void Client::sit_down(const event::Welcome& welcome) {
    state_ = State::seated;
    entering_ = request::Rejoin{welcome.room.code, welcome.token};

    const auto unsent = view_.walks_after(welcome.walks.size());
    if (view_.room.phase == Phase::playing && !unsent.walks.empty()) send(unsent);
}

void Client::lose_line(std::string_view why) {
    if (state_ == State::entering) return shut_out(refusal_in(why));
    if (state_ == State::seated) {
        state_ = State::rejoining;
        dropped_at_ = Clock::now();
        news_.push_back({Kind::dropped});
    }
    const auto away = std::chrono::duration_cast<Millis>(Clock::now() - dropped_at_);
    if (away >= Limits{}.seat_kept) return shut_out({Reason::unreachable});
    dial(std::clamp<Millis>(away, 100ms, 3s));
}

void Client::shut_out(Refusal refusal) {
    state_ = State::shut_out;
    network_.close(channel_);
    news_.push_back({Kind::shut_out, {}, std::move(refusal)});
}

}  // namespace smartmaze::online
