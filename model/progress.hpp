#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <exception>
#include <vector>

namespace smartmaze {

/// Thrown inside long work when it is cancelled. The code that started the work catches it.
struct Cancelled : std::exception {};

/// Lets long work report its progress to another thread, and lets that thread cancel it.
class Progress {
public:
    Progress() = default;

    /// For work that is neither shown nor cancelled.
    static Progress& none() {
        thread_local Progress progress;
        return progress;
    }

    /// For a part of a stage: it is cancelled with this one, but does not change its percentage.
    Progress subtask() const { return Progress{cancelled_}; }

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

    /// Throws Cancelled after cancel(), without advancing.
    void check() const {
        if (cancelled_.load(std::memory_order_relaxed)) throw Cancelled{};
    }

    int percent() const { return percent_; }
    void cancel() { cancelled_ = true; }

private:
    explicit Progress(std::atomic<bool>& cancelled) : cancelled_{cancelled} {}

    void report() {
        const std::uint64_t units_between_reports = std::min<std::uint64_t>(total_ / 100, 1 << 16);
        check();
        percent_ = static_cast<int>(std::min(done_, total_) * 100 / total_);
        next_report_ = done_ + units_between_reports;
    }

    std::uint64_t total_ = 1;
    std::uint64_t done_ = 0;
    std::uint64_t next_report_ = 0;
    std::atomic<int> percent_ = 0;
    std::atomic<bool> own_cancelled_ = false;
    std::atomic<bool>& cancelled_ = own_cancelled_;
};

/// A vector of one value. It is filled in chunks, so that even a huge one can be cancelled.
template <class T>
std::vector<T> filled(std::size_t count, T value, const Progress& progress) {
    const std::vector<T> piece(std::min<std::size_t>(count, 1 << 12), value);
    std::vector<T> values;
    values.reserve(count);
    while (values.size() < count) {
        progress.check();
        const std::size_t more = std::min(piece.size(), count - values.size());
        values.insert(values.end(), piece.data(), piece.data() + more);
    }
    return values;
}

}  // namespace smartmaze
