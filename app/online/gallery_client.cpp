#include "app/online/gallery_client.hpp"

#include "model/online/track.hpp"

namespace smartmaze::online {
namespace {

std::string path_of_maze(std::string_view code) {
    return "/api/mazes/" + percent_encoded(code);
}

OrRefusal<std::monostate> read_nothing(std::string_view /*body*/) {
    return std::monostate{};
}

}  // namespace

GalleryClient::GalleryClient(Address server, std::function<void()> wake)
    : server_{std::move(server)}, inbox_{std::make_shared<Inbox<Answer>>(std::move(wake))} {}

GalleryClient::~GalleryClient() {
    inbox_->close();
}

void GalleryClient::take() {
    for (const auto& [number, reply] : inbox_->take()) waiting_.extract(number).mapped()(reply);
}

/// `done` stays here, so that whatever it holds is never copied or destroyed on another thread.
template <class T>
void GalleryClient::call(HttpRequest request, OrRefusal<T> (*read)(std::string_view),
                         Done<T> done) {
    const std::uint64_t number = ++last_call_;
    waiting_[number] = [read, done = std::move(done)](const HttpReply& reply) {
        done(reply.status == 200 ? read(reply.body) : refusal_in(reply.body));
    };
    network_.call(server_, std::move(request), [inbox = inbox_, number](HttpReply reply) {
        inbox->put({number, std::move(reply)});
    });
}

void GalleryClient::search(std::string_view words, std::size_t from, Done<Shelf> done) {
    const auto query = "?search=" + percent_encoded(words) + "&from=" + std::to_string(from);
    call({"GET", "/api/mazes" + query}, read_body<Shelf>, std::move(done));
}

void GalleryClient::fetch(std::string_view code, Done<Document> done) {
    call({"GET", path_of_maze(code)}, read_track, std::move(done));
}

void GalleryClient::publish(const Document& document, std::string_view author,
                            Done<Published> done) {
    auto track = write_track(document);
    if (const auto* const refusal = std::get_if<Refusal>(&track)) {
        waiting_[++last_call_] = [done = std::move(done), why = *refusal](const HttpReply&) {
            done(why);
        };
        return inbox_->put({last_call_, {}});
    }
    call({"POST", "/api/mazes?author=" + percent_encoded(author),
          std::get<std::string>(std::move(track))},
         read_body<Published>, std::move(done));
}

void GalleryClient::remove(std::string_view code, std::string token, Done<std::monostate> done) {
    call({"DELETE", path_of_maze(code), {}, std::move(token)}, read_nothing, std::move(done));
}

void GalleryClient::best_runs(std::string_view code, Done<BestRuns> done) {
    call({"GET", path_of_maze(code) + "/runs"}, read_body<BestRuns>, std::move(done));
}

void GalleryClient::submit(std::string_view code, const Attempt& attempt, Done<BestRuns> done) {
    call({"POST", path_of_maze(code) + "/runs", write_body(attempt)}, read_body<BestRuns>,
         std::move(done));
}

}  // namespace smartmaze::online
