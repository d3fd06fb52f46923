#pragma once

#include <cstddef>

namespace smartmaze::test {

/// What this process holds now. Each platform has its own file.
std::size_t megabytes_in_use();

}  // namespace smartmaze::test
