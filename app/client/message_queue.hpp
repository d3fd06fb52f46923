#pragma once

#include <functional>
#include <mutex>
#include <utility>
#include <vector>

namespace smartmaze::online {

/// Carries what the network's thread receives to the thread that asked for it.
template <class T>
class MessageQueue {
public:
    explicit MessageQueue(std::function<void()> wake) : wake_{std::move(wake)} {}

    void put(T item) {
        const std::lock_guard lock{mutex_};
        items_.push_back(std::move(item));
        if (items_.size() == 1 && wake_) wake_();
    }

    std::vector<T> take() {
        const std::lock_guard lock{mutex_};
        return std::exchange(items_, {});
    }

    /// Once this returns, nobody is woken again.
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
