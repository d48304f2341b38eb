#include "core/base/memory.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace raceway {

void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t hugePage = 1 << 21;
    if (std::align(hugePage, hugePage, memory, bytes))
        madvise(memory, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

} // namespace raceway
