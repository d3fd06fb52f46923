#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <optional>
#include <system_error>
#include <thread>
#include "app/programs/child_process.hpp"

namespace smartmaze {

namespace {

class Pipe {
public:
    Pipe() {
        if (pipe2(ends_.data(), O_CLOEXEC) != 0)
            throw std::system_error{errno, std::generic_category()};
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        close(reader());
        close_writer();
    }

    int reader() const { return ends_[0]; }
    int writer() const { return ends_[1]; }
    void close_writer() {
        if (writer() >= 0) close(std::exchange(ends_[1], -1));
    }

private:
    std::array<int, 2> ends_{};
};

/// A signal that ends us would not reach a child in a group of its own, so this ends the group
/// first. Signals that are already handled or ignored are left so. There is one at a time.
class ProcessGroupGuard {
public:
    explicit ProcessGroupGuard(pid_t group) {
        guarded = group;
        for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
            struct sigaction before {};
            sigaction(number, nullptr, &before);
            if (before.sa_handler != SIG_DFL) continue;
            std::signal(number, end_both);
            handled_.push_back(number);
        }
    }
    ProcessGroupGuard(const ProcessGroupGuard&) = delete;
    ProcessGroupGuard& operator=(const ProcessGroupGuard&) = delete;
    ~ProcessGroupGuard() {
        for (const int number : handled_) std::signal(number, SIG_DFL);
    }

private:
    static void end_both(int number) {
        kill(-guarded, SIGKILL);
        std::signal(number, SIG_DFL);
        std::raise(number);
    }

    static inline std::atomic<pid_t> guarded = 0;
    std::vector<int> handled_;
};

class PosixProcess : public ChildProcess {
public:
    PosixProcess() = default;
    PosixProcess(const PosixProcess&) = delete;
    PosixProcess& operator=(const PosixProcess&) = delete;
    ~PosixProcess() override {
        if (id_ == 0) return;
        kill(-id_, SIGKILL);
        kill(id_, SIGKILL);
        guard_.reset();
        waitpid(id_, nullptr, 0);
    }

    /// In a group of its own, which its children are in too. Returns an error number.
    int spawn(ProgramCommand command) {
        posix_spawn_file_actions_t files{};
        posix_spawn_file_actions_init(&files);
        posix_spawn_file_actions_adddup2(&files, input_.reader(), STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&files, output_.writer(), STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&files, errors_.writer(), STDERR_FILENO);
        posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
        if (!command.folder.empty())
            posix_spawn_file_actions_addchdir_np(&files, command.folder.c_str());
        posix_spawnattr_t attributes{};
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

        std::vector<char*> words(command.arguments.size() + 1);
        std::ranges::transform(command.arguments, words.begin(),
                               [](std::string& word) { return word.data(); });
        const int error =
            posix_spawnp(&id_, words.front(), &files, &attributes, words.data(), environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&files);
        if (error == 0)
            guard_.emplace(id_);
        else
            id_ = 0;

        // The reading end of its input stays open here, so that a write never raises SIGPIPE.
        output_.close_writer();
        errors_.close_writer();
        return error;
    }

    std::string_view read(Stream stream, std::span<char> buffer) override {
        const int file = (stream == Stream::output ? output_ : errors_).reader();
        const ssize_t count =
            is_ready(file, POLLIN) ? ::read(file, buffer.data(), buffer.size()) : 0;
        return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
    }

    /// A pipe that is ready takes up to PIPE_BUF bytes whole, which is more than any reply.
    void write(std::string_view bytes) override {
        if (is_ready(input_.writer(), POLLOUT) &&
            ::write(input_.writer(), bytes.data(), bytes.size()) < 0)
            stop();
    }

    /// It is not reaped yet, so that its group's number stays its own.
    int exit_status() override {
        constexpr int status_of_signals = 128;
        siginfo_t ended{};
        while (waitid(P_PID, static_cast<id_t>(id_), &ended, WEXITED | WNOWAIT) != 0 &&
               errno == EINTR) {
        }
        return ended.si_status + (ended.si_code == CLD_EXITED ? 0 : status_of_signals);
    }

    bool has_exited() override {
        siginfo_t ended{};
        waitid(P_PID, static_cast<id_t>(id_), &ended, WEXITED | WNOWAIT | WNOHANG);
        return ended.si_pid != 0;
    }

    void stop() override {
        kill(-id_, SIGKILL);
        kill(id_, SIGKILL);
        // A child that has left the group could still hold the pipes open.
        [[maybe_unused]] const ssize_t written = ::write(stopped_.writer(), "", 1);
    }

private:
    /// Waking a sleeping core can take longer than a program takes to answer, above all in a
    /// virtual
    /// machine. So this stays awake for a moment before it sleeps.
    bool is_ready(int file, short event) const {
        using Clock = std::chrono::steady_clock;
        const auto awake_until = Clock::now() + std::chrono::microseconds{200};
        std::array<pollfd, 2> files{{{file, event, 0}, {stopped_.reader(), POLLIN, 0}}};
        while (true) {
            const int count = poll(files.data(), files.size(), Clock::now() < awake_until ? 0 : -1);
            if (count > 0 || (count < 0 && errno != EINTR)) return files[0].revents != 0;
            std::this_thread::yield();
        }
    }

    pid_t id_ = 0;
    std::optional<ProcessGroupGuard> guard_;
    Pipe input_;
    Pipe output_;
    Pipe errors_;
    Pipe stopped_;
};

}  // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const ProgramCommand& command) {
    auto process = std::make_unique<PosixProcess>();
    if (const int error = process->spawn(command))
        return Error{ErrorCode::program_not_started,
                     {command.arguments.front(), std::generic_category().message(error)}};
    return std::unique_ptr<ChildProcess>{std::move(process)};
}

}  // namespace smartmaze
