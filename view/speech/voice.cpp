#include "view/speech/voice.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include "view/speech/speech_engine.hpp"

namespace smartmaze {

struct Voice::Queue {
    std::mutex mutex;  ///< Guards the rest.
    std::condition_variable changed;
    std::function<void()> on_failure;
    std::deque<Utterance> waiting;
    bool is_closing = false;
    bool has_ended = false;
};

Voice::Voice(std::function<void()> on_failure) : queue_{std::make_shared<Queue>()} {
    queue_->on_failure = std::move(on_failure);
    thread_ = std::thread{[queue = queue_] {
        run(*queue);
        const std::lock_guard lock{queue->mutex};
        queue->has_ended = true;
        queue->changed.notify_all();
    }};
}

Voice::~Voice() {
    std::unique_lock lock{queue_->mutex};
    queue_->is_closing = true;
    queue_->changed.notify_all();
    const bool has_ended = queue_->changed.wait_for(lock, std::chrono::seconds{1},
                                                    [this] { return queue_->has_ended; });
    lock.unlock();
    has_ended ? thread_.join() : thread_.detach();
}

void Voice::say(Utterance utterance) {
    const std::lock_guard lock{queue_->mutex};
    if (utterance.interrupts) queue_->waiting.clear();
    queue_->waiting.push_back(std::move(utterance));
    queue_->changed.notify_all();
}

void Voice::run(Queue& queue) {
    std::unique_ptr<SpeechEngine> engine;
    std::string language;
    for (;;) {
        std::unique_lock lock{queue.mutex};
        queue.changed.wait(lock, [&] { return queue.is_closing || !queue.waiting.empty(); });
        if (queue.is_closing) break;
        const Utterance next = std::move(queue.waiting.front());
        queue.waiting.pop_front();
        lock.unlock();

        if (engine && next.interrupts) engine->stop();
        const auto speak = [&] {
            return engine && language == next.language && engine->speak(next.text, next.rate);
        };
        if (next.text.empty() || speak()) continue;

        // It is opened for the first words, for another language, and if it has stopped working.
        language = next.language;
        engine = SpeechEngine::open(language);
        if (speak()) continue;
        lock.lock();
        if (!queue.is_closing) queue.on_failure();
    }
    if (engine) engine->stop();
}

}  // namespace smartmaze
