#pragma once

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include <map>
#include <memory>
#include "model/online/room_registry.hpp"

namespace smartmaze::online {

/// Counts open connections, in all and by where they come from.
class ConnectionCounter {
public:
    struct Slot {
        std::size_t count;           ///< With this one.
        std::shared_ptr<void> hold;  ///< It counts until this is destroyed.
    };

    /// Under the empty address, for the count of all.
    Slot take(const std::string& address = {}) {
        const auto release = [this, address](void* /*nothing*/) {
            if (--counts_[address] == 0) counts_.erase(address);
        };
        return {++counts_[address], {nullptr, release}};
    }

private:
    std::map<std::string, std::size_t> counts_;
};

/// An IPv4 address that came by an IPv6 socket is made itself again.
inline boost::asio::ip::address unmapped(const boost::asio::ip::address& address) {
    if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
    return boost::asio::ip::make_address_v4(boost::asio::ip::v4_mapped, address.to_v6());
}

/// What the limits by address count together. One home has a whole IPv6 network of 64 bits.
inline ClientAddress client_address_of(const boost::asio::ip::address& address) {
    if (address.is_v4() || address.is_loopback())
        return {address.to_string(), address.is_loopback()};
    return {boost::asio::ip::network_v6{address.to_v6(), 64}.network().to_string()};
}

/// From a proxy's X-Forwarded-For, of which only the last entry is the proxy's own word.
inline std::optional<ClientAddress> forwarded_address(std::string_view header) {
    boost::system::error_code error;
    const auto address = boost::asio::ip::make_address(
        std::string{header.substr(header.find_last_of(", ") + 1)}, error);
    if (error) return std::nullopt;
    return ClientAddress{client_address_of(unmapped(address)).address};
}

}  // namespace smartmaze::online
