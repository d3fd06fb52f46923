#include "app/hosting/server.hpp"

#include <thread>

#include "app/hosting/listener.hpp"

namespace smartmaze::online {

bool is_numeric_address(const std::string& text) {
    SocketError error;
    asio::ip::make_address(text, error);
    return !error;
}

std::vector<Address> broadcast_addresses() {
    std::vector<Address> addresses;
    for (const LocalNetwork network : local_networks())
        addresses.push_back({asio::ip::address_v4{network.broadcast_address()}.to_string()});
    return addresses;
}

struct Server::Parts {
    Parts(const ServerOptions& options, GalleryStore store)
        : routes{std::move(store), options.limits, options.holds_new_mazes}, listener{options,
                                                                                      routes} {
        // Only now that it listens, or a start that fails would revoke the token of one that runs.
        if (options.forgets_host_tokens) routes.forget_earlier_host_tokens();
        thread = std::jthread{[this] { listener.run(); }};
    }

    GalleryRoutes routes;
    Listener listener;
    Tcp::endpoint endpoint = listener.endpoint();
    std::jthread thread;
};

ProtocolResult<std::unique_ptr<Server>> Server::start(const ServerOptions& options) {
    auto store = GalleryStore::open(options.data, options.limits.stored_bytes);
    if (!store) return store.error();
    try {
        auto parts = std::make_unique<Parts>(options, *std::move(store));
        return std::unique_ptr<Server>{new Server{std::move(parts)}};
    } catch (const boost::system::system_error&) {
        return ProtocolError{ProtocolErrorCode::cannot_listen, 0, to_text(options.listen)};
    } catch (const DatabaseError& error) {
        return ProtocolError{ProtocolErrorCode::store_failed, 0, error.what()};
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
    for (const LocalNetwork network : local_networks())
        addresses.push_back(
            {asio::ip::address_v4{network.own_address}.to_string(), parts_->endpoint.port()});
    return addresses;
}

bool Server::announce(const std::string& room_code, std::uint16_t port) {
    return parts_->listener.announce(room_code, port);
}

const std::string& Server::host_token() const {
    return parts_->routes.host_token();
}

}  // namespace smartmaze::online
