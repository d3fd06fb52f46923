#include "model/online/http.hpp"

#include "model/text_utils.hpp"

namespace smartmaze::online {

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        const bool is_escape = text.size() >= 3 && text[0] == '%';
        const auto byte = is_escape ? parse_number<unsigned>(text.substr(1, 2), 16) : std::nullopt;
        const char plain = text[0] == '+' ? ' ' : text[0];
        decoded += byte ? static_cast<char>(*byte) : plain;
        text.remove_prefix(byte ? 3 : 1);
    }
    return decoded;
}

std::optional<Address> parse_address(std::string_view text) {
    std::string host = normalize_input(text);
    // A Chinese keyboard types this for a dot.
    constexpr std::string_view full_stop = "。";
    for (auto at = host.find(full_stop); at != std::string::npos; at = host.find(full_stop))
        host.replace(at, full_stop.size(), 1, '.');
    std::erase(host, ' ');
    const bool is_secure = host.starts_with("https://") || host.starts_with("wss://");
    if (is_secure || host.starts_with("http://") || host.starts_with("ws://"))
        host.erase(0, host.find('/') + 2);
    if (host.ends_with('/') || host.ends_with("/play")) host.resize(host.rfind('/'));

    std::optional<std::uint16_t> port = is_secure ? secure_port : usual_port;
    if (const auto colon = host.rfind(':'); colon != std::string::npos && !host.ends_with(']')) {
        port = parse_number<std::uint16_t>(std::string_view{host}.substr(colon + 1));
        host.resize(colon);
    }
    const bool is_v6 = host.starts_with('[') && host.ends_with(']');
    if (is_v6) host = host.substr(1, host.size() - 2);

    const char* const allowed =
        is_v6 ? "0123456789abcdef:." : "0123456789abcdefghijklmnopqrstuvwxyz.-_";
    if (!port || host.empty() || host.find_first_not_of(allowed) != std::string::npos)
        return std::nullopt;
    return Address{host, *port, is_secure};
}

std::string to_text(const Address& address) {
    return (address.is_secure ? "https://" : "") + authority_of(address);
}

std::string authority_of(const Address& address) {
    const bool is_v6 = address.host.find(':') != std::string::npos;
    const bool needs_port = !address.is_secure || address.port != secure_port;
    return (is_v6 ? '[' + address.host + ']' : address.host) +
           (needs_port ? ':' + std::to_string(address.port) : "");
}

std::string percent_encoded(std::string_view text) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string encoded;
    for (const char c : text) {
        const std::size_t byte = static_cast<unsigned char>(c);
        encoded += {'%', digits[byte / 16], digits[byte % 16]};
    }
    return encoded;
}

std::string parameter_of(std::string_view target, std::string_view name) {
    const auto mark = target.find('?');
    if (mark == std::string_view::npos) return {};

    for (const std::string_view pair : split(target.substr(mark + 1), "&")) {
        if (pair.starts_with(std::string{name} + '='))
            return percent_decoded(pair.substr(name.size() + 1));
    }
    return {};
}

}  // namespace smartmaze::online
