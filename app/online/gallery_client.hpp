#pragma once

#include <string>
#include <variant>

#include "app/online/network.hpp"
#include "model/document.hpp"
#include "model/online/gallery.hpp"

namespace smartmaze::online {

/// A server's gallery. Each call waits for its answer, and throws Cancelled if the progress is.
class GalleryClient {
public:
    explicit GalleryClient(Address server, const Progress& progress = Progress::unwatched())
        : server_{std::move(server)}, progress_{progress} {}

    /// Finds the words in titles and authors; with none, everything.
    OrRefusal<Shelf> search(std::string_view words, std::size_t from = 0);

    OrRefusal<Document> fetch(std::string_view code);
    OrRefusal<Published> publish(const Document& document, std::string_view author = {});
    OrRefusal<std::monostate> remove(std::string_view code, std::string token);
    OrRefusal<BestRuns> best_runs(std::string_view code);

    /// Offers a run for the best runs. See plain_walks().
    OrRefusal<BestRuns> submit(std::string_view code, const Attempt& attempt);

private:
    template <class T>
    OrRefusal<T> call(const HttpRequest& request, OrRefusal<T> (*read)(std::string_view));

    Address server_;
    const Progress& progress_;
    Network network_;
};

}  // namespace smartmaze::online
