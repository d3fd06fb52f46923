#include <boost/json/serialize.hpp>

#include "model/formats/json/smaze.hpp"
#include "model/online/client_room.hpp"
#include "model/online/discovery.hpp"
#include "model/online/gallery_messages.hpp"
#include "model/online/http.hpp"
#include "model/online/json_codec.hpp"
#include "model/online/name_validation.hpp"
#include "model/online/room_registry.hpp"
#include "model/text_utils.hpp"
#include "tests/fuzz/target.hpp"

namespace smartmaze::fuzz {
namespace {

using namespace online;

/// A RoomRegistry with its clients, each of which must accept every event that it sends.
class Simulation : Transport {
public:
    struct SimulatedClient {
        ConnectionId line = 0;  ///< 0 while they are not connected.
        ClientRoom view{};
        std::string token{};
        std::string heard{};  ///< The events, with commas.
    };

    /// A turn is [guest, milliseconds to wait first, request]. With null, the guest's line drops.
    void take(const json::Array& turn) {
        const auto number = [&](std::size_t at) {
            return turn[at].is_int64() ? turn[at].get_int64() & 0xFFFFFFF : 0;
        };
        now_ += Millis{number(1)};
        if (number(1) % 2 == 1) registry_.advance(now_);

        SimulatedClient& guest = guests.at(static_cast<std::size_t>(number(0)) % guests.size());
        if (turn[2].is_null()) return registry_.disconnect(std::exchange(guest.line, 0), now_);
        if (guest.line == 0) {
            guest = {++last_id_};
            registry_.connect(guest.line, {"127.0.0.1", true}, now_);
        }
        registry_.receive(guest.line, boost::json::serialize(turn[2]), now_);
        if (number(1) % 4 < 2) registry_.work_on_backlog(now_);
    }

    void end() {
        registry_.close();
        for (const SimulatedClient& guest : guests)
            expect(guest.line == 0, "closing ends every line");
    }

    std::array<SimulatedClient, 4> guests;

private:
    SimulatedClient& guest_on(ConnectionId line) {
        auto* const guest = std::ranges::find(guests, line, &SimulatedClient::line);
        expect(guest != guests.end(), "the server uses only open lines");
        return *guest;
    }

    void send(ConnectionId line, std::string_view text) override {
        SimulatedClient& guest = guest_on(line);
        guest.heard.append(guest.heard.empty() ? "" : ",").append(text);

        const auto read = read_event_batch(write_event_batch(text));
        expect(bool{read}, "a player can read what the server sends");
        const Event& event = read->front();
        expect(guest.view.apply(event).has_value(), "a player accepts what the server sends");
        if (const auto* const welcome = std::get_if<event::Welcome>(&event)) {
            guest.token = welcome->token;
        }
    }

    void close(ConnectionId line) override { guest_on(line).line = 0; }

    RoomRegistry registry_{Limits{.rooms = 2}, *this,
                           [random = Random{1}]() mutable { return random.next(); }};
    Millis now_{};
    ConnectionId last_id_ = 0;
};

void check_simulation(std::string_view bytes) {
    const json::Value turns = codec::parse(bytes);
    if (!turns.is_array()) return;

    Simulation simulation;
    for (const json::Value& turn : turns.get_array()) {
        if (turn.is_array() && turn.get_array().size() == 3) simulation.take(turn.get_array());
    }
    simulation.end();
}

void check_request(std::string_view bytes) {
    if (const auto request = read_request(bytes)) {
        const std::string text = write_request(*request);
        expect(write_request(*read_request(text)) == text, "a request reads back the same");
    }
}

void check_event_batch(std::string_view bytes) {
    const auto read = read_event_batch(bytes);
    if (!read) return;

    ClientRoom view;
    for (const Event& event : *read) {
        const std::string before = write_event(event::Changed{view.room});
        if (!view.apply(event)) {
            expect(write_event(event::Changed{view.room}) == before, "a bad event changes nothing");
        }
        if (!view.document || !view.run) continue;

        const Maze& maze = view.document->maze;
        for (const Player& player : standings(view.room)) {
            expect(player.cell < maze.grid.cell_count(), "each player is in the maze");
        }
        for (const Link link : maze.grid.links(view.run->shown().run().walker(End::start).cell()))
            view.walk(Walk{link.direction});
        expect(view.walks_after(0).walks.size() <= view.run->own_moves(),
               "only one's own moves are sent");
    }
}

template <class Body>
void check_body(std::string_view bytes) {
    if (const auto body = read_body<Body>(bytes)) {
        const std::string text = write_body(*body);
        expect(write_body(*read_body<Body>(text)) == text, "a body reads back the same");
    }
}

void check_bodies(std::string_view bytes) {
    check_body<Published>(bytes);
    check_body<GalleryPage>(bytes);
    check_body<Attempt>(bytes);
    check_body<BestRuns>(bytes);

    if (const auto game = read_discovery_answer(bytes, "192.0.2.1"))
        expect(*read_discovery_answer(write_discovery_answer(*game), "192.0.2.1") == *game,
               "a game reads back the same");

    const std::string text = write_body(error_in(bytes));
    expect(write_body(error_in(text)) == text, "a refusal reads back the same");
}

void check_published_maze(std::string_view bytes) {
    const auto shared = check_shared_maze(bytes);
    if (!shared) return;

    expect_sound(shared->maze);
    expect(shared->solver || shared->to_go[shared->maze.start] + 1 ==
                                 solve(shared->maze, Progress::none()).size(),
           "a shared maze's distances agree with the solver");
    expect(check_shared_maze(shared->text)->text == shared->text,
           "a shared maze reads back the same");
}

void check_address_and_query(std::string_view bytes) {
    if (const auto address = parse_address(bytes)) {
        expect(parse_address(to_text(*address)) == address, "an address reads back the same");
    }
    expect(parameter_of("/?from=1&search=" + percent_encoded(bytes), "search") == bytes,
           "a query keeps any text");

    if (const auto text = check_name(parameter_of(bytes, "author"))) {
        expect(json::is_utf8(*text) && length_of(*text) <= most_name_characters,
               "a name is short text");
    }
}

/// Plays a game, and keeps its messages as seeds.
struct SeedRecorder {
    explicit SeedRecorder(Rules rules) {
        say(0, request::Create{"Ann", rules});
        say(1, request::Join{room(), "小明"});
    }

    void say(int guest, const std::optional<Request>& request, int wait = 1) {
        if (request) requests.push_back(write_request(*request));
        const json::Array turn{guest, wait, codec::parse(request ? requests.back() : "null")};
        turns.push_back(turn);
        simulation.take(turn);
    }

    std::string room() const { return simulation.guests[0].view.room.code; }

    Simulation simulation;
    json::Array turns;
    Texts requests;
};

void record_seed(Probe& games, Probe& requests, Probe& batches) {
    const auto keep = [&](const SeedRecorder& recorder) {
        games.seeds.push_back(boost::json::serialize(recorder.turns));
        requests.seeds.insert(requests.seeds.end(), recorder.requests.begin(),
                              recorder.requests.end());
        batches.seeds.push_back(write_event_batch(recorder.simulation.guests[1].heard));
    };
    const std::string corridor = boost::json::serialize(
        codec::parse(write_smaze(Document{small_maze(Shape::square, 8, 1)})));
    const Walk step{Direction::right};
    const Walk dash{Direction::right, Stride::dash};

    SeedRecorder race{{.time_limit = Millis{60'000}}};
    race.say(1, request::Ready{});
    race.say(0, request::Start{corridor});
    race.say(0, request::Walks{1, 0, {step, Walk{Direction::up}}}, 5001);
    race.say(0, std::nullopt);
    race.say(0, request::Rejoin{race.room(), race.simulation.guests[0].token});
    race.say(1, request::Walks{1, 0, {dash}});
    race.say(0, request::GiveUp{});
    keep(race);

    SeedRecorder chase{{Contest::chase}};
    chase.say(0, request::Start{corridor, 1});
    chase.say(0, request::Walks{1, 0, std::vector<RoundMove>(5, step)}, 5001);
    chase.say(1, request::Walks{1, 0, {step, step}});
    chase.say(0, request::SetRules{{Contest::chase, Ranking::time, false}});
    chase.say(1, request::Walks{1, 1, std::vector<RoundMove>(4, step)});
    keep(chase);

    SeedRecorder duel{{.ranking = Ranking::steps}};
    duel.say(2, request::Join{duel.room(), "Ann"});
    duel.say(0, request::Challenge{2, corridor});
    duel.say(1, request::Answer{1, true});
    duel.say(0, request::Stop{});
    duel.say(0, request::Leave{});
    keep(duel);

    Document for_two{small_maze(Shape::square, 8, 1)};
    for_two.maze.pieces = {{1, {PieceKind::plate}}, {6, {PieceKind::gate}}};
    SeedRecorder lesson{{.visibility = Visibility::fog, .host_plays = false}};
    lesson.say(0, request::GiveNames{{"Owl", "Fox"}});
    lesson.say(2, request::Join{lesson.room(), "Cy"});
    lesson.say(0, request::Lock{});
    lesson.say(0, request::Start{boost::json::serialize(codec::parse(write_smaze(for_two))),
                                 std::nullopt, 61});
    lesson.say(1, request::Walks{1, 0, {step, {Undo{}}, step}}, 5001);
    lesson.say(2, request::Walks{1, 0, {{Walk{Direction::left}, End::goal}}});
    lesson.say(0, request::Rename{2, "Di"});
    lesson.say(0, request::Remove{3});
    lesson.say(0, request::Stop{});
    lesson.say(0, request::ClearPoints{});
    keep(lesson);
}

}  // namespace

Target network() {
    Probe games{check_simulation, {}};
    Probe requests{check_request, {}};
    Probe batches{check_event_batch, {}};
    record_seed(games, requests, batches);

    const Texts bodies{
        write_body(Published{"ABC-DEF", "TOKEN"}),
        write_body(GalleryPage{{{"ABC-DEF", "Bend", "Ann", Shape::circle, 6, 2, 1, 1}}, 1}),
        write_body(Attempt{"Ann", {{Direction::up, Stride::drift}}}),
        write_body(BestRuns{{{"Ann", 12}}}),
        write_discovery_answer({{}, "MCZ-HA2", "Ann", 2}),
        write_body(ProtocolError{ProtocolErrorCode::too_large, most_message_bytes, "maze"})};
    const Texts typed{"localhost", "http://[::1]:8750/", "１２７。０。０。１：８０",
                      "/api/mazes?from=50&author=%E5%B0%8F+Ming"};

    Target target{
        {games,
         requests,
         batches,
         {check_bodies, bodies},
         {check_published_maze, sample_saves()},
         {check_address_and_query, typed}},
        {"create",    "join",       "rejoin",       "leave",       "ready",      "set-rules",
         "start",     "stop",       "walks",        "give-up",     "challenge",  "answer",
         "welcome",   "changed",    "moved",        "corrected",   "challenged", "declined",
         "refused",   "race",       "time",         "steps",       "here",       "away",
         "gone",      "watcher",    "racer",        "runner",      "hunter",     "lobby",
         "countdown", "playing",    "results",      "maze",        "time_ms",    "time_limit_ms",
         "step left", "step right", "dash left",    "drift right", "remove",     "rename",
         "lock",      "give-names", "clear-points", "jump 0",      "undo",       "second step left",
         "revision",  "partner",    "sound"}};
    learn_words_of_saves(target);
    return target;
}

}  // namespace smartmaze::fuzz
