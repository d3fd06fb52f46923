// These need with_nginx.sh around them.

#include <catch2/catch_test_macros.hpp>

#include "tests/online/fixtures.hpp"
#include "tests/online/proxy.hpp"
#include "tests/online/server_process.hpp"

namespace smartmaze::test {
namespace {

struct RaceOfTwo {
    explicit RaceOfTwo(const Address& address) : host{address, request::Create{"Ann"}} {
        host.hear(Kind::entered);
        guest.emplace(address, request::Join{host.room().code, "Bo"});
        host.hear(Kind::joined);
        // Large enough for many records of TLS.
        host.client.send(request::Start{text_of(serpentine(199))});
        guest->hear(Kind::go);
        host.hear(Kind::go);
    }

    TestPlayer host;
    std::optional<TestPlayer> guest;
};

}  // namespace

TEST_CASE("rooms are routed by their codes, and outlive another server", "[.proxy]") {
    const Proxy proxy = Proxy::find().value();
    const std::array<DataFolder, 2> folders;
    const ServerProcess server_a{
        folders[0].path, proxy.server_ports[0], {"--room-prefix=A", "--trusted-proxy=127.0.0.1"}};
    std::optional<ServerProcess> server_b;
    server_b.emplace(folders[1].path, proxy.server_ports[1],
                     std::vector<std::string>{"--room-prefix=B"});

    std::array races{RaceOfTwo{proxy.address}, RaceOfTwo{proxy.address}};
    const bool is_a_first = races[0].host.room().code.starts_with('A');
    RaceOfTwo& on_a = races.at(is_a_first ? 0 : 1);
    RaceOfTwo& on_b = races.at(is_a_first ? 1 : 0);
    REQUIRE(on_a.host.room().code.starts_with('A'));
    REQUIRE(on_b.host.room().code.starts_with('B'));
    on_b.host.client.walk(right);
    CHECK(on_b.guest.value().hear(Kind::moved).player.cell == 1);

    server_b.reset();
    on_b.host.hear(Kind::dropped);
    on_a.guest.value().client.walk(Walk{Direction::right, Stride::drift});
    CHECK(on_a.host.hear(Kind::arrived).player.name == "Bo");
    TestPlayer newcomer{proxy.address, request::Create{"Cy"}};
    newcomer.hear(Kind::entered);
    CHECK(newcomer.room().code.starts_with('A'));

    GalleryClient gallery{proxy.address};
    CHECK(gallery.fetch(gallery.publish(serpentine(199))->code)->maze == serpentine(199).maze);

    server_b.emplace(folders[1].path, proxy.server_ports[1],
                     std::vector<std::string>{"--room-prefix=B"});
    CHECK(on_b.host.hear(Kind::disconnected).error.code == ProtocolErrorCode::server_restarted);
}

TEST_CASE("a wrong certificate is refused by name", "[.proxy]") {
    using enum ProtocolErrorCode;
    const Proxy proxy = Proxy::find().value();
    const Address by_number{"127.0.0.1", proxy.address.port, true};
    for (const auto& [address, code] : {std::pair{proxy.with_wrong_name, wrong_certificate},
                                        {by_number, wrong_certificate},
                                        {proxy.with_unknown_authority, untrusted_certificate},
                                        {proxy.with_expired_certificate, expired_certificate}}) {
        const ProtocolError error =
            TestPlayer{address, request::Create{"Ann"}}.hear(Kind::disconnected).error;
        CHECK(error.code == code);
        CHECK(error.detail == address.host);
        CHECK(error_code_of(GalleryClient{address}.search("")) == code);
    }
}

}  // namespace smartmaze::test
