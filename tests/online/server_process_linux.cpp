#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>

#include <algorithm>
#include "tests/online/server_process.hpp"

namespace smartmaze::test {

ServerProcess::ServerProcess(const std::filesystem::path& data, std::uint16_t port,
                             std::vector<std::string> options) {
    options.insert(options.begin(), {SMARTMAZE_SERVER, "--listen",
                                     "127.0.0.1:" + std::to_string(port), "--data", data.string()});
    std::vector<char*> arguments(options.size() + 1);
    std::ranges::transform(options, arguments.begin(),
                           [](std::string& each) { return each.data(); });

    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error{"no pipe"};

    process_ = fork();
    if (process_ < 0) throw std::runtime_error{"no process"};
    if (process_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(ends[1], STDOUT_FILENO);
        closefrom(STDERR_FILENO + 1);
        execv(SMARTMAZE_SERVER, arguments.data());
        _exit(1);
    }
    close(ends[1]);
    for (char c = 0; c != '\n' && read(ends[0], &c, 1) == 1;) banner_ += c;
    close(ends[0]);
}

ServerProcess::~ServerProcess() {
    kill(static_cast<pid_t>(process_), SIGKILL);
    waitpid(static_cast<pid_t>(process_), nullptr, 0);
}

void ServerProcess::freeze() const {
    kill(static_cast<pid_t>(process_), SIGSTOP);
    waitpid(static_cast<pid_t>(process_), nullptr, WUNTRACED);
}

double ServerProcess::peak_megabytes() const {
    std::ifstream status{"/proc/" + std::to_string(process_) + "/status"};
    std::string word;
    while (status >> word && word != "VmHWM:") continue;
    status >> word;
    return std::stod(word) / 1024;
}

}  // namespace smartmaze::test
