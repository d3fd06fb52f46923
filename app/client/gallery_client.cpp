#include "app/client/gallery_client.hpp"

#include <future>

#include "model/online/shared_maze.hpp"

namespace smartmaze::online {
namespace {

std::string path_of_maze(std::string_view code) {
    return "/api/mazes/" + percent_encoded(code);
}

std::string path_of_search(std::string_view words, std::size_t from) {
    return "/api/mazes?search=" + percent_encoded(words) + "&from=" + std::to_string(from);
}

ProtocolResult<std::monostate> read_nothing(std::string_view /*body*/) {
    return std::monostate{};
}

}  // namespace

template <class T>
ProtocolResult<T> GalleryClient::call(const HttpRequest& request,
                                      ProtocolResult<T> (*read)(std::string_view)) {
    const auto promise = std::make_shared<std::promise<HttpReply>>();
    std::future<HttpReply> answer = promise->get_future();
    network_.call(server_, request,
                  [promise](HttpReply reply) { promise->set_value(std::move(reply)); });
    while (answer.wait_for(Millis{20}) == std::future_status::timeout) progress_.check();

    const HttpReply reply = answer.get();
    return reply.status == 200 ? read(reply.body) : error_in(reply.body);
}

ProtocolResult<GalleryPage> GalleryClient::search(std::string_view words, std::size_t from) {
    return call({"GET", path_of_search(words, from)}, read_body<GalleryPage>);
}

ProtocolResult<GalleryPage> GalleryClient::search_held(std::string_view words, std::size_t from,
                                                       std::string host_token) {
    return call({"GET", path_of_search(words, from) + "&held=true", {}, std::move(host_token)},
                read_body<GalleryPage>);
}

ProtocolResult<std::monostate> GalleryClient::approve(std::string_view code,
                                                      std::string host_token) {
    return call({"POST", path_of_maze(code) + "/approve", {}, std::move(host_token)}, read_nothing);
}

ProtocolResult<Document> GalleryClient::fetch(std::string_view code, std::string token) {
    return call({"GET", path_of_maze(code), {}, std::move(token)}, read_shared_maze);
}

ProtocolResult<Published> GalleryClient::publish(const Document& document,
                                                 std::string_view author) {
    auto shared = write_shared_maze(document);
    if (!shared) return shared.error();

    return call({"POST", "/api/mazes?author=" + percent_encoded(author), *std::move(shared)},
                read_body<Published>);
}

ProtocolResult<std::monostate> GalleryClient::remove(std::string_view code, std::string token) {
    return call({"DELETE", path_of_maze(code), {}, std::move(token)}, read_nothing);
}

ProtocolResult<BestRuns> GalleryClient::best_runs(std::string_view code, std::string token) {
    return call({"GET", path_of_maze(code) + "/runs", {}, std::move(token)}, read_body<BestRuns>);
}

ProtocolResult<BestRuns> GalleryClient::submit(std::string_view code, const Attempt& attempt) {
    return call({"POST", path_of_maze(code) + "/runs", write_body(attempt)}, read_body<BestRuns>);
}

}  // namespace smartmaze::online
