#pragma once

#include <functional>
#include <mutex>
#include <utility>
#include <vector>

namespace smartmaze::online {

/// A thread-safe queue that carries messages from the network thread to the caller's thread.
template <class T>
class IncomingQueue {
public:
    explicit IncomingQueue(std::function<void()> wake) : wake_{std::move(wake)} {}

    void put(T item) {
        const std::lock_guard lock{mutex_};
        items_.push_back(std::move(item));
        if (items_.size() == 1 && wake_) wake_();
    }

    std::vector<T> take() {
        const std::lock_guard lock{mutex_};
        return std::exchange(items_, {});
    }

    /// Once this returns, the wake callback is never called again.
    void close() {
        const std::lock_guard lock{mutex_};
        wake_ = nullptr;
    }

private:
    std::mutex mutex_;
    std::function<void()> wake_;
    std::vector<T> items_;
};

}  // namespace smartmaze::online
