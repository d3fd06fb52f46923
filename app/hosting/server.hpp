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
};

/// Rooms and a gallery, served on threads of their own for as long as this lives.
class Server {
public:
    static ProtocolResult<std::unique_ptr<Server>> start(const ServerOptions& options);
    ~Server();

    /// Where a player on this computer finds it.
    Address address() const;

    /// Where players on other computers do, the likeliest first. Nothing is sent to find out.
    std::vector<Address> network_addresses() const;

    /// The secret that lets the host remove any maze from the gallery. It is stored there.
    const std::string& host_token() const;

private:
    struct Parts;
    explicit Server(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace smartmaze::online
