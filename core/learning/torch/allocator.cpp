#include "core/learning/torch/allocator.h"

#include "core/base/memory.h"

#include <c10/core/CPUAllocator.h>
#include <c10/core/CachingDeviceAllocator.h>

#include <array>
#include <atomic>
#include <mutex>
#include <unordered_map>

namespace raceway {
namespace {

/// Freed blocks by their size. A training step asks for the same sizes as the step before it.
class alignas(64) BlockPool {
public:
    void* take(std::size_t bytes) {
        const std::scoped_lock lock(mutex_);
        std::vector<Header*>& spare = spare_[bytes];
        if (spare.empty()) {
            void* fresh = ::operator new(sizeof(Header) + bytes, alignment);
            preferHugePages(fresh, bytes);
            spare.push_back(new (fresh) Header{bytes, this});
        }
        Header* header = spare.back();
        spare.pop_back();
        peak_ = std::max(peak_, held_ += bytes);
        return header + 1;
    }

    /// Returns `block` to the pool that allocated it.
    static void releaseBlock(void* block) {
        if (!block)
            return;
        Header* header = static_cast<Header*>(block) - 1;
        BlockPool& pool = *header->pool;
        const std::scoped_lock lock(pool.mutex_);
        pool.held_ -= header->bytes;
        pool.spare_[header->bytes].push_back(header);
    }

    void releaseSpare() {
        const std::scoped_lock lock(mutex_);
        for (const auto& [bytes, headers] : std::exchange(spare_, {})) {
            for (Header* header : headers)
                ::operator delete(header, alignment);
        }
    }

    std::size_t peakDuring(const std::function<void()>& work) {
        std::unique_lock lock(mutex_);
        const std::size_t before = peak_ = held_;
        lock.unlock();
        work();
        lock.lock();
        return peak_ - before;
    }

private:
    struct alignas(64) Header {
        std::size_t bytes;
        BlockPool* pool;
    };
    static constexpr std::align_val_t alignment{alignof(Header)};

    std::mutex mutex_;
    std::unordered_map<std::size_t, std::vector<Header*>> spare_;
    std::size_t held_ = 0;
    std::size_t peak_ = 0;
};

/// Never destroyed, since LibTorch frees tensors of its own while the process ends.
auto& getPools() {
    static auto* const pools = new std::array<BlockPool, 64>;
    return *pools;
}

/// With one pool for all threads, they would contend for its lock and get blocks from each other's caches.
BlockPool& getThreadPool() {
    static std::atomic<std::size_t> threadCount = 0;
    thread_local BlockPool& pool = getPools()[threadCount++ % getPools().size()];
    return pool;
}

class Allocator final : public c10::Allocator {
public:
    c10::DataPtr allocate(std::size_t bytes) override {
        void* block = bytes > 0 ? getThreadPool().take(bytes) : nullptr;
        return {block, block, &BlockPool::releaseBlock, c10::Device(c10::kCPU)};
    }
    c10::DeleterFnPtr raw_deleter() const override { return &BlockPool::releaseBlock; }
    void copy_data(void* to, const void* from, std::size_t bytes) const override { default_copy_data(to, from, bytes); }
};

} // namespace

BlockReuse::BlockReuse() {
    static Allocator allocator;
    static std::once_flag installed;
    std::call_once(installed, [] { c10::SetCPUAllocator(&allocator, 1); });
}

BlockReuse::~BlockReuse() {
    for (BlockPool& pool : getPools())
        pool.releaseSpare();
}

double peakBytesOf(c10::Device device, const std::function<void()>& work) {
    if (device.is_cpu())
        return double(getThreadPool().peakDuring(work));
    c10::DeviceAllocator* allocator = c10::getDeviceAllocator(device.type());
    allocator->resetPeakStats(device.index());
    const auto before = allocator->getDeviceStats(device.index()).allocated_bytes[0].current;
    work();
    return double(allocator->getDeviceStats(device.index()).allocated_bytes[0].peak - before);
}

} // namespace raceway
