#pragma once

#include "app/hosting/database.hpp"
#include "model/online/gallery_messages.hpp"
#include "model/online/shared_maze.hpp"

namespace smartmaze::online {

/// The gallery on disk. A change has been flushed by the time its call returns, and a failure of
/// the disk throws DatabaseError.
class GalleryStore {
public:
    /// Leaves a store from a later version untouched.
    static ProtocolResult<GalleryStore> open(const std::filesystem::path& folder,
                                             std::size_t most_bytes);

    /// Only hashes of tokens are stored, so none can be shown twice. Each opening makes a new one
    /// for
    /// the host, and the earlier ones go on working.
    const std::string& host_token() const { return host_token_; }
    void forget_earlier_host_tokens();
    bool is_host(std::string_view token);

    /// A maze that is held is listed only among the held, until it is approved.
    ProtocolResult<Published> add(const SharedMaze& shared, const std::string& author,
                                  bool is_held = false);
    GalleryPage search(std::string_view words, std::size_t from, bool among_held = false);
    /// One that is held needs its publisher's token or the host's.
    std::optional<std::string> maze(const std::string& code, std::string_view token = {});
    void approve(const std::string& code);

    /// For the publisher's token or the host's, and false for any other.
    bool remove(const std::string& code, std::string_view token);

    void add_run(const std::string& code, const BestRun& run);
    BestRuns best_runs(const std::string& code);

private:
    GalleryStore(Database database, std::size_t most_bytes);

    Database database_;
    std::size_t most_bytes_;
    std::string host_token_;
};

}  // namespace smartmaze::online
