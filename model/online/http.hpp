#pragma once

#include <cstdint>
#include <optional>
#include <string>

/// As much of HTTP as the gallery needs, with no sockets in it.
namespace smartmaze::online {

constexpr std::uint16_t usual_port = 8750;
constexpr std::uint16_t secure_port = 443;

struct Address {
    std::string host = "127.0.0.1";
    std::uint16_t port = usual_port;
    bool is_secure = false;  ///< It is reached by TLS, and never without.

    friend bool operator==(const Address&, const Address&) = default;
};

/// Reads "host", "host:port" or "[::1]:port" as a player types it. After "https://" or "wss://"
/// it is secure, and its usual port is 443.
std::optional<Address> parse_address(std::string_view text);
std::string to_text(const Address& address);
/// As a Host header has it.
std::string authority_of(const Address& address);

struct HttpRequest {
    std::string method;
    std::string target;
    std::string body{};
    std::string token{};  ///< Sent as "Authorization: Bearer TOKEN".
};

struct HttpReply {
    unsigned status = 0;
    std::string body{};
};

std::string percent_encoded(std::string_view text);
std::string percent_decoded(std::string_view text);

/// The decoded value of a parameter in a target's query. Empty if there is none.
std::string parameter_of(std::string_view target, std::string_view name);

}  // namespace smartmaze::online
