#pragma once

#include "model/online/rate_limiter.hpp"

namespace smartmaze::online {

// These are part of the protocol, so a client can count on them.
constexpr std::size_t most_message_bytes = std::size_t{1} << 20;
constexpr std::size_t most_cells = 40'000;
constexpr std::size_t most_players = 32;  ///< Besides a host who does not play.
constexpr std::size_t most_name_characters = 24;
constexpr std::size_t most_moves = 20'000;
constexpr std::size_t most_steps = 100'000;
constexpr Millis longest_time_limit = std::chrono::hours{2};

/// A server's limits and timeouts.
struct Limits {
    std::size_t rooms = 500;
    std::size_t connections = 2000;
    std::size_t connections_from_an_address = 100;  ///< Except loopback.
    std::size_t unsent_bytes = 2 * most_message_bytes;
    std::size_t stored_bytes = std::size_t{256} << 20;
    std::size_t memory_bytes = std::size_t{256} << 20;  ///< See MemoryBudget.

    Rate messages{300, Millis{20}};  ///< On one connection.
    Rate requests{300, Millis{50}};  ///< To the gallery, from one address.
    Rate guesses{20, Millis{3000}};  ///< Wrong codes and tokens from one address.

    Rate new_rooms{20, Millis{15'000}};    ///< From one address other than loopback.
    Rate challenges{3, Millis{10'000}};    ///< From one player, since each interrupts another.
    Rate ready_changes{100, Millis{200}};  ///< From one player, since each is sent to all.

    Millis countdown = std::chrono::seconds{5};
    Millis idle_timeout = std::chrono::seconds{30};  ///< Also the time to enter a room.
    Millis host_timeout = std::chrono::seconds{30};
    Millis rejoin_timeout = std::chrono::minutes{5};
    Millis idle_room = std::chrono::hours{1};
};

/// What a message counts for against a Rate: a large one is as much work as many small ones.
constexpr std::size_t cost_of(std::size_t bytes) {
    return 1 + bytes / 4096;
}

}  // namespace smartmaze::online
