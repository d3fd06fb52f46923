#pragma once

#include <boost/asio/ip/udp.hpp>
#include "app/hosting/platform.hpp"
#include "model/online/discovery.hpp"
#include "model/online/rate_limiter.hpp"

namespace smartmaze::online {

/// Answers the datagrams that look for games. It never speaks first, and answers only this computer
/// and the networks that it is on.
class DiscoveryResponder {
public:
    using Udp = boost::asio::ip::udp;

    /// Throws boost::system::system_error if it cannot listen. `game` gives nothing while there is
    /// none to join.
    DiscoveryResponder(boost::asio::io_context& io, const Udp::endpoint& endpoint,
                       std::function<std::optional<NearbyGame>()> game)
        : socket_{io, endpoint.protocol()}, game_{std::move(game)} {
        socket_.set_option(Udp::socket::reuse_address{true});  // for two windows that host
        socket_.bind(endpoint);
        socket_.non_blocking(true);
    }

    void receive() {
        socket_.async_receive_from(boost::asio::buffer(buffer_), sender_,
                                   [this](boost::system::error_code error, std::size_t size) {
                                       if (error == boost::asio::error::operation_aborted) return;
                                       const bool is_query =
                                           !error && std::string_view{buffer_.data(), size} ==
                                                         discovery_query();
                                       const Udp::endpoint asker = sender_;
                                       receive();
                                       if (is_query) answer(asker);
                                   });
    }

private:
    void answer(const Udp::endpoint& asker) {
        constexpr Rate rate{200, Millis{10}};
        const auto now =
            std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
        if (!answers_.has(1, rate, now)) return;
        answers_.spend(1, rate, now);

        const auto holds_asker = [&](LocalNetwork network) {
            return network.contains(asker.address().to_v4().to_uint());
        };
        if (!asker.address().is_loopback() && std::ranges::none_of(local_networks(), holds_asker))
            return;

        boost::system::error_code ignored;
        if (const auto game = game_())
            socket_.send_to(boost::asio::buffer(write_discovery_answer(*game)), asker, 0, ignored);
    }

    Udp::socket socket_;
    std::function<std::optional<NearbyGame>()> game_;
    std::array<char, 1024> buffer_{};
    Udp::endpoint sender_;
    RateLimiter answers_;
};

}  // namespace smartmaze::online
