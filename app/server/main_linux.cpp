#include <sys/resource.h>

#include <csignal>

#include <unistd.h>
#include <wx/init.h>
#include "app/server/command_line.hpp"

int main(int argc, char** argv) {
    // The default limit of 1,024 descriptors is less than the limit on connections.
    rlimit descriptors{};
    getrlimit(RLIMIT_NOFILE, &descriptors);
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);

    // Blocked before any thread starts, so that only sigwait sees them.
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) {  // as it is under nohup
        std::signal(SIGHUP, SIG_DFL);
        sigaddset(&signals, SIGHUP);
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);

    const wxInitializer wx;
    return smartmaze::online::serve({argv + 1, argv + argc}, isatty(STDOUT_FILENO) != 0, [&] {
        int received = 0;
        sigwait(&signals, &received);
    });
}
