#include "app/client/room_client.hpp"

#include "model/online/gallery_messages.hpp"
#include "model/online/limits.hpp"

namespace smartmaze::online {
namespace {

using namespace std::chrono_literals;
using Kind = RoomUpdate::Kind;

bool is_final(ProtocolErrorCode code) {
    return code == ProtocolErrorCode::idle || code == ProtocolErrorCode::seat_taken ||
           code == ProtocolErrorCode::server_stopped || code == ProtocolErrorCode::removed;
}

std::string_view room_in(const Request& entering) {
    if (const auto* const join = std::get_if<request::Join>(&entering)) return join->room;
    const auto* const rejoin = std::get_if<request::Rejoin>(&entering);
    return rejoin != nullptr ? rejoin->room : std::string_view{};
}

template <class... Kinds>
bool is_any_of(const Request& request) {
    return (std::holds_alternative<Kinds>(request) || ...);
}

/// A server of the first revision would refuse it as malformed, or ignore what is new in it.
bool needs_second_revision(const Request& request) {
    if (const auto* const change = std::get_if<request::SetRules>(&request)) {
        const Rules& rules = change->rules;
        return rules != Rules{rules.contest, rules.ranking, rules.take_turns, rules.time_limit};
    }
    return is_any_of<request::Remove, request::Rename, request::Lock, request::GiveNames,
                     request::ClearPoints>(request);
}

}  // namespace

RoomClient::RoomClient(Address server, Request entering, std::function<void()> wake)
    : server_{std::move(server)}, entering_{std::move(entering)},
      queue_{std::make_shared<IncomingQueue<NetworkThread::Signal>>(std::move(wake))} {
    connect(0ms);
}

RoomClient::~RoomClient() {
    queue_->close();
    if (!keeps_seat_) send(request::Leave{});
}

std::vector<RoomUpdate> RoomClient::take() {
    for (const NetworkThread::Signal& signal : queue_->take()) {
        if (state_ != State::disconnected) receive(signal);
    }
    return std::exchange(updates_, {});
}

Millis RoomClient::clock() const {
    if (!view_.room.is_under_way()) return view_.room.clock;
    return std::chrono::duration_cast<Millis>(Clock::now() - round_starts_at_);
}

std::optional<ProtocolError> RoomClient::walk(const RoundMove& move) {
    view_.room.clock = clock();
    if (auto error = view_.walk(move)) return error;
    send(view_.walks_after(view_.me()->moves - 1));
    return std::nullopt;
}

std::optional<ProtocolError> RoomClient::send(const Request& request) {
    if (!is_connected()) return ProtocolError{ProtocolErrorCode::unreachable};
    if (view_.server_revision < protocol_revision && needs_second_revision(request))
        return ProtocolError{ProtocolErrorCode::wrong_version};
    network_.send(channel_, write_request(request));
    return std::nullopt;
}

void RoomClient::connect(Millis delay) {
    const auto put = [queue = queue_](NetworkThread::Signal signal) {
        queue->put(std::move(signal));
    };
    channel_ = network_.open(server_, put, delay, room_in(entering_));
    network_.send(channel_, write_request(entering_));
}

void RoomClient::receive(const NetworkThread::Signal& signal) {
    using enum NetworkThread::Signal::Kind;
    if (signal.kind == opened) return;
    if (signal.kind == closed) return on_connection_lost(signal.text);

    const auto bundle = read_event_batch(signal.text);
    if (!bundle) return disconnected(bundle.error());
    for (const Event& event : *bundle) {
        if (state_ != State::disconnected) receive(event);
    }
}

void RoomClient::receive(const Event& event) {
    if (const auto* const error = std::get_if<ProtocolError>(&event)) {
        // The server is rate-limiting this address because of another client. Try again later.
        if (state_ == State::rejoining && error->code == ProtocolErrorCode::too_many_guesses)
            return network_.close(channel_);
        if (!is_connected() || is_final(error->code)) return disconnected(*error);
    }
    view_.room.clock = clock();
    const auto updates = view_.apply(event);
    if (!updates) return disconnected({ProtocolErrorCode::malformed});
    updates_.insert(updates_.end(), updates->begin(), updates->end());

    const auto* const welcome = std::get_if<event::Welcome>(&event);
    if (welcome != nullptr || std::holds_alternative<event::Changed>(event))
        round_starts_at_ = Clock::now() - view_.room.clock;
    if (welcome != nullptr) on_welcome(*welcome);
}

void RoomClient::on_welcome(const event::Welcome& welcome) {
    state_ = State::seated;
    entering_ = request::Rejoin{welcome.room.code, welcome.token};

    const auto unsent = view_.walks_after(welcome.room.find(welcome.you)->moves);
    if (view_.room.phase == Phase::playing && !unsent.walks.empty()) send(unsent);
}

void RoomClient::on_connection_lost(std::string_view why) {
    if (state_ == State::entering) return disconnected(error_in(why));
    if (state_ == State::seated) {
        state_ = State::rejoining;
        dropped_at_ = Clock::now();
        updates_.push_back({Kind::dropped});
    }
    const auto away = std::chrono::duration_cast<Millis>(Clock::now() - dropped_at_);
    if (away >= (view_.room.is_leader(view_.you) ? Limits{}.idle_room : Limits{}.rejoin_timeout))
        return disconnected({ProtocolErrorCode::unreachable});
    connect(std::clamp<Millis>(away, 100ms, 3s));
}

void RoomClient::disconnected(ProtocolError error) {
    state_ = State::disconnected;
    network_.close(channel_);
    updates_.push_back({Kind::disconnected, {}, std::move(error)});
}

}  // namespace smartmaze::online
