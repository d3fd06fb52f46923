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

std::array<unsigned char, 32> sha256(std::string_view bytes) {
    std::vector<UCHAR> input(bytes.begin(), bytes.end());
    std::array<unsigned char, 32> digest{};
    BCRYPT_ALG_HANDLE algorithm = nullptr;
    auto status = BCryptOpenAlgorithmProvider(&algorithm, BCRYPT_SHA256_ALGORITHM, nullptr, 0);
    if (status == 0) {
        status = BCryptHash(algorithm, nullptr, 0, input.data(), static_cast<ULONG>(input.size()),
                            digest.data(), digest.size());
        BCryptCloseAlgorithmProvider(algorithm, 0);
    }
    if (status != 0) throw std::runtime_error{"BCryptHash failed"};
    return digest;
}

std::vector<LocalNetwork> local_networks() {
    constexpr ULONG flags = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_DNS_SERVER;
    ULONG size = 0;
    GetAdaptersAddresses(AF_INET, flags, nullptr, nullptr, &size);
    std::vector<IP_ADAPTER_ADDRESSES> room(size / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    if (GetAdaptersAddresses(AF_INET, flags, nullptr, room.data(), &size) != NO_ERROR) return {};

    std::vector<LocalNetwork> networks;
    for (const auto* adapter = room.data(); adapter != nullptr; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
            continue;

        // The adapters of virtual machines have no gateway, and nobody else can reach them.
        const bool is_likely = adapter->FirstGatewayAddress != nullptr;
        for (auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
            const auto* const address = reinterpret_cast<sockaddr_in*>(each->Address.lpSockaddr);
            const auto mask = static_cast<std::uint32_t>(
                ~(0xFFFFFFFFULL >> std::min<int>(each->OnLinkPrefixLength, 32)));
            networks.insert(is_likely ? networks.begin() : networks.end(),
                            {ntohl(address->sin_addr.s_addr), mask});
        }
    }
    return networks;
}

}  // namespace smartmaze::online
