#include <windows.h>
// This needs that one before it.
#include <psapi.h>

#include "tests/gui/memory.hpp"

namespace smartmaze::test {

std::size_t megabytes_in_use() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.WorkingSetSize >> 20;
}

}  // namespace smartmaze::test
