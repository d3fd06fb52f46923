#pragma once

#include <cstdint>
#include <vector>

/// The operating system's services that the server needs. Each platform has its own file.
namespace smartmaze::online {

/// From the system's source for secrets, which std::random_device need not be.
std::uint64_t secure_random();

/// The IPv4 addresses of this computer on the networks that are up, but for loopback.
std::vector<std::uint32_t> own_addresses();

/// The socket option that lets a server restart at once, and lets no other take its port.
extern const int own_port_option;

}  // namespace smartmaze::online
