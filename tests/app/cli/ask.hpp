#pragma once

#include <sstream>
#include "app/cli/commands.hpp"

namespace smartmaze::test {

using cli::Status;

struct Answer {
    Status status;
    std::string out;
    std::string err;
};

/// Runs the command line in English.
inline Answer ask(std::vector<std::string> arguments, const std::string& typed = "") {
    std::istringstream in{typed};
    std::ostringstream out;
    std::ostringstream err;
    arguments.insert(arguments.begin(), {"--lang", "en"});
    const Status status = cli::run(std::move(arguments), {in, out, err});
    return {status, out.str(), err.str()};
}

inline bool mentions(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

}  // namespace smartmaze::test
