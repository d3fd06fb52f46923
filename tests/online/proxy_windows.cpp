#include <windows.h>
// This header needs windows.h first.
#include <wincrypt.h>

#include <fstream>
#include <vector>

#include "tests/online/proxy.hpp"

namespace smartmaze::test {

/// It goes into the store of the Wine prefix, which is thrown away after the tests.
void trust_authority(const std::string& file) {
    if (GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") == nullptr)
        throw std::runtime_error{"this test would change the real store of certificates"};

    std::ifstream stream{file + ".der", std::ios::binary};
    const std::vector<BYTE> bytes(std::istreambuf_iterator<char>{stream}, {});
    if (CertAddEncodedCertificateToSystemStoreW(L"ROOT", bytes.data(),
                                                static_cast<DWORD>(bytes.size())) == FALSE)
        throw std::runtime_error{"the authority was not added"};
}

}  // namespace smartmaze::test
