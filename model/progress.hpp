#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <exception>

namespace smartmaze {

/// Unwinds work that was cancelled. Whoever cancels it catches this.
struct Cancelled : std::exception {};

/// The line between long work and the thread that waits for it.
class Progress {
public:
    /// For work that nobody watches or cancels.
    static Progress& unwatched() {
        thread_local Progress progress;
        return progress;
    }

    /// The worker begins a stage of about this many units.
    void begin(std::uint64_t units) {
        total_ = std::max<std::uint64_t>(units, 1);
        done_ = 0;
        report();
    }

    /// The worker has done some units. Throws Cancelled soon after cancel().
    void advance(std::uint64_t units = 1) {
        done_ += units;
        if (done_ >= next_report_) report();
    }

    int percent() const { return percent_; }
    void cancel() { cancelled_ = true; }

private:
    void report() {
        constexpr std::uint64_t units_between_reports = 1 << 16;
        if (cancelled_) throw Cancelled{};
        percent_ = static_cast<int>(std::min(done_, total_) * 100 / total_);
        next_report_ = done_ + units_between_reports;
    }

    std::uint64_t total_ = 1;
    std::uint64_t done_ = 0;
    std::uint64_t next_report_ = 0;
    std::atomic<int> percent_ = 0;
    std::atomic<bool> cancelled_ = false;
};

}  // namespace smartmaze
