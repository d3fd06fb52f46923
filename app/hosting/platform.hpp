#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

/// The operating system's services that the server needs. Each platform has its own file.
namespace smartmaze::online {

/// From the system's source for secrets, which std::random_device need not be.
std::uint64_t secure_random();

std::array<unsigned char, 32> sha256(std::string_view bytes);

/// An IPv4 network that this computer is on.
struct LocalNetwork {
    std::uint32_t own_address;
    std::uint32_t mask;

    bool contains(std::uint32_t address) const { return ((address ^ own_address) & mask) == 0; }
    std::uint32_t broadcast_address() const { return own_address | ~mask; }
};

/// Those that are up, but for loopback, the likeliest first.
std::vector<LocalNetwork> local_networks();

/// The socket option that lets a server restart at once, and lets no other take its port.
extern const int own_port_option;

}  // namespace smartmaze::online
