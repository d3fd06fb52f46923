#include "app/server/command_line.hpp"

#include <iostream>

#include <CLI/CLI.hpp>
#include <cstdio>
#include "app/hosting/server.hpp"

namespace smartmaze::online {
namespace {

enum Status { done, refused, wrong_usage };

void add_options(CLI::App& app, ServerOptions& options) {
    app.set_version_flag("--version", SMARTMAZE_VERSION);
    app.add_option_function<std::string>(
           "--listen",
           [&](const std::string& text) {
               const auto address = parse_address(text);
               if (!address) throw CLI::ValidationError{"--listen", "Write it as 127.0.0.1:8750."};
               options.listen = *address;
           },
           "127.0.0.1:8750 by default, which is for this computer alone.\n"
           "0.0.0.0:8750 is for the local network. Traffic is not encrypted.")
        ->type_name("ADDRESS:PORT");
    app.add_option_function<std::string>(
           "--data",
           [&](const std::string& text) {
               options.data = std::u8string{text.begin(), text.end()};
           },
           "Where the gallery is kept.")
        ->type_name("FOLDER")
        ->required();
}

std::string start_error_text(const ProtocolError& error) {
    if (error.code == ProtocolErrorCode::cannot_listen)
        return "Cannot listen on " + error.detail + ". It is in use, or not this computer's.";
    if (error.code == ProtocolErrorCode::newer_store) return "The gallery is from a later version.";
    return "Cannot open the gallery: " + error.detail + '.';
}

}  // namespace

int serve(std::vector<std::string> arguments, const std::function<void()>& wait) try {
    ServerOptions options;
    CLI::App app{"Hosts SmartMaze's races, chases and gallery until Ctrl+C.", "smartmaze-server"};
    add_options(app, options);
    try {
        std::ranges::reverse(arguments);  // as CLI11 wants them
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? done : wrong_usage;
    }

    options.on_error = [](const char* what) {
        std::fprintf(stderr, "A request failed, and the server goes on: %s\n", what);
    };
    const auto started = Server::start(options);
    if (!started) {
        std::cerr << start_error_text(started.error()) << '\n';
        return refused;
    }

    const Server& server = **started;
    std::cout << "On this computer: " << to_text(server.address()) << '\n';
    for (const Address& address : server.network_addresses())
        std::cout << "On the network: " << to_text(address) << '\n';
    std::cout << "The host's token: " << server.host_token() << std::endl;
    wait();
    return done;
} catch (const std::exception& thrown) {
    std::cerr << "Cannot start: " << thrown.what() << '\n';
    return refused;
}

}  // namespace smartmaze::online
