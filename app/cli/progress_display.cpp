#include "app/cli/progress_display.hpp"

#include <csignal>
#include <future>
#include <ostream>

#include "view/text/translate.hpp"

namespace smartmaze::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// While it exists, Ctrl+C sets `pressed` and does not end the program, which could leave a file
/// half written. A job that the shell started in the background still ignores Ctrl+C.
class Interrupt {
public:
    Interrupt() : before_{std::signal(SIGINT, note)} {
        if (before_ == SIG_IGN) std::signal(SIGINT, SIG_IGN);
    }
    ~Interrupt() { std::signal(SIGINT, before_); }
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;

    /// Stays set until it has cancelled a job, so a press between two jobs is not lost.
    static inline std::atomic<bool> pressed = false;

private:
    static void note(int number) {
        std::signal(number, note);  // Windows forgets a handler once it has called it.
        pressed = true;
    }

    void (*before_)(int);
};

}  // namespace

void wait_for(const std::string& what, Streams streams, const std::function<void(Progress&)>& job,
              std::chrono::milliseconds a_moment) {
    const Interrupt interrupt;
    Progress progress;
    if (Interrupt::pressed) progress.cancel();
    std::future<void> done = std::async(std::launch::async, job, std::ref(progress));

    bool has_shown_title = false;
    Clock::time_point next_report = Clock::now() + a_moment;
    while (done.wait_for(10ms) == std::future_status::timeout) {
        if (Interrupt::pressed) progress.cancel();
        if (!streams.err_is_terminal || Clock::now() < next_report) continue;

        if (!std::exchange(has_shown_title, true))
            streams.err << sentences({what, tr("Ctrl+C cancels.")}) << '\n';
        streams.err << '\r' << progress.percent() << "%  " << std::flush;
        next_report = Clock::now() + 1s;  // A screen reader reads out every change.
    }

    if (has_shown_title) streams.err << "\r      \r";
    try {
        done.get();
    } catch (const Cancelled&) {
        Interrupt::pressed = false;
        throw;
    }
    if (has_shown_title) streams.err << tr("Finished.") << '\n';
}

}  // namespace smartmaze::cli
