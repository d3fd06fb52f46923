#pragma once

#include "app/storage/data_file.hpp"
#include "model/document.hpp"
#include "model/records/record.hpp"

namespace smartmaze {

/// The records file, and a save of each run in it. Any number of windows may share them.
class RecordStore {
public:
    explicit RecordStore(std::string folder)
        : folder_{std::move(folder)}, file_{folder_, "records.json"} {}

    Records load();

    /// Loads the records, lets them be changed, and writes them, while other windows wait.
    Failure update(const std::function<void(Records&)>& change);

    Failure keep_run(const Document& document, Progress& progress) const;
    Result<Document> read_run(std::uint64_t id, Progress& progress) const;

    std::string path_of_run(std::uint64_t id) const;
    const DataFile& file() const { return file_; }

private:
    std::string folder_;
    DataFile file_;
};

}  // namespace smartmaze
