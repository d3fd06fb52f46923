#include <windows.h>

#include "tests/online/server_process.hpp"

extern "C" LONG NTAPI NtSuspendProcess(HANDLE process);

namespace smartmaze::test {
namespace {

HANDLE handle_of(std::intptr_t process) {
    return LongToHandle(static_cast<LONG>(process));
}

}  // namespace

ServerProcess::ServerProcess(const std::filesystem::path& data, std::uint16_t port,
                             std::vector<std::string> options) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    HANDLE output = nullptr;
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    CreatePipe(&output, &startup.hStdOutput, &inherited, 0);

    const std::filesystem::path program{u8"" SMARTMAZE_SERVER};
    options.push_back("--listen=127.0.0.1:" + std::to_string(port));
    std::wstring command = L"server --data \"" + data.native() + L'"';
    for (const std::string& option : options)
        command.append(L" ").append(option.begin(), option.end());
    PROCESS_INFORMATION child{};
    if (CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &startup, &child) == FALSE) {
        throw std::runtime_error{"no process"};
    }
    process_ = HandleToLong(child.hProcess);
    CloseHandle(child.hThread);
    CloseHandle(startup.hStdOutput);

    DWORD count = 0;
    for (char c = 0; c != '\n' && ReadFile(output, &c, 1, &count, nullptr) != FALSE;) banner_ += c;
    CloseHandle(output);
}

ServerProcess::~ServerProcess() {
    TerminateProcess(handle_of(process_), 1);
    WaitForSingleObject(handle_of(process_), INFINITE);
    CloseHandle(handle_of(process_));
}

void ServerProcess::freeze() const {
    NtSuspendProcess(handle_of(process_));
}

}  // namespace smartmaze::test
