#include "app/storage/result_store.hpp"

#include <map>
#include "app/storage/files.hpp"

namespace smartmaze {

namespace {

std::multimap<std::filesystem::file_time_type, std::filesystem::path> tables_by_age(
    const std::string& folder) {
    std::multimap<std::filesystem::file_time_type, std::filesystem::path> tables;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{to_path(folder), ignored}) {
        if (entry.path().extension() == ".csv")
            tables.emplace(entry.last_write_time(ignored), entry.path());
    }
    return tables;
}

}  // namespace

ResultStore::ResultStore(const std::string& data_folder)
    : folder_{joined(data_folder, "results")} {}

void ResultStore::keep(const std::string& name, std::string_view table) const {
    constexpr std::size_t most_tables = 20;
    const std::string path = joined(folder_, name + ".csv");
    make_folder_for(path);
    write_file(path, table);

    std::error_code ignored;
    for (auto tables = tables_by_age(folder_); tables.size() > most_tables;
         tables.erase(tables.begin()))
        std::filesystem::remove(tables.begin()->second, ignored);
}

std::optional<std::string> ResultStore::latest() const {
    const auto tables = tables_by_age(folder_);
    if (tables.empty()) return std::nullopt;
    const auto table = read_file(from_path(tables.rbegin()->second));
    return table ? std::optional{*table} : std::nullopt;
}

}  // namespace smartmaze
