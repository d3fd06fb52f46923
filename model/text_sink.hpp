#pragma once

#include <functional>
#include <string_view>

namespace smartmaze {

/// Takes a long text piece by piece, so that it need not all be in memory at once.
using TextSink = std::function<void(std::string_view piece)>;

/// Makes a text, and gives it to the sink.
using TextProducer = std::function<void(const TextSink&)>;

}  // namespace smartmaze
