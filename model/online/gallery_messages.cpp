#include "model/online/gallery_messages.hpp"

#include <boost/json/serialize.hpp>

#include "model/online/json_codec.hpp"
#include "model/online/name_validation.hpp"

namespace smartmaze::online {
namespace codec {

template <>
constexpr auto schema<Shape> = shape_names;
template <>
constexpr auto schema<Published> =
    std::tuple{Member{"code", &Published::code}, Member{"token", &Published::token},
               added("held", &Published::is_held, false)};
template <>
constexpr auto schema<Listing> = std::tuple{Member{"code", &Listing::code},
                                            Member{"title", &Listing::title},
                                            Member{"author", &Listing::author},
                                            Member{"shape", &Listing::shape},
                                            Member{"width", &Listing::width},
                                            Member{"height", &Listing::height},
                                            Member{"floors", &Listing::floors},
                                            Member{"shortest_moves", &Listing::shortest_moves},
                                            Member{"newer_shape", &Listing::newer_shape}};
template <>
constexpr auto schema<GalleryPage> =
    std::tuple{Member{"mazes", &GalleryPage::mazes}, Member{"total", &GalleryPage::total}};
template <>
constexpr auto schema<Attempt> =
    std::tuple{Member{"name", &Attempt::name}, Member{"walks", &Attempt::walks}};
template <>
constexpr auto schema<BestRun> =
    std::tuple{Member{"name", &BestRun::name}, Member{"steps", &BestRun::steps}};
template <>
constexpr auto schema<BestRuns> = std::tuple{Member{"runs", &BestRuns::runs}};

}  // namespace codec

namespace {

// A server's text ends up in labels and speech, so it is checked like any other input.
bool is_valid_listing(const GalleryPage& page) {
    return page.mazes.size() <= listings_on_a_page &&
           std::ranges::all_of(page.mazes, [](const Listing& maze) {
               return is_one_line(maze.code) && is_one_line(maze.title) && is_one_line(maze.author);
           });
}

bool is_valid_listing(const BestRuns& best) {
    return best.runs.size() <= best_runs_kept &&
           std::ranges::all_of(best.runs, is_one_line, &BestRun::name);
}

bool is_valid_listing(const Published& published) {
    return is_one_line(published.code) && is_one_line(published.token);
}

bool is_valid_listing(const Attempt& /*for the server to check*/) {
    return true;
}

}  // namespace

template <class Body>
std::string write_body(const Body& body) {
    return boost::json::serialize(codec::write(body));
}

template <class Body>
ProtocolResult<Body> read_body(std::string_view text) {
    auto body = codec::read_text<Body>(text, codec::read<Body>);
    if (body && !is_valid_listing(*body)) return ProtocolError{ProtocolErrorCode::malformed};
    return body;
}

template std::string write_body(const Published&);
template ProtocolResult<Published> read_body<Published>(std::string_view);
template std::string write_body(const GalleryPage&);
template ProtocolResult<GalleryPage> read_body<GalleryPage>(std::string_view);
template std::string write_body(const Attempt&);
template ProtocolResult<Attempt> read_body<Attempt>(std::string_view);
template std::string write_body(const BestRuns&);
template ProtocolResult<BestRuns> read_body<BestRuns>(std::string_view);
template std::string write_body(const ProtocolError&);

ProtocolError error_in(std::string_view body) {
    const json::Value root = codec::parse(body);
    try {
        return codec::read<ProtocolError>(json::Field{root});
    } catch (const json::ReadError&) {
        return {ProtocolErrorCode::unreachable};
    }
}

}  // namespace smartmaze::online
