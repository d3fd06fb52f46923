#include "app/online/client.hpp"

#include "app/online/inbox.hpp"
#include "app/online/network.hpp"
#include "model/online/gallery.hpp"
#include "model/online/limits.hpp"

namespace smartmaze::online {

using namespace std::chrono_literals;

/// All of it is on the caller's thread, so a move is never made on a run that is being corrected.
class Client::Stay {
public:
    Stay(Address server, Request entering, std::function<void()> wake)
        : server_{std::move(server)},
          entering_{std::move(entering)},
          inbox_{std::make_shared<Inbox<Network::Signal>>(std::move(wake))} {
        dial(0ms);
    }

    ~Stay() {
        inbox_->close();
        send(request::Leave{});
    }

    std::vector<News> take() {
        for (const Network::Signal& signal : inbox_->take()) {
            if (state_ != State::shut_out) receive(signal);
        }
        return std::exchange(news_, {});
    }

    const RoomView& view() const { return view_; }
    bool is_connected() const { return state_ == State::seated; }

    Millis clock() const {
        if (!view_.room.is_under_way()) return view_.room.clock;
        return std::chrono::duration_cast<Millis>(Clock::now() - round_starts_at_);
    }

    std::optional<Refusal> walk(Walk move) {
        view_.room.clock = clock();
        if (auto refusal = view_.walk(move)) return refusal;
        send(view_.walks_after(view_.me()->moves - 1));
        return std::nullopt;
    }

    std::optional<Refusal> send(const Request& request) {
        if (!is_connected()) return Refusal{Reason::unreachable};
        network_.send(channel_, write_request(request));
        return std::nullopt;
    }

private:
    using Clock = std::chrono::steady_clock;
    using Kind = News::Kind;
    enum class State { entering, seated, rejoining, shut_out };

    void dial(Millis delay) {
        const auto put = [inbox = inbox_](Network::Signal signal) {
            inbox->put(std::move(signal));
        };
        channel_ = network_.open(server_, put, delay);
        network_.send(channel_, write_request(entering_));
    }

    void receive(const Network::Signal& signal) {
        using enum Network::Signal::Kind;
        if (signal.kind == opened) return;
        if (signal.kind == closed) return lose_line(signal.text);

        const auto bundle = read_bundle(signal.text);
        if (const auto* const refusal = std::get_if<Refusal>(&bundle)) return shut_out(*refusal);
        for (const Event& event : std::get<std::vector<Event>>(bundle)) {
            if (state_ != State::shut_out) receive(event);
        }
    }

    void receive(const Event& event) {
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

    static bool is_final(Reason reason) {
        return reason == Reason::idle || reason == Reason::seat_taken ||
               reason == Reason::server_stopped;
    }

    void sit_down(const event::Welcome& welcome) {
        state_ = State::seated;
        entering_ = request::Rejoin{welcome.room.code, welcome.token};

        const auto unsent = view_.walks_after(welcome.walks.size());
        if (view_.room.phase == Phase::playing && !unsent.walks.empty()) send(unsent);
    }

    void lose_line(std::string_view why) {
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

    void shut_out(Refusal refusal) {
        state_ = State::shut_out;
        network_.close(channel_);
        news_.push_back({Kind::shut_out, {}, std::move(refusal)});
    }

    Address server_;
    Request entering_;
    std::shared_ptr<Inbox<Network::Signal>> inbox_;
    Network network_;
    Network::Channel channel_ = 0;
    State state_ = State::entering;
    Clock::time_point dropped_at_;
    Clock::time_point round_starts_at_;
    RoomView view_;
    std::vector<News> news_;
};

Client::Client(Address server, Request entering, std::function<void()> wake)
    : stay_{std::make_unique<Stay>(std::move(server), std::move(entering), std::move(wake))} {}

Client::~Client() = default;

std::vector<News> Client::take() {
    return stay_->take();
}

const RoomView& Client::view() const {
    return stay_->view();
}

bool Client::is_connected() const {
    return stay_->is_connected();
}

Millis Client::clock() const {
    return stay_->clock();
}

std::optional<Refusal> Client::walk(Walk move) {
    return stay_->walk(move);
}

std::optional<Refusal> Client::send(const Request& request) {
    return stay_->send(request);
}

}  // namespace smartmaze::online
