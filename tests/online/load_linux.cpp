// smartmaze-load: 1,000 players in 125 rooms walk for 20 s on a real smartmaze-server. It exits
// with 1 if a move was lost, or the time to reach a rival or the server's memory is past its bound.
// Inside with_nginx.sh they go through nginx and TLS to two servers. Then it times one room's moves
// while another makes the longest drifts.

#include <algorithm>
#include <iostream>
#include <thread>

#include <sched.h>
#include "tests/online/fixtures.hpp"
#include "tests/online/proxy.hpp"
#include "tests/online/server_process.hpp"

namespace smartmaze::test {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t rooms = 125;
constexpr std::size_t in_a_room = 8;
constexpr std::size_t players = rooms * in_a_room;
constexpr std::size_t moves_each = 200;
constexpr std::size_t deliveries = players * moves_each * (in_a_room - 1);
constexpr std::chrono::microseconds between_moves = 100ms;

/// What the network's thread has heard.
struct Latencies {
    void hear(std::size_t player, const NetworkThread::Signal& signal) {
        const std::lock_guard lock{mutex};

        if (signal.kind != NetworkThread::Signal::Kind::text) return;

        const auto events = *read_event_batch(signal.text);
        for (const Event& event : events) {
            std::visit([&](const auto& held) { hear_event(player, held); }, event);
        }
    }

    void hear_event(std::size_t player, const event::Welcome& welcome) {
        codes[player / in_a_room] = welcome.room.code;
        ids[player] = welcome.you;
        player_of[{player / in_a_room, welcome.you}] = player;
        ++seated;
    }

    void hear_event(std::size_t /*player*/, const event::Changed& changed) {
        if (changed.room.phase == Phase::playing) ++playing;
    }

    void hear_event(std::size_t player, const event::Moved& moved) {
        if (moved.player == ids[player]) return;
        const std::size_t mover = player_of.at({player / in_a_room, moved.player});
        delays.emplace_back(Clock::now() - due(mover, moved.moves - 1));
        ++delivered;
    }

    void hear_event(std::size_t /*player*/, const auto& /*other*/) {}

    /// Delays count from this and not from the sending, so a late sender hides none of them.
    Clock::time_point due(std::size_t player, std::size_t move) const {
        // Scattered, so that the players of a room do not move together.
        const std::size_t turn = player % in_a_room * rooms + player / in_a_room;
        return begins +
               between_moves * static_cast<int>(move * players + turn) / static_cast<int>(players);
    }

    std::mutex mutex;
    Clock::time_point begins;
    std::array<std::string, rooms> codes;
    std::array<PlayerId, players> ids{};
    std::map<std::pair<std::size_t, PlayerId>, std::size_t> player_of;
    std::vector<std::chrono::duration<double, std::milli>> delays;
    std::atomic<std::size_t> seated, playing, delivered;
};

void await(const std::atomic<std::size_t>& count, std::size_t wanted) {
    for (const auto latest = Clock::now() + 30s; count < wanted;) {
        if (Clock::now() > latest) throw std::runtime_error{"something was lost"};
        std::this_thread::sleep_for(10ms);
    }
}

/// Left to itself, the system draws both ends of a loopback connection onto one core.
void keep_to_core(std::size_t core) {
    cpu_set_t cores{};
    CPU_SET(core, &cores);
    sched_setaffinity(0, sizeof cores, &cores);
}

bool measure_many_rooms(const std::optional<Proxy>& proxy) {
    const std::array<DataFolder, 2> folders;
    keep_to_core(0);
    const ServerProcess server{
        folders[0].path, proxy ? proxy->server_ports[0] : std::uint16_t{0}, {"--room-prefix=A"}};
    std::optional<ServerProcess> second;
    if (proxy)
        second.emplace(folders[1].path, proxy->server_ports[1],
                       std::vector<std::string>{"--room-prefix=B"});
    const Address address = proxy ? proxy->address : server.address();
    keep_to_core(1);
    const auto latencies = std::make_shared<Latencies>();
    latencies->delays.reserve(deliveries);

    NetworkThread network;
    std::vector<NetworkThread::Channel> channels(players);
    const auto say = [&](std::size_t player, const Request& request) {
        network.send(channels[player], write_request(request));
    };
    const auto enter = [&](std::size_t player, const std::string& code) {
        channels[player] = network.open(
            address, [latencies, player](const auto& signal) { latencies->hear(player, signal); },
            {}, code);
        code.empty() ? say(player, request::Create{"Host"})
                     : say(player, request::Join{code, "Guest"});
    };
    for (std::size_t room = 0; room < rooms; ++room) enter(room * in_a_room, "");
    await(latencies->seated, rooms);

    const auto codes = latencies->codes;
    for (std::size_t player = 0; player < players; ++player) {
        if (player % in_a_room != 0) enter(player, codes[player / in_a_room]);
    }
    await(latencies->seated, players);

    const Document document{generate(Maze{*Grid::make(Shape::square, 50, 50)}, {})};
    for (std::size_t room = 0; room < rooms; ++room)
        say(room * in_a_room, request::Start{text_of(document)});
    await(latencies->playing, players);

    // Each keeps a hand on the wall, and so covers new ground as a player does.
    const Maze& maze = document.maze;
    Cell cell = maze.start;
    Edge came_by = maze.exits(cell)[0].edge;
    latencies->begins = Clock::now();
    for (std::size_t move = 0; move < moves_each; ++move) {
        const Links exits = maze.exits(cell);
        const Link* const behind = std::ranges::find(exits, came_by, &Link::edge);
        const Link ahead = behind + 1 == exits.end() ? exits[0] : behind[1];
        cell = ahead.to;
        came_by = ahead.edge;
        for (std::size_t turn = 0; turn < players; ++turn) {
            const std::size_t player = turn % rooms * in_a_room + turn / rooms;
            std::this_thread::sleep_until(std::chrono::ceil<Millis>(latencies->due(player, move)));
            say(player, request::Walks{1, move, {Walk{ahead.direction}}});
        }
    }
    await(latencies->delivered, deliveries);

    auto& delays = latencies->delays;
    std::ranges::sort(delays);
    const auto percentile = [&](std::size_t n) {
        return delays[(delays.size() - 1) * n / 100].count();
    };
    const double megabytes = server.peak_megabytes();
    std::cout << delays.size() << " moves reached a rival: median " << percentile(50)
              << " ms, 99th percentile " << percentile(99) << " ms, longest " << percentile(100)
              << " ms. The server's peak was " << megabytes << " MB.\n";
    return (proxy || percentile(99) < 30) && megabytes < 200;
}

/// A full room whose players all drift to and fro until their runs are as long as they may be.
bool measure_beside_drifts() {
    const DataFolder folder;
    keep_to_core(0);
    const ServerProcess server{folder.path};
    keep_to_core(1);

    // A junction in its last row stops a drift short of the goal.
    Document winding = serpentine(200);
    const Cell last = winding.maze.grid.cell_count() - 1;
    winding.maze.goals = {last - 199};
    winding.maze.passages.insert(
        winding.maze.grid.links(last - 1).towards(Direction::up).value().edge);

    const auto open_room = [&](std::deque<RawClient>& room, std::size_t count,
                               const Document& document) {
        room.emplace_back(server.address()).say(request::Create{"Host"});
        const std::string code = room.front().hear<event::Welcome>().room.code;
        while (room.size() < count) {
            room.emplace_back(server.address()).say(request::Join{code, "Guest"});
            room.back().hear<event::Welcome>();
        }
        room.front().say(request::Start{text_of(document)});
        while (room.front().hear<event::Changed>().room.phase != Phase::playing) continue;
    };
    std::deque<RawClient> quiet;
    std::deque<RawClient> busy;
    open_room(quiet, 2, corridor(9));
    open_room(busy, most_players, winding);

    const RoundMove out{Walk{Direction::right, Stride::drift}};
    const RoundMove back{Walk{Direction::left, Stride::drift}};
    for (RawClient& player : busy) player.say(request::Walks{1, 0, {out, back, out}});

    std::chrono::duration<double, std::milli> longest{};
    for (std::size_t move = 0; move < 100; ++move) {
        const auto sent = Clock::now();
        quiet.front().say(request::Walks{1, move, {move % 2 == 0 ? right : left}});
        quiet.front().hear<event::Moved>();
        longest = std::max<decltype(longest)>(longest, Clock::now() - sent);
    }

    std::size_t steps = 0;
    for (std::size_t done = 0; done < most_players;) {
        const auto moved = busy.front().hear<event::Moved>();
        done += moved.moves == 3 ? 1 : 0;
        steps += moved.moves == 3 ? moved.steps : 0;
    }
    std::cout << "Beside " << steps << " steps of drifts, the longest reply took "
              << longest.count() << " ms. The server's peak was " << server.peak_megabytes()
              << " MB.\n";
    return longest < 50ms;
}

}  // namespace
}  // namespace smartmaze::test

int main() {
    try {
        using namespace smartmaze::test;
        const bool is_quick = measure_many_rooms(Proxy::find());
        return measure_beside_drifts() && is_quick ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
