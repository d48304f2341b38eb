#pragma once

#include <c10/core/Device.h>

#include <functional>

namespace raceway {

/// Makes CPU tensors reuse freed blocks, and returns the spare ones to the system when it ends. LibTorch would hand
/// each large block back at once, and a training step would then spend a third of its time on page faults.
class BlockReuse {
public:
    BlockReuse();
    ~BlockReuse();
    BlockReuse(const BlockReuse&) = delete;
    BlockReuse& operator=(const BlockReuse&) = delete;
};

/// The most tensor memory that `work` holds on `device` beyond what was held before it.
double peakBytesOf(c10::Device device, const std::function<void()>& work);

} // namespace raceway
