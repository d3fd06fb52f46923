#pragma once

#include <memory>
#include <span>
#include "model/error.hpp"

namespace smartmaze {

struct ProgramCommand {
    std::vector<std::string>
        arguments;         ///< The first names the program, which is looked for on the PATH.
    std::string folder{};  ///< Where it runs, if not where we do.
};

/// A program that is started with no shell, with pipes for its three streams. It and all that it
/// has started end when this is destroyed. Each platform has its own file for it.
class ChildProcess {
public:
    enum class Stream { output, errors };

    static Result<std::unique_ptr<ChildProcess>> start(const ProgramCommand& command);

    /// Waits for some bytes. None come once the stream has closed, or after stop().
    virtual std::string_view read(Stream stream, std::span<char> buffer) = 0;
    /// Waits until there is room, or until stop().
    virtual void write(std::string_view bytes) = 0;
    /// Waits until it has ended, by itself or by stop().
    virtual int exit_status() = 0;
    /// Never waits. Any thread may call it.
    virtual bool has_exited() = 0;
    /// Any thread may call it.
    virtual void stop() = 0;
    virtual ~ChildProcess() = default;
};

}  // namespace smartmaze
