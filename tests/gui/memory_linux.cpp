#include <malloc.h>

#include "tests/gui/memory.hpp"

namespace smartmaze::test {

std::size_t megabytes_in_use() {
    const auto heap = mallinfo2();
    return (heap.uordblks + heap.hblkhd) >> 20;
}

}  // namespace smartmaze::test
