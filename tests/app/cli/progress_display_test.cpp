#include "app/cli/progress_display.hpp"

#include <catch2/catch_test_macros.hpp>
#include <csignal>
#include <sstream>
#include <thread>

#include "view/text/translate.hpp"

namespace smartmaze::test {
namespace {

using namespace std::chrono_literals;

/// Lets a job go on until it has been reported.
class Terminal : public std::stringbuf {
public:
    Terminal() { use_language(Language::en); }

    cli::Streams streams() { return {stream_, stream_, stream_, true}; }

    void wait_for_news() const {
        while (!is_flushed_) std::this_thread::yield();
    }

private:
    int sync() override {
        is_flushed_ = true;
        return 0;
    }

    std::iostream stream_{this};
    std::atomic<bool> is_flushed_ = false;
};

}  // namespace

TEST_CASE_METHOD(Terminal, "long work in a terminal has a line for its start and its end") {
    const auto job = [&](Progress& /*progress*/) { wait_for_news(); };
    cli::wait_for("Saving…", streams(), job, 0ms);

    CHECK(str().starts_with("Saving… Ctrl+C cancels.\n\r0%"));
    CHECK(str().ends_with("\rFinished.\n"));
}

TEST_CASE_METHOD(Terminal, "Ctrl+C cancels the work, and only that work") {
    const auto endless = [](Progress& progress) {
        std::raise(SIGINT);
        while (true) progress.check();
    };
    const auto brief = [](Progress& progress) { progress.check(); };

    CHECK_THROWS_AS(cli::wait_for("", streams(), endless, 1h), Cancelled);
    CHECK_NOTHROW(cli::wait_for("", streams(), brief, 1h));
    CHECK(str().empty());
}

}  // namespace smartmaze::test
