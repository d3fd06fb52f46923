#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <unistd.h>

#include <system_error>

#include "app/hosting/platform.hpp"

namespace smartmaze::online {

const int own_port_option = SO_REUSEADDR;

std::uint64_t secure_random() {
    std::uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) != 0) throw std::system_error{errno, std::system_category()};
    return bits;
}

std::vector<std::uint32_t> own_addresses() {
    ifaddrs* list = nullptr;
    if (getifaddrs(&list) != 0) return {};

    std::vector<std::uint32_t> addresses;
    for (const ifaddrs* each = list; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        if ((each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) continue;
        addresses.push_back(ntohl(reinterpret_cast<sockaddr_in*>(each->ifa_addr)->sin_addr.s_addr));
    }
    freeifaddrs(list);
    return addresses;
}

}  // namespace smartmaze::online
