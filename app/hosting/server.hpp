#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

#include "model/online/http.hpp"
#include "model/online/limits.hpp"
#include "model/online/protocol_error.hpp"

namespace smartmaze::online {

/// The host to listen on, to be reached from other computers as well as this one.
inline constexpr const char* every_network = "0.0.0.0";

struct ServerOptions {
    Address listen{};  ///< The host is a numeric address. With port 0, the system picks one.
    std::filesystem::path data{};  ///< The gallery's folder, which is made if it is missing.
    Limits limits{};
    /// Told of an exception that the server has survived. It is called on the server's threads.
    std::function<void(const char* what)> on_error{};
    /// Numeric addresses of proxies. Only their X-Forwarded-For is believed.
    std::vector<std::string> trusted_proxies{};
    std::optional<char> room_prefix{};  ///< The first character of every room's code.
    bool holds_new_mazes = false;
    bool forgets_host_tokens = false;
};

bool is_numeric_address(const std::string& text);

/// Where to look for games on each network that this computer is on.
std::vector<Address> broadcast_addresses();

/// Rooms and a gallery, served on threads of their own for as long as this lives.
class Server {
public:
    static ProtocolResult<std::unique_ptr<Server>> start(const ServerOptions& options);
    ~Server();

    /// Where a player on this computer finds it.
    Address address() const;

    /// Where players on other computers do, the likeliest first. Nothing is sent to find out.
    std::vector<Address> network_addresses() const;

    /// From now on it answers those on the local network who look for games, with this room. False
    /// if
    /// it cannot listen for them.
    bool announce(const std::string& room_code, std::uint16_t port = usual_port);

    /// The secret that lets the host remove and approve mazes in the gallery.
    const std::string& host_token() const;

private:
    struct Parts;
    explicit Server(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace smartmaze::online
