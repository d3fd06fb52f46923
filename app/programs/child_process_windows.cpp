#include <windows.h>
#include <array>
#include <system_error>
#include "app/programs/child_process.hpp"
#include "app/storage/files.hpp"

namespace smartmaze {

namespace {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// As the C runtime reads it: backslashes count double only before a quotation mark.
std::string in_quotes(const std::string& argument) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char c : argument) {
        if (c == '"') text.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        text += c;
    }
    return text.append(backslashes, '\\') + '"';
}

std::wstring wide(const std::string& text) {
    return to_path(text).native();
}

/// Our end of a pipe, and the child's, which it can inherit.
std::pair<Handle, Handle> pipe_for_child(bool is_its_input) {
    HANDLE reader = nullptr;
    HANDLE writer = nullptr;
    if (CreatePipe(&reader, &writer, nullptr, 0) == 0)
        throw std::system_error{static_cast<int>(GetLastError()), std::system_category()};
    if (is_its_input) std::swap(reader, writer);
    SetHandleInformation(writer, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return {Handle{reader}, Handle{writer}};
}

/// It is in a job with its children. Ending that closes their ends of the pipes.
class WindowsProcess : public ChildProcess {
public:
    /// Returns an error number.
    DWORD spawn(const ProgramCommand& command) {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        if (SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                    sizeof limits) == 0)
            return GetLastError();

        std::array<Handle, 3> theirs;
        std::tie(input_, theirs[0]) = pipe_for_child(true);
        std::tie(output_, theirs[1]) = pipe_for_child(false);
        std::tie(errors_, theirs[2]) = pipe_for_child(false);
        STARTUPINFOW startup{};
        startup.cb = sizeof startup;
        startup.dwFlags = STARTF_USESTDHANDLES;
        startup.hStdInput = theirs[0].get();
        startup.hStdOutput = theirs[1].get();
        startup.hStdError = theirs[2].get();

        std::string line;
        for (const std::string& argument : command.arguments)
            line += (line.empty() ? "" : " ") + in_quotes(argument);
        std::wstring wide_line = wide(line);
        const std::wstring folder = wide(command.folder);
        PROCESS_INFORMATION started{};
        if (CreateProcessW(nullptr, wide_line.data(), nullptr, nullptr, TRUE,
                           CREATE_SUSPENDED | CREATE_NO_WINDOW, nullptr,
                           folder.empty() ? nullptr : folder.c_str(), &startup, &started) == 0)
            return GetLastError();

        process_.reset(started.hProcess);
        const Handle thread{started.hThread};
        if (AssignProcessToJobObject(job_.get(), process_.get()) == 0) {
            const DWORD error = GetLastError();
            TerminateProcess(process_.get(), 1);
            return error;
        }
        ResumeThread(thread.get());
        return ERROR_SUCCESS;
    }

    std::string_view read(Stream stream, std::span<char> buffer) override {
        DWORD count = 0;
        // A write of no bytes comes as a read of none, and is no end.
        while (ReadFile((stream == Stream::output ? output_ : errors_).get(), buffer.data(),
                        static_cast<DWORD>(buffer.size()), &count, nullptr) != 0 &&
               count == 0) {
        }
        return {buffer.data(), count};
    }

    void write(std::string_view bytes) override {
        DWORD count = 0;
        WriteFile(input_.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr);
    }

    int exit_status() override {
        DWORD status = 0;
        WaitForSingleObject(process_.get(), INFINITE);
        GetExitCodeProcess(process_.get(), &status);
        return static_cast<int>(status);
    }

    bool has_exited() override { return WaitForSingleObject(process_.get(), 0) == WAIT_OBJECT_0; }

    void stop() override { TerminateJobObject(job_.get(), 1); }

private:
    Handle job_{CreateJobObjectW(nullptr, nullptr)};
    Handle process_;
    Handle input_;
    Handle output_;
    Handle errors_;
};

}  // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const ProgramCommand& command) {
    // Windows would hand a batch file to its shell. It ignores dots and spaces after a name.
    std::string name = command.arguments.front();
    name.erase(name.find_last_not_of(". ") + 1);
    if (extension_of(name) == ".bat" || extension_of(name) == ".cmd")
        return Error{ErrorCode::program_needs_shell};

    // Windows looks for a program in our own folder, and not in the one that it is to run in.
    ProgramCommand found = command;
    std::error_code ignored;
    for (const std::string& file :
         {joined(command.folder, name), joined(command.folder, name + ".exe")}) {
        if (!command.folder.empty() && std::filesystem::is_regular_file(to_path(file), ignored))
            found.arguments.front() = file;
    }

    auto process = std::make_unique<WindowsProcess>();
    if (const DWORD error = process->spawn(found)) {
        std::string reason = decode_text(std::system_category().message(static_cast<int>(error)));
        reason.erase(reason.find_last_not_of(". \r\n") + 1);
        return Error{ErrorCode::program_not_started, {command.arguments.front(), reason}};
    }
    return std::unique_ptr<ChildProcess>{std::move(process)};
}

}  // namespace smartmaze
