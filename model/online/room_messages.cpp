#include "model/online/room_messages.hpp"

#include <boost/json/serialize.hpp>

#include "model/online/json_codec.hpp"

namespace smartmaze::online {

using namespace std::string_view_literals;

namespace codec {

using namespace request;
using namespace event;

template <>
constexpr auto schema<Contest> = std::array{"race"sv, "chase"sv};
template <>
constexpr auto schema<Ranking> = std::array{"time"sv, "steps"sv};
template <>
constexpr auto schema<Visibility> = std::array{"map"sv, "fog"sv, "sound"sv};
template <>
constexpr auto schema<End> = end_names;
template <>
constexpr auto schema<Presence> = std::array{"here"sv, "away"sv, "gone"sv};
template <>
constexpr auto schema<Role> = std::array{"watcher"sv, "racer"sv, "runner"sv, "hunter"sv};
template <>
constexpr auto schema<Phase> = std::array{"lobby"sv, "countdown"sv, "playing"sv, "results"sv};
template <>
constexpr auto schema<Verdict> =
    std::array{"none"sv, "finished"sv, "escaped"sv, "caught"sv, "out-of-time"sv, "stopped"sv};

template <>
constexpr auto schema<Rules> = std::tuple{Member{"contest", &Rules::contest},
                                          Member{"ranking", &Rules::ranking},
                                          Member{"take_turns", &Rules::take_turns},
                                          Member{"time_limit_ms", &Rules::time_limit},
                                          added("visibility", &Rules::visibility, Visibility::map),
                                          added("challenges", &Rules::challenges, true),
                                          added("host_plays", &Rules::host_plays, true)};
template <>
constexpr auto schema<Player> = std::tuple{Member{"id", &Player::id},
                                           Member{"name", &Player::name},
                                           Member{"presence", &Player::presence},
                                           Member{"ready", &Player::ready},
                                           Member{"role", &Player::role},
                                           Member{"cell", &Player::cell},
                                           Member{"moves", &Player::moves},
                                           Member{"steps", &Player::steps},
                                           Member{"to_go", &Player::to_go},
                                           Member{"time_ms", &Player::time},
                                           Member{"gave_up", &Player::gave_up},
                                           Member{"place", &Player::place},
                                           added("number", &Player::number, 0),
                                           added("points", &Player::points, 0),
                                           added("older_game", &Player::has_older_game, false),
                                           Member{"partner", &Player::partner},
                                           added("walker", &Player::walker, End::start)};
template <>
constexpr auto schema<RoomState> =
    std::tuple{Member{"code", &RoomState::code},
               Member{"host", &RoomState::host},
               Member{"rules", &RoomState::rules},
               Member{"phase", &RoomState::phase},
               Member{"round", &RoomState::round},
               Member{"clock_ms", &RoomState::clock},
               Member{"verdict", &RoomState::verdict},
               Member{"players", &RoomState::players},
               added("locked", &RoomState::locked, false),
               added("gives_names", &RoomState::gives_names, false),
               added("is_challenge", &RoomState::is_challenge, false),
               Member{"level", &RoomState::level},
               added("points_after", &RoomState::points_after, 0),
               Member{"removed", &RoomState::removed}};

template <>
constexpr auto schema<Create> =
    std::tuple{Member{"name", &Create::name}, Member{"rules", &Create::rules},
               added("revision", &Create::revision, 1)};
template <>
constexpr auto schema<Join> = std::tuple{Member{"room", &Join::room}, Member{"name", &Join::name},
                                         added("revision", &Join::revision, 1)};
template <>
constexpr auto schema<Rejoin> =
    std::tuple{Member{"room", &Rejoin::room}, Member{"token", &Rejoin::token}};
template <>
constexpr auto schema<Ready> = std::tuple{Member{"ready", &Ready::ready}};
template <>
constexpr auto schema<SetRules> = std::tuple{Member{"rules", &SetRules::rules}};
template <>
constexpr auto schema<Start> = std::tuple{
    Member{"maze", &Start::maze}, Member{"runner", &Start::runner}, Member{"level", &Start::level}};
template <>
constexpr auto schema<Walks> = std::tuple{
    Member{"round", &Walks::round}, Member{"after", &Walks::after}, Member{"walks", &Walks::walks}};
template <>
constexpr auto schema<Challenge> =
    std::tuple{Member{"rival", &Challenge::rival}, Member{"maze", &Challenge::maze}};
template <>
constexpr auto schema<Answer> =
    std::tuple{Member{"challenger", &Answer::challenger}, Member{"accept", &Answer::accept}};
template <>
constexpr auto schema<Remove> = std::tuple{Member{"player", &Remove::player}};
template <>
constexpr auto schema<Rename> =
    std::tuple{Member{"player", &Rename::player}, Member{"name", &Rename::name}};
template <>
constexpr auto schema<Lock> = std::tuple{Member{"locked", &Lock::locked}};
template <>
constexpr auto schema<GiveNames> = std::tuple{Member{"names", &GiveNames::names}};

template <>
constexpr auto schema<Welcome> =
    std::tuple{Member{"you", &Welcome::you},     Member{"token", &Welcome::token},
               Member{"room", &Welcome::room},   Member{"maze", &Welcome::maze},
               Member{"walks", &Welcome::walks}, added("revision", &Welcome::revision, 1)};
template <>
constexpr auto schema<Changed> =
    std::tuple{Member{"room", &Changed::room}, Member{"maze", &Changed::maze}};
template <>
constexpr auto schema<Moved> =
    std::tuple{Member{"player", &Moved::player}, Member{"cell", &Moved::cell},
               Member{"moves", &Moved::moves},   Member{"steps", &Moved::steps},
               Member{"to_go", &Moved::to_go},   Member{"walks", &Moved::walks}};
template <>
constexpr auto schema<Corrected> =
    std::tuple{Member{"moves", &Corrected::moves}, Member{"refusal", &Corrected::error}};
template <>
constexpr auto schema<Challenged> =
    std::tuple{Member{"challenger", &Challenged::challenger}, Member{"title", &Challenged::title},
               Member{"cells", &Challenged::cells}};
template <>
constexpr auto schema<Declined> = std::tuple{Member{"rival", &Declined::rival}};

}  // namespace codec

namespace {

constexpr std::array<std::string_view, std::variant_size_v<Request>> request_names{
    "create", "join",   "rejoin", "leave",      "ready",       "set-rules",
    "start",  "stop",   "walks",  "give-up",    "challenge",   "answer",
    "remove", "rename", "lock",   "give-names", "clear-points"};

constexpr std::array<std::string_view, std::variant_size_v<Event>> event_names{
    "welcome", "changed", "moved", "corrected", "challenged", "declined", "refused"};

template <class Message>
json::Value write_message(const Message& message, Names names) {
    json::Value value = std::visit([](const auto& held) { return codec::write(held); }, message);
    value.get_object()["type"] = names[message.index()];
    return value;
}

template <class Message, std::size_t Index = 0>
Message read_message(const json::Field& field, Names names) {
    if constexpr (Index == std::variant_size_v<Message>) {
        field["type"].fail({ErrorCode::bad_value});
    } else {
        if (field["type"].text() != names[Index])
            return read_message<Message, Index + 1>(field, names);
        return codec::read<std::variant_alternative_t<Index, Message>>(field);
    }
}

template <class T, class Reader>
ProtocolResult<T> read_versioned(std::string_view text, Reader reader) {
    return codec::read_text<T>(text, [&](const json::Field& root) -> ProtocolResult<T> {
        if (root["version"].natural() == protocol_version) return reader(root);
        return ProtocolError{ProtocolErrorCode::wrong_version, protocol_version};
    });
}

}  // namespace

std::string write_request(const Request& request) {
    json::Value value = write_message(request, request_names);
    value.get_object()["version"] = protocol_version;
    return boost::json::serialize(value);
}

ProtocolResult<Request> read_request(std::string_view text) {
    return read_versioned<Request>(
        text, [](const json::Field& root) { return read_message<Request>(root, request_names); });
}

std::string write_event(const Event& event) {
    return boost::json::serialize(write_message(event, event_names));
}

std::string write_event_batch(std::string_view events_with_commas) {
    std::string text = R"({"version":)" + std::to_string(protocol_version) + R"(,"events":[)";
    text.append(events_with_commas).append("]}");
    return text;
}

ProtocolResult<std::vector<Event>> read_event_batch(std::string_view text) {
    return read_versioned<std::vector<Event>>(text, [](const json::Field& root) {
        const json::Field list = root["events"];
        std::vector<Event> events;
        for (std::size_t i = 0; i < list.size(); ++i)
            events.push_back(read_message<Event>(list.at(i), event_names));
        return events;
    });
}

}  // namespace smartmaze::online
