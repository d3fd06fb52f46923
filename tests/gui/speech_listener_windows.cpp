#include <windows.h>

#include <oleacc.h>

#include <stdexcept>

#include "app/storage/files.hpp"
#include "tests/gui/msaa_windows.hpp"
#include "tests/gui/speech_listener.hpp"

namespace smartmaze::test {
namespace {

SpeechListener* current = nullptr;

void CALLBACK on_event(HWINEVENTHOOK, DWORD event, HWND window, LONG object, LONG child, DWORD,
                       DWORD) {
    if (event != EVENT_OBJECT_FOCUS && event != EVENT_OBJECT_NAMECHANGE) return;

    const Heard heard = read_through_msaa(window, object, child);
    if (event == EVENT_OBJECT_FOCUS || heard.role == ROLE_SYSTEM_DIAGRAM) {
        current->events.push_back({heard.name, heard.description});
    }
}

}  // namespace

struct SpeechListener::Platform {
    HWINEVENTHOOK hook = nullptr;
    PROCESS_INFORMATION process{};
};

SpeechListener::SpeechListener(const std::string& program, const std::string& language,
                               const std::string& data_folder)
    : platform_{std::make_unique<Platform>()} {
    current = this;
    CoInitialize(nullptr);
    platform_->hook =
        SetWinEventHook(EVENT_OBJECT_FOCUS, EVENT_OBJECT_NAMECHANGE, nullptr, on_event, 0, 0,
                        WINEVENT_OUTOFCONTEXT | WINEVENT_SKIPOWNPROCESS);

    SetEnvironmentVariableW(L"SMARTMAZE_DATA", to_path(data_folder).c_str());
    std::wstring command = to_path('"' + program + "\" --lang " + language).wstring();
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    if (!CreateProcessW(nullptr, command.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr,
                        &startup, &platform_->process)) {
        throw std::runtime_error{"cannot start " + program};
    }
}

SpeechListener::~SpeechListener() {
    UnhookWinEvent(platform_->hook);
    TerminateProcess(platform_->process.hProcess, 0);
    WaitForSingleObject(platform_->process.hProcess, INFINITE);
    CloseHandle(platform_->process.hProcess);
    CloseHandle(platform_->process.hThread);
    CoUninitialize();
}

void SpeechListener::poll() {
    for (MSG message; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE);) DispatchMessageW(&message);
    Sleep(5);
}

}  // namespace smartmaze::test
