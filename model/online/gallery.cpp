#include "model/online/gallery.hpp"

#include <boost/json/serialize.hpp>

#include "model/online/names.hpp"
#include "model/online/wire.hpp"

namespace smartmaze::online {
namespace wire {

template <>
constexpr auto form<Shape> = shape_names;
template <>
constexpr auto form<Published> =
    std::tuple{Member{"code", &Published::code}, Member{"token", &Published::token}};
template <>
constexpr auto form<Listing> = std::tuple{
    Member{"code", &Listing::code},     Member{"title", &Listing::title},
    Member{"author", &Listing::author}, Member{"shape", &Listing::shape},
    Member{"width", &Listing::width},   Member{"height", &Listing::height},
    Member{"floors", &Listing::floors}, Member{"shortest_moves", &Listing::shortest_moves}};
template <>
constexpr auto form<Shelf> =
    std::tuple{Member{"mazes", &Shelf::mazes}, Member{"total", &Shelf::total}};
template <>
constexpr auto form<Attempt> =
    std::tuple{Member{"name", &Attempt::name}, Member{"walks", &Attempt::walks}};
template <>
constexpr auto form<BestRun> =
    std::tuple{Member{"name", &BestRun::name}, Member{"steps", &BestRun::steps}};
template <>
constexpr auto form<BestRuns> = std::tuple{Member{"runs", &BestRuns::runs}};

}  // namespace wire

namespace {

// What a server sends goes into labels and speech.
bool is_fit_to_list(const Shelf& shelf) {
    return shelf.mazes.size() <= listings_on_a_page &&
           std::ranges::all_of(shelf.mazes, [](const Listing& maze) {
               return is_one_line(maze.code) && is_one_line(maze.title) && is_one_line(maze.author);
           });
}

bool is_fit_to_list(const BestRuns& best) {
    return best.runs.size() <= best_runs_kept &&
           std::ranges::all_of(best.runs, is_one_line, &BestRun::name);
}

bool is_fit_to_list(const Published& published) {
    return is_one_line(published.code) && is_one_line(published.token);
}

bool is_fit_to_list(const Attempt& /*for the server to check*/) {
    return true;
}

}  // namespace

template <class Body>
std::string write_body(const Body& body) {
    return boost::json::serialize(wire::write(body));
}

template <class Body>
OrRefusal<Body> read_body(std::string_view text) {
    auto body = wire::read_text<Body>(text, wire::read<Body>);
    if (body && !is_fit_to_list(*body)) return Refusal{Reason::malformed};
    return body;
}

template std::string write_body(const Published&);
template OrRefusal<Published> read_body<Published>(std::string_view);
template std::string write_body(const Shelf&);
template OrRefusal<Shelf> read_body<Shelf>(std::string_view);
template std::string write_body(const Attempt&);
template OrRefusal<Attempt> read_body<Attempt>(std::string_view);
template std::string write_body(const BestRuns&);
template OrRefusal<BestRuns> read_body<BestRuns>(std::string_view);
template std::string write_body(const Refusal&);

Refusal refusal_in(std::string_view body) {
    const json::Value root = wire::parse(body);
    try {
        return wire::read<Refusal>(json::Field{root});
    } catch (const json::Refusal&) {
        return {Reason::unreachable};
    }
}

}  // namespace smartmaze::online
