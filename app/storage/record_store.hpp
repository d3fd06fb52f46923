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

    /// With any that were added here and could not be written yet, which it tries again.
    Records load() {
        return update([](const Records&) { return std::nullopt; });
    }

    /// Loads the records, and adds what is made of them, while other windows wait.
    Records update(const std::function<std::optional<Record>(const Records&)>& make);

    /// Why the latest record is not on disk.
    const std::optional<Error>& save_error() const { return save_error_; }

    std::optional<Error> save_run(const Document& document, Progress& progress) const;
    Result<Document> read_run(std::uint64_t id, Progress& progress) const;

    std::string path_of_run(std::uint64_t id) const;
    const DataFile& file() const { return file_; }

private:
    std::string folder_;
    DataFile file_;
    Records unwritten_;
    std::optional<Error> save_error_;
};

}  // namespace smartmaze
