#include <catch2/catch_test_macros.hpp>

#include "tests/online/fixtures.hpp"

namespace smartmaze::test {

TEST_CASE("an address is read as a player types it") {
    CHECK(parse_address(" １９２。168.1.5：９０００ ") == Address{"192.168.1.5", 9000});
    CHECK(parse_address("http://Class-PC/") == Address{"class-pc", usual_port});
    CHECK(to_text(parse_address("[::1]:80").value()) == "[::1]:80");
    CHECK(parse_address("HTTPS://Maze.example.org/") == Address{"maze.example.org", 443, true});
    CHECK(to_text(parse_address("wss://maze.example.org/play").value()) ==
          "https://maze.example.org");
    CHECK(to_text(parse_address("wss://[::1]:8443").value()) == "https://[::1]:8443");
    for (const char* const bad :
         {"", ":80", "a:65536", "a:b", "a/b", "https://", "ftp://a", "a\r\nb"})
        CHECK_FALSE(parse_address(bad));
}

}  // namespace smartmaze::test
