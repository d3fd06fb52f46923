#pragma once

#include <optional>
#include <string>

namespace smartmaze {

/// Keeps the tables of the latest classes' results, so that none is lost with the program.
class ResultStore {
public:
    explicit ResultStore(const std::string& data_folder);

    /// Replaces any table of that name, and removes the oldest past twenty. One that cannot be
    /// written is only not kept.
    void keep(const std::string& name, std::string_view table) const;
    std::optional<std::string> latest() const;

private:
    std::string folder_;
};

}  // namespace smartmaze
