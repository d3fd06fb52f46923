#pragma once

#include <filesystem>

#include "model/online/http.hpp"

namespace smartmaze::test {

/// The real smartmaze-server on a free port of loopback, killed without warning at the end.
class ServerProcess {
public:
    explicit ServerProcess(const std::filesystem::path& data);
    ~ServerProcess();
    ServerProcess(const ServerProcess&) = delete;
    ServerProcess& operator=(const ServerProcess&) = delete;

    online::Address address() const {
        const std::string line = banner_.substr(0, banner_.find('\n'));
        return online::parse_address(line.substr(line.find(": ") + 1)).value();
    }

    /// Its connections stay open, and nothing answers on them.
    void freeze() const;

    /// On Linux only.
    double peak_megabytes() const;

private:
    std::intptr_t process_ = 0;
    std::string banner_;
};

}  // namespace smartmaze::test
