#pragma once

#include <string>

#include "app/client/network_thread.hpp"
#include "model/document.hpp"
#include "model/online/gallery_messages.hpp"

namespace smartmaze::online {

/// A server's gallery. Each call waits for its answer, and throws Cancelled if the progress is.
class GalleryClient {
public:
    explicit GalleryClient(Address server, const Progress& progress = Progress::none())
        : server_{std::move(server)}, progress_{progress} {}

    /// Finds the words in titles and authors; with none, everything.
    ProtocolResult<GalleryPage> search(std::string_view words, std::size_t from = 0);

    /// Those that wait for the host's approval.
    ProtocolResult<GalleryPage> search_held(std::string_view words, std::size_t from,
                                            std::string host_token);
    ProtocolResult<std::monostate> approve(std::string_view code, std::string host_token);

    /// One that is held needs a token, and so do its best runs.
    ProtocolResult<Document> fetch(std::string_view code, std::string token = {});
    ProtocolResult<Published> publish(const Document& document, std::string_view author = {});
    ProtocolResult<std::monostate> remove(std::string_view code, std::string token);
    ProtocolResult<BestRuns> best_runs(std::string_view code, std::string token = {});

    /// Offers a run for the best runs. See rankable_walks().
    ProtocolResult<BestRuns> submit(std::string_view code, const Attempt& attempt);

private:
    template <class T>
    ProtocolResult<T> call(const HttpRequest& request, ProtocolResult<T> (*read)(std::string_view));

    Address server_;
    const Progress& progress_;
    NetworkThread network_;
};

}  // namespace smartmaze::online
