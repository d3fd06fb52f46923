#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <unistd.h>

#include <system_error>

#include <openssl/sha.h>
#include "app/hosting/platform.hpp"

namespace smartmaze::online {

const int own_port_option = SO_REUSEADDR;

std::uint64_t secure_random() {
    std::uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) != 0) throw std::system_error{errno, std::system_category()};
    return bits;
}

std::array<unsigned char, 32> sha256(std::string_view bytes) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    if (SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data()) ==
        nullptr)
        throw std::runtime_error{"SHA256 failed"};
    return digest;
}

std::vector<LocalNetwork> local_networks() {
    ifaddrs* list = nullptr;
    if (getifaddrs(&list) != 0) return {};

    const auto number = [](sockaddr* address) {
        return ntohl(reinterpret_cast<sockaddr_in*>(address)->sin_addr.s_addr);
    };
    std::vector<LocalNetwork> networks;
    for (const ifaddrs* each = list; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        if ((each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) continue;
        networks.push_back({number(each->ifa_addr), number(each->ifa_netmask)});
    }
    freeifaddrs(list);
    return networks;
}

}  // namespace smartmaze::online
