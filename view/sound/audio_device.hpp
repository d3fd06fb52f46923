#pragma once

#include <functional>
#include <memory>
#include <span>

namespace smartmaze {

/// The system's default output. While it runs, its own thread asks for a few milliseconds of
/// samples at a time.
class AudioDevice {
public:
    using Render = std::function<void(std::span<float> samples)>;

    /// Null if there is none.
    static std::unique_ptr<AudioDevice> open(Render render);
    ~AudioDevice();

    /// False if the device has gone.
    bool start();
    void stop();

private:
    struct Handle;

    explicit AudioDevice(std::unique_ptr<Handle> handle);

    std::unique_ptr<Handle> handle_;
};

}  // namespace smartmaze
