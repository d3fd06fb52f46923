#include "app/control/task_runner.hpp"

#include "view/text/error_messages.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

void TaskRunner::wait_for(const std::string& what, const std::function<void(Progress&)>& job) {
    constexpr Millis dialog_delay{150};
    Progress progress;
    std::future<void> done = std::async(std::launch::async, job, std::ref(progress));

    is_busy_ = true;
    try {
        if (done.wait_for(dialog_delay) == std::future_status::timeout)
            loop_.wait_for(what, done, progress);
    } catch (const std::exception&) {
        progress.cancel();  // its dialog could not be shown
    }
    done.wait();
    is_busy_ = false;

    try {
        done.get();
    } catch (const Cancelled&) {
        feedback_.say(tr("Cancelled."));
    } catch (const std::exception& thrown) {
        feedback_.say(explain(error_from(thrown)));
    }
}

}  // namespace smartmaze
