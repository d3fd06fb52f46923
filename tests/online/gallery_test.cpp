#include <catch2/catch_test_macros.hpp>

#include <fstream>
#include <thread>
#include "app/hosting/database.hpp"
#include "model/formats/json/smaze.hpp"
#include "tests/online/fixtures.hpp"
#include "tests/online/server_process.hpp"

namespace smartmaze::test {

TEST_CASE("a published maze is found and fetched, and its title stays text", "[sockets]") {
    const TestServer host;
    GalleryClient visitor{host.address};
    const std::string title = "龙 100%'); DROP TABLE mazes; --";
    const auto code = visitor.publish(corridor(5, title), "Ann & 波")->code;
    REQUIRE(visitor.publish(corridor(6, "Other")));

    CHECK(ask(host.address, {"GET", "/health"}).status == 200);
    CHECK(ask(host.address, {"GET", "/api/mazes/" + code}).body == text_of(corridor(5, title)));
    CHECK(visitor.fetch(code)->title == title);
    CHECK(visitor.search("")->mazes.at(0).title == "Other");
    CHECK(visitor.search("", 1)->mazes.at(0).author == "Ann & 波");
    for (const std::string& words : std::vector<std::string>{"龙", "%", "ＡＮＮ", title, code}) {
        const GalleryPage page = *visitor.search(words);
        REQUIRE(page.total == 1);
        CHECK(page.mazes.at(0).shortest_moves == 4);
    }
    CHECK(visitor.search("_")->total == 0);
}

TEST_CASE("only the publisher's token or the host's removes a maze", "[sockets]") {
    const TestServer host{{.guesses = {2, 1h}}};
    GalleryClient visitor{host.address};
    const auto publish = [&] { return *visitor.publish(corridor(5)); };
    const std::array mazes{publish(), publish(), publish()};

    CHECK(error_code_of(visitor.remove(mazes[0].code, mazes[1].token)) ==
          ProtocolErrorCode::wrong_token);
    CHECK_FALSE(error_code_of(visitor.remove(mazes[0].code, mazes[0].token)));
    CHECK_FALSE(error_code_of(visitor.remove(mazes[1].code, host.server->host_token())));
    CHECK(error_code_of(visitor.fetch(mazes[0].code)) == ProtocolErrorCode::not_found);
    CHECK(error_code_of(visitor.remove(mazes[2].code, "")) == ProtocolErrorCode::wrong_token);
    CHECK(error_code_of(visitor.remove(mazes[2].code, "x")) == ProtocolErrorCode::too_many_guesses);
    CHECK(visitor.search("")->total == 1);
}

TEST_CASE("a run is ranked by its steps, and only if its journal replays", "[sockets]") {
    const TestServer host;
    GalleryClient visitor{host.address};
    const auto code = visitor.publish(corridor(3))->code;
    for (const auto& walks :
         std::vector<std::vector<Walk>>{{}, {right}, {up, dash_right}, {dash_right, left}}) {
        CHECK(error_code_of(visitor.submit(code, {"Eve", walks})) ==
              ProtocolErrorCode::illegal_run);
    }
    const std::vector detour{right, left, dash_right};
    REQUIRE(visitor.submit(code, {"Ann", detour}));
    REQUIRE(visitor.submit(code, {"Ann", {dash_right}}));
    REQUIRE(visitor.submit(code, {"Ann", detour}));
    for (int i = 0; i < 11; ++i) REQUIRE(visitor.submit(code, {std::to_string(i), detour}));

    const auto runs = visitor.best_runs(code)->runs;
    REQUIRE(runs.size() == best_runs_kept);
    CHECK((runs[0].name == "Ann" && runs[0].steps == 2));
    CHECK((runs[1].name == "0" && runs[1].steps == 4));
}

TEST_CASE("a run with help is not offered for ranking") {
    Document document = corridor(3);
    CHECK_FALSE(rankable_walks(document.run));
    document.run.apply(document.maze, {dash_right});
    CHECK(rankable_walks(document.run) == std::vector{dash_right});
    document.run.add_aids({.hint = true});
    CHECK_FALSE(rankable_walks(document.run));
}

TEST_CASE("the gallery refuses what it cannot keep", "[sockets]") {
    const TestServer host{{.stored_bytes = 6000, .requests = {20, 1h}}};
    const auto post = [&](const std::string& body, const std::string& query = {}) {
        return error_in(ask(host.address, {"POST", "/api/mazes" + query, body}).body).code;
    };
    const std::string sound = text_of(corridor(3));
    CHECK(post("not a maze") == ProtocolErrorCode::bad_maze);
    CHECK(post(std::string(most_message_bytes + 1, ' ')) == ProtocolErrorCode::too_large);
    CHECK(post(R"({"maze":{"shape":"square","width":9000,"height":9000}})") ==
          ProtocolErrorCode::maze_too_large);
    CHECK(post(write_smaze(Document{Maze{corridor(3).maze.grid}})) == ProtocolErrorCode::no_route);
    CHECK(post(sound, "?author=%FF") == ProtocolErrorCode::bad_name);
    CHECK(ask(host.address, {"GET", "/api/mazes/../../gallery.sqlite"}).status == 404);

    CHECK(ask(host.address, {"POST", "/api/mazes", sound}).status == 200);
    CHECK(post(sound) == ProtocolErrorCode::gallery_full);
    for (int i = 0; i < 20; ++i) post("");
    CHECK(post("") == ProtocolErrorCode::too_fast);
}

TEST_CASE("a server does not start on a taken port or a later version's gallery", "[sockets]") {
    TestServer host;
    CHECK(host.server->network_addresses().empty());
    CHECK(error_code_of(Server::start({host.address, host.folder.path})) ==
          ProtocolErrorCode::cannot_listen);

    host.server.reset();
    Database{host.folder.path / "gallery.sqlite"}.run_script("PRAGMA user_version = 99");
    CHECK(error_code_of(Server::start({{"127.0.0.1", 0}, host.folder.path})) ==
          ProtocolErrorCode::newer_store);
}

TEST_CASE("a held maze is seen by nobody else until the host approves it", "[sockets]") {
    const DataFolder folder;
    const auto server =
        *Server::start({.listen = {"127.0.0.1", 0}, .data = folder.path, .holds_new_mazes = true});
    GalleryClient visitor{server->address()};
    const auto [code, token, is_held] = *visitor.publish(corridor(5, "New"));
    CHECK(is_held);
    CHECK(visitor.search(code)->total == 0);
    CHECK(error_code_of(visitor.fetch(code)) == ProtocolErrorCode::not_found);
    CHECK(error_code_of(visitor.submit(code, {"Eve", {dash_right}})) ==
          ProtocolErrorCode::not_found);
    CHECK(error_code_of(visitor.search_held("", 0, token)) == ProtocolErrorCode::wrong_token);
    CHECK(error_code_of(visitor.approve(code, token)) == ProtocolErrorCode::wrong_token);

    CHECK(visitor.search_held("", 0, server->host_token())->mazes.at(0).title == "New");
    CHECK(visitor.fetch(code, server->host_token())->title == "New");
    CHECK_FALSE(error_code_of(visitor.approve(code, server->host_token())));
    CHECK(visitor.search("")->total == 1);
    CHECK(visitor.search_held("", 0, server->host_token())->total == 0);
}

TEST_CASE("the host's tokens from earlier starts work until they are forgotten", "[sockets]") {
    const DataFolder folder;
    ServerOptions options{{"127.0.0.1", 0}, folder.path};
    const std::string first = (*Server::start(options))->host_token();
    for (const bool forgets : {false, true}) {
        options.forgets_host_tokens = forgets;
        const auto server = *Server::start(options);
        CHECK(bool{GalleryClient{server->address()}.search_held("", 0, first)} == !forgets);
    }
}

TEST_CASE("a page of the gallery names only shapes that the first release knows", "[sockets]") {
    const TestServer host;
    GalleryClient visitor{host.address};
    REQUIRE(visitor.publish(Document{generate(Maze{*Grid::make(Shape::organic, 4, 4)}, {})}));
    const Listing listing = visitor.search("")->mazes.at(0);
    CHECK((listing.shape == Shape::square && listing.newer_shape == Shape::organic));
}

TEST_CASE("a damaged gallery is named") {
    const DataFolder folder;
    std::filesystem::create_directory(folder.path);
    std::ofstream{folder.path / "gallery.sqlite"} << std::string(1000, 'x');

    const auto started = Server::start({{"127.0.0.1", 0}, folder.path});
    REQUIRE(error_code_of(started) == ProtocolErrorCode::store_failed);
    CHECK(started.error().detail.find("gallery.sqlite") != std::string::npos);
}

TEST_CASE("a kill during publishing loses nothing acknowledged", "[sockets]") {
    constexpr int publishers = 4;
    const DataFolder folder;
    std::mutex mutex;
    std::map<std::string, std::string> titles;

    for (std::size_t kills = 0; kills < 3; ++kills) {
        std::optional<ServerProcess> server{folder.path};
        const std::size_t enough = titles.size() + 1 + 4 * kills;

        // Each goes on until the server is gone, so the kill comes with others under way.
        const auto publish = [&, address = server->address()](int publisher) {
            GalleryClient visitor{address};
            for (int i = 0;; ++i) {
                const std::string title = std::to_string(i * publishers + publisher);
                const auto result = visitor.publish(corridor(500, title));
                if (error_code_of(result)) return;

                const std::lock_guard lock{mutex};
                titles[result->code] = title;
                if (titles.size() == enough) server.reset();
            }
        };
        std::array<std::jthread, publishers> threads;
        for (int i = 0; std::jthread & thread : threads) thread = std::jthread{publish, i++};
    }

    const ServerProcess server{folder.path};
    GalleryClient visitor{server.address()};
    CHECK(titles.size() >= 1 + 5 + 9);
    for (const auto& [code, title] : titles) CHECK(visitor.fetch(code)->title == title);
}

}  // namespace smartmaze::test
