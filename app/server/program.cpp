#include "app/server/program.hpp"

#include <iostream>

#include "app/server/server.hpp"

namespace smartmaze::online {
namespace {

enum Status { done, refused, wrong_usage };

constexpr std::string_view usage =
    R"(Usage: smartmaze-server [--listen ADDRESS:PORT] --data FOLDER

Hosts SmartMaze's races, chases and gallery until Ctrl+C.

  --listen   127.0.0.1:8750 by default, which is for this computer alone.
             0.0.0.0:8750 is for the local network. Traffic is not encrypted.
  --data     Where the gallery is kept.
)";

std::optional<Hosting> parse(const std::vector<std::filesystem::path>& arguments) {
    if (arguments.size() % 2 != 0) return std::nullopt;

    Hosting hosting;
    for (std::size_t i = 0; i < arguments.size(); i += 2) {
        const std::filesystem::path& value = arguments[i + 1];
        const auto address = parse_address(value.string());
        if (arguments[i] == "--listen" && address) {
            hosting.listen = *address;
        } else if (arguments[i] == "--data") {
            hosting.data = value;
        } else {
            return std::nullopt;
        }
    }
    return hosting.data.empty() ? std::nullopt : std::optional{hosting};
}

std::string why_not_started(const Refusal& refusal) {
    if (refusal.reason == Reason::cannot_listen) {
        return "Cannot listen on " + refusal.detail + ". It is in use, or not this computer's.";
    }
    if (refusal.reason == Reason::newer_store) return "The gallery is from a later version.";
    return "Cannot open the gallery: " + refusal.detail + '.';
}

}  // namespace

int serve(const std::vector<std::filesystem::path>& arguments, const std::function<void()>& wait) {
    if (arguments.size() == 1 && (arguments[0] == "--help" || arguments[0] == "--version")) {
        std::cout << (arguments[0] == "--help" ? usage : SMARTMAZE_VERSION "\n");
        return done;
    }
    const auto hosting = parse(arguments);
    if (!hosting) {
        std::cerr << usage;
        return wrong_usage;
    }
    const auto started = Server::start(*hosting);
    if (const auto* const refusal = std::get_if<Refusal>(&started)) {
        std::cerr << why_not_started(*refusal) << '\n';
        return refused;
    }

    const Server& server = *std::get<std::unique_ptr<Server>>(started);
    std::cout << "On this computer: " << to_text(server.address()) << '\n';
    for (const Address& address : server.network_addresses()) {
        std::cout << "On the network: " << to_text(address) << '\n';
    }
    std::cout << "The host's token: " << server.host_token() << std::endl;
    wait();
    return done;
}

}  // namespace smartmaze::online
