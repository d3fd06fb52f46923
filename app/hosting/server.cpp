#include "app/hosting/server.hpp"

#include <thread>

#include "app/hosting/listener.hpp"

namespace smartmaze::online {

struct Server::Parts {
    Parts(const ServerOptions& options, GalleryStore store)
        : routes{std::move(store), options.limits}, listener{options, routes} {}

    GalleryRoutes routes;
    Listener listener;
    Tcp::endpoint endpoint = listener.endpoint();
    std::jthread thread{[this] { listener.run(); }};
};

ProtocolResult<std::unique_ptr<Server>> Server::start(const ServerOptions& options) {
    auto store = GalleryStore::open(options.data, options.limits.stored_bytes);
    if (!store) return store.error();
    try {
        auto parts = std::make_unique<Parts>(options, *std::move(store));
        return std::unique_ptr<Server>{new Server{std::move(parts)}};
    } catch (const boost::system::system_error&) {
        return ProtocolError{ProtocolErrorCode::cannot_listen, 0, to_text(options.listen)};
    }
}

Server::Server(std::unique_ptr<Parts> parts) : parts_{std::move(parts)} {}

Server::~Server() {
    parts_->listener.stop();
}

Address Server::address() const {
    const auto own = parts_->endpoint.address();
    const std::string loopback = own.is_v6() ? "::1" : "127.0.0.1";
    return {own.is_unspecified() ? loopback : own.to_string(), parts_->endpoint.port()};
}

std::vector<Address> Server::network_addresses() const {
    const auto own = parts_->endpoint.address();
    if (own.is_loopback()) return {};
    if (!own.is_unspecified()) return {address()};

    std::vector<Address> addresses;
    for (const std::uint32_t number : own_addresses())
        addresses.push_back({asio::ip::address_v4{number}.to_string(), parts_->endpoint.port()});
    return addresses;
}

const std::string& Server::host_token() const {
    return parts_->routes.host_token();
}

}  // namespace smartmaze::online
