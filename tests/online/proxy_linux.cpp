#include <cstdlib>

#include "tests/online/proxy.hpp"

namespace smartmaze::test {

void trust_authority(const std::string& file) {
    setenv("SSL_CERT_FILE", (file + ".pem").c_str(), 1);
}

}  // namespace smartmaze::test
