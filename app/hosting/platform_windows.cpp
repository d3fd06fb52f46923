#include <winsock2.h>
// These headers need winsock2.h first.
#include <bcrypt.h>
#include <iphlpapi.h>

#include <stdexcept>

#include "app/hosting/platform.hpp"

namespace smartmaze::online {

const int own_port_option = SO_EXCLUSIVEADDRUSE;

std::uint64_t secure_random() {
    std::uint64_t bits = 0;
    const auto status = BCryptGenRandom(nullptr, reinterpret_cast<PUCHAR>(&bits), sizeof bits,
                                        BCRYPT_USE_SYSTEM_PREFERRED_RNG);
    if (status != 0) throw std::runtime_error{"BCryptGenRandom failed"};
    return bits;
}

std::vector<std::uint32_t> own_addresses() {
    constexpr ULONG flags = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_DNS_SERVER;
    ULONG size = 0;
    GetAdaptersAddresses(AF_INET, flags, nullptr, nullptr, &size);
    std::vector<IP_ADAPTER_ADDRESSES> room(size / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    if (GetAdaptersAddresses(AF_INET, flags, nullptr, room.data(), &size) != NO_ERROR) return {};

    std::vector<std::uint32_t> addresses;
    for (const auto* adapter = room.data(); adapter != nullptr; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
            continue;

        // The adapters of virtual machines have no gateway, and nobody else can reach them.
        const bool is_likely = adapter->FirstGatewayAddress != nullptr;
        for (auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
            const auto* const address = reinterpret_cast<sockaddr_in*>(each->Address.lpSockaddr);
            addresses.insert(is_likely ? addresses.begin() : addresses.end(),
                             ntohl(address->sin_addr.s_addr));
        }
    }
    return addresses;
}

}  // namespace smartmaze::online
