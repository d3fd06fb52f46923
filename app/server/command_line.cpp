#include "app/server/command_line.hpp"

#include <CLI/CLI.hpp>
#include <iostream>

#include "app/hosting/server.hpp"
#include "model/share/code_alphabet.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::online {
namespace {

enum Status { done, refused, wrong_usage };

void add_language(CLI::App& app, Language& language, const std::string& help) {
    const auto take = [&language](const std::string& name) {
        language = named<Language>(name, language_names).value_or(language);
    };
    app.add_option_function<std::string>("--lang", take, help)
        ->check(
            CLI::IsMember(std::vector<std::string>(language_names.begin(), language_names.end())));
}

void add_options(CLI::App& app, ServerOptions& options) {
    const auto add = [&](const std::string& flag, const std::string& type, const std::string& help,
                         const std::function<void(const std::string&)>& take) {
        return app.add_option_function<std::string>(flag, take, help)->type_name(type);
    };

    app.set_version_flag("--version", SMARTMAZE_VERSION);
    add("--listen", "ADDRESS:PORT",
        tr("127.0.0.1:8750, the default, is for this computer alone, and 0.0.0.0:8750 for the "
           "local network. Neither is encrypted"),
        [&](const std::string& text) {
            const auto address = parse_address(text);
            if (!address || address->is_secure)
                throw CLI::ValidationError{"--listen", tr("Write it as 127.0.0.1:8750.")};
            options.listen = *address;
        });
    add("--data", "FOLDER", tr("Where the gallery is kept"), [&](const std::string& text) {
        options.data = std::u8string{text.begin(), text.end()};
    })->required();
    add("--room-prefix", "CHARACTER",
        tr("Every room's code begins with this, by which a proxy finds the server"),
        [&](const std::string& text) {
            if (text.size() != 1 || code_alphabet.find(text) == code_alphabet.npos)
                throw CLI::ValidationError{
                    "--room-prefix", tr("Write one of these characters: {0}.", code_alphabet)};
            options.room_prefix = text.front();
        });
    app.add_option("--trusted-proxy", options.trusted_proxies,
                   tr("A proxy whose X-Forwarded-For is believed"))
        ->type_name("ADDRESS")
        ->check([](const std::string& text) {
            return is_numeric_address(text) ? "" : tr("Write it in numbers, as 127.0.0.1.");
        });
    app.add_option_function<std::size_t>(
           "--memory",
           [&](std::size_t megabytes) { options.limits.memory_bytes = megabytes << 20; },
           tr("The megabytes for mazes, runs and messages; 256 by default"))
        ->check(CLI::Range(16, 1 << 20));
    app.add_option("--connections-per-address", options.limits.connections_from_an_address,
                   tr("100 by default. A whole school may come from one address"))
        ->check(CLI::Range(1, 2000));
    app.add_flag("--hold-new-mazes", options.holds_new_mazes,
                 tr("Show a published maze only once the host has approved it"));
    app.add_flag("--forget-host-tokens", options.forgets_host_tokens,
                 tr("Make the host's tokens from earlier starts stop working"));
}

}  // namespace

int serve(std::vector<std::string> arguments, bool is_at_terminal,
          const std::function<void()>& wait) try {
    std::ranges::reverse(arguments);  // as CLI11 takes them
    // A script that reads the addresses gets English, whatever the system's language.
    Language language = is_at_terminal ? Language::system : Language::en;
    ServerOptions options;
    CLI::App app{"", "smartmaze-server"};
    try {
        // The language comes first, since the help is written in it.
        CLI::App early;
        add_language(*early.allow_extras(), language, "");
        early.set_help_flag();
        early.parse(std::vector{arguments});
        use_language(language);

        app.description(tr("Hosts SmartMaze's races, chases and gallery until Ctrl+C."));
        add_options(app, options);
        add_language(app, language, tr("The language of the answers"));
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? done : wrong_usage;
    }

    // It is worded beforehand, since memory may have run out by then.
    options.on_error = [words = tr("A request failed, and the server goes on.")](const char* what) {
        std::fprintf(stderr, "%s %s\n", words.c_str(), what);
    };
    const auto started = Server::start(options);
    if (!started) {
        std::cerr << explain(started.error()) << '\n';
        return refused;
    }

    const Server& server = **started;
    std::cout << tr("On this computer: {0}", to_text(server.address())) << '\n';
    for (const Address& address : server.network_addresses())
        std::cout << tr("On the network: {0}", to_text(address)) << '\n';
    std::cout << tr("The host's token: {0}", server.host_token()) << std::endl;
    wait();
    return done;
} catch (const std::exception& thrown) {
    std::cerr << tr("Cannot start: {0}", thrown.what()) << '\n';
    return refused;
}

}  // namespace smartmaze::online
