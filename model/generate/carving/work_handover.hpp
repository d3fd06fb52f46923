#pragma once

#include <atomic>
#include <thread>

namespace smartmaze::carving {

/// Lets either of two threads pass work to the other when that one has run out. The work itself is
/// kept by the caller. It may be written only while has_idle_thread(), and read at any time between
/// a hand-over and the reader's next wait.
///
/// An idle thread yields and does not sleep, since it is needed again within milliseconds. Woken
/// from sleep in a virtual machine, it is often put on the core that the other is using.
class WorkHandover {
public:
    /// Once true, it stays so until the caller hands over or waits.
    bool has_idle_thread() const { return state_ == State::one_idle; }

    /// Only while has_idle_thread().
    void hand_over() { state_ = State::handed_over; }

    /// Returns false when both threads have run out of work, or after close().
    bool wait_for_work() {
        wait_while(State::handed_over);  // The other has yet to take what this one gave it.
        if (!change(State::both_busy, State::one_idle)) {
            close();
            return false;
        }
        wait_while(State::one_idle);
        return change(State::handed_over, State::both_busy);
    }

    /// For a thread that fails, so that the other does not wait for it.
    void close() { state_ = State::closed; }

private:
    enum class State { both_busy, one_idle, handed_over, closed };

    bool change(State from, State to) { return state_.compare_exchange_strong(from, to); }

    void wait_while(State state) const {
        while (state_ == state) std::this_thread::yield();
    }

    std::atomic<State> state_ = State::both_busy;
};

}  // namespace smartmaze::carving
