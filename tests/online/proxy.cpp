#include "tests/online/proxy.hpp"

#include <cstdlib>
#include <sstream>

namespace smartmaze::test {

std::optional<Proxy> Proxy::find() {
    const char* const authority = std::getenv("SMARTMAZE_TEST_AUTHORITY");
    const char* const ports = std::getenv("SMARTMAZE_TEST_PORTS");
    if (authority == nullptr || ports == nullptr) return std::nullopt;

    std::array<std::uint16_t, 6> port{};
    std::istringstream words{ports};
    for (std::uint16_t& each : port) words >> each;
    trust_authority(authority);
    const auto at = [&](std::size_t i) { return online::Address{"localhost", port.at(i), true}; };
    return Proxy{at(2), {port[0], port[1]}, at(3), at(4), at(5)};
}

}  // namespace smartmaze::test
