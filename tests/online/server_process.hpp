#pragma once

#include <filesystem>

#include <vector>
#include "model/online/http.hpp"

namespace smartmaze::test {

/// The real smartmaze-server on loopback, killed without warning at the end.
class ServerProcess {
public:
    /// With port 0 it takes a free one. The options have only ASCII and no spaces in them.
    explicit ServerProcess(const std::filesystem::path& data, std::uint16_t port = 0,
                           std::vector<std::string> options = {});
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
