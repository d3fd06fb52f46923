#pragma once

#include <vector>

#include "model/online/protocol_error.hpp"
#include "model/play/move.hpp"
#include "model/topology/grid.hpp"

/// The bodies of the gallery's requests and replies. docs/protocol.md specifies them.
namespace smartmaze::online {

constexpr std::size_t listings_on_a_page = 50;
constexpr std::size_t best_runs_kept = 10;

struct Published {
    std::string code;
    std::string token;     ///< Removes the maze. Only its publisher is told.
    bool is_held = false;  ///< Others see it once the host has approved it.
};

struct Listing {
    std::string code;
    std::string title;
    std::string author;
    Shape shape = Shape::square;
    std::size_t width = 0;
    std::size_t height = 0;
    std::size_t floors = 1;
    std::size_t shortest_moves = 0;
    /// One that the first release lacks. `shape` is then square, or that game would refuse the
    /// page.
    std::optional<Shape> newer_shape{};
};

/// A page of the mazes that match a search, the newest first.
struct GalleryPage {
    std::vector<Listing> mazes;
    std::size_t total = 0;
};

struct Attempt {
    std::string name;
    std::vector<Walk> walks;
};

struct BestRun {
    std::string name;
    std::size_t steps = 0;
};

/// The fewest steps first, and one run for each name.
struct BestRuns {
    std::vector<BestRun> runs;
};

// For Published, GalleryPage, Attempt and BestRuns. A ProtocolError can be written too.
template <class Body>
std::string write_body(const Body& body);
template <class Body>
ProtocolResult<Body> read_body(std::string_view text);

/// The error in the body of a response, or `unreachable` if the body is not one of ours.
ProtocolError error_in(std::string_view body);

}  // namespace smartmaze::online
