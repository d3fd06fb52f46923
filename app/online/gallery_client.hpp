#pragma once

#include <functional>
#include <map>
#include <memory>

#include "app/online/inbox.hpp"
#include "app/online/network.hpp"
#include "model/document.hpp"
#include "model/online/gallery.hpp"
#include "model/online/http.hpp"

namespace smartmaze::online {

/// A server's gallery. It is for one thread, and nothing in it ever waits. Each call's `done` is
/// called once, from take(), unless the client is destroyed first.
class GalleryClient {
public:
    template <class T>
    using Done = std::function<void(OrRefusal<T>)>;

    /// `wake` is called on another thread when take() has something, and never after the
    /// destructor. It must only pass that on.
    GalleryClient(Address server, std::function<void()> wake);
    ~GalleryClient();

    /// A `done` may make further calls, but must not destroy the client.
    void take();

    /// Finds the words in titles and authors; with none, everything.
    void search(std::string_view words, std::size_t from, Done<Shelf> done);
    void fetch(std::string_view code, Done<Document> done);
    void publish(const Document& document, std::string_view author, Done<Published> done);
    void remove(std::string_view code, std::string token, Done<std::monostate> done);
    void best_runs(std::string_view code, Done<BestRuns> done);

    /// Offers a run for the best runs. See plain_walks().
    void submit(std::string_view code, const Attempt& attempt, Done<BestRuns> done);

private:
    using Answer = std::pair<std::uint64_t, HttpReply>;

    template <class T>
    void call(HttpRequest request, OrRefusal<T> (*read)(std::string_view), Done<T> done);

    Address server_;
    std::shared_ptr<Inbox<Answer>> inbox_;
    Network network_;
    std::map<std::uint64_t, std::function<void(const HttpReply&)>> waiting_;  ///< By call.
    std::uint64_t last_call_ = 0;
};

}  // namespace smartmaze::online
