#pragma once

#include "model/online/http.hpp"
#include "model/online/protocol_error.hpp"

namespace smartmaze::online {

/// A room that a game on the local network is hosting.
struct NearbyGame {
    Address address;  ///< An answer has only the port. The host is where it came from.
    std::string code;
    std::string host_name;
    std::size_t players = 0;

    friend bool operator==(const NearbyGame&, const NearbyGame&) = default;
};

/// The datagram that asks for games. It is longer than any answer, so that nobody can use a host
/// to multiply a flood.
const std::string& discovery_query();

std::string write_discovery_answer(const NearbyGame& game);
ProtocolResult<NearbyGame> read_discovery_answer(std::string_view text, const std::string& sender);

}  // namespace smartmaze::online
