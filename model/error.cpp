#include "model/error.hpp"

#include <new>
#include <system_error>

namespace smartmaze {

Error error_from(const std::exception& thrown) {
    // A thread cannot start when there is no memory for its stack.
    const auto* const system = dynamic_cast<const std::system_error*>(&thrown);
    const bool lacks_thread =
        system != nullptr && system->code() == std::errc::resource_unavailable_try_again;
    if (lacks_thread || dynamic_cast<const std::bad_alloc*>(&thrown) != nullptr)
        return {ErrorCode::out_of_memory};
    return {ErrorCode::system_error, {thrown.what()}};
}

}  // namespace smartmaze
