#include "app/hosting/server.hpp"

#include <thread>

#include "app/hosting/listener.hpp"

namespace smartmaze::online {

struct Server::Parts {
    Parts(const ServerOptions& server_options, GalleryStore store)
        : routes{std::move(store), server_options.limits},
          exchange{server_options.listen, server_options.limits, routes} {}

    GalleryRoutes routes;
    Listener exchange;
    Tcp::endpoint endpoint = exchange.endpoint();
    std::jthread thread{[this] { exchange.run(); }};
};

ProtocolResult<std::unique_ptr<Server>> Server::start(const ServerOptions& server_options) {
    auto store = GalleryStore::open(server_options.data, server_options.limits.stored_bytes);
    if (!store) return store.error();
    try {
        auto parts = std::make_unique<Parts>(server_options, *std::move(store));
        return std::unique_ptr<Server>{new Server{std::move(parts)}};
    } catch (const boost::system::system_error&) {
        return ProtocolError{ProtocolErrorCode::cannot_listen, 0, to_text(server_options.listen)};
    }
}

Server::Server(std::unique_ptr<Parts> parts) : parts_{std::move(parts)} {}

Server::~Server() {
    parts_->exchange.stop();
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
    for (const std::uint32_t number : own_addresses()) {
        addresses.push_back({asio::ip::address_v4{number}.to_string(), parts_->endpoint.port()});
    }
    return addresses;
}

const std::string& Server::host_token() const {
    return parts_->routes.host_token();
}

}  // namespace smartmaze::online
