#pragma once

#include <array>
#include "model/online/http.hpp"

namespace smartmaze::test {

/// The nginx that with_nginx.sh has started, from the variables that it sets.
struct Proxy {
    /// Nothing outside that script. It makes this process trust the script's authority.
    static std::optional<Proxy> find();

    online::Address address;
    std::array<std::uint16_t, 2> server_ports;  ///< For the prefixes A and B.
    online::Address with_wrong_name;
    online::Address with_unknown_authority;
    online::Address with_expired_certificate;
};

/// From a file without an extension, which is there as .pem and as .der. Each platform has its own
/// file.
void trust_authority(const std::string& file);

}  // namespace smartmaze::test
