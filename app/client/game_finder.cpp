#include "app/client/game_finder.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>

namespace smartmaze::online {

namespace {

using Udp = boost::asio::ip::udp;

/// The answers come to the port that asked, which a firewall allows without a rule.
class GameSearch {
public:
    GameSearch() {
        socket_.set_option(Udp::socket::broadcast{true});
        receive();
    }

    void ask(const Address& address) {
        boost::system::error_code error;
        const Udp::endpoint to{boost::asio::ip::make_address_v4(address.host, error), address.port};
        if (!error) socket_.send_to(boost::asio::buffer(discovery_query()), to, 0, error);
    }

    void listen(std::chrono::milliseconds time) { io_.run_for(time); }

    std::vector<NearbyGame> games;

private:
    void receive() {
        constexpr std::size_t most_games = 50;
        socket_.async_receive_from(
            boost::asio::buffer(buffer_), sender_,
            [this](boost::system::error_code error, std::size_t size) {
                // Windows reports here that some address had nobody listening.
                const auto game = read_discovery_answer({buffer_.data(), error ? 0 : size},
                                                        sender_.address().to_string());
                if (game && games.size() < most_games &&
                    std::ranges::count(games, game->code, &NearbyGame::code) == 0)
                    games.push_back(*game);
                receive();
            });
    }

    boost::asio::io_context io_{1};
    Udp::socket socket_{io_, {Udp::v4(), 0}};
    std::array<char, 1024> buffer_{};
    Udp::endpoint sender_;
};

}  // namespace

std::vector<NearbyGame> find_games(std::span<const Address> addresses, const Progress& progress) {
    if (addresses.empty()) return {};

    // Wi-Fi loses broadcasts readily.
    GameSearch search;
    for (int tries = 0; tries < 3; ++tries) {
        for (const Address& address : addresses) search.ask(address);
        search.listen(std::chrono::milliseconds{150});
        progress.check();
    }
    std::ranges::sort(search.games, {}, &NearbyGame::host_name);
    return std::move(search.games);
}

}  // namespace smartmaze::online
