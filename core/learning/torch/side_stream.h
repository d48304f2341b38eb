#pragma once

#include <c10/core/Event.h>
#include <c10/core/StreamGuard.h>

namespace raceway {

/// A CUDA stream whose work overlaps with that of the current one. In a captured graph it becomes a parallel branch.
/// Tensors that cross between the two must stay alive until `waitForWork`.
class SideStream {
public:
    SideStream(c10::Device device, bool isHighPriority)
        : stream_(c10::impl::VirtualGuardImpl(device.type()).getStreamFromGlobalPool(device, isHighPriority)) {}

    /// Enqueues `work` on this stream, after what the current stream holds so far.
    void enqueueWork(const auto& work) {
        addDependency(getCurrentStream(), stream_);
        const c10::StreamGuard guard(stream_);
        work();
    }

    /// Makes the current stream wait for this one.
    void waitForWork() { addDependency(stream_, getCurrentStream()); }

private:
    c10::Stream getCurrentStream() const {
        return c10::impl::VirtualGuardImpl(stream_.device_type()).getStream(stream_.device());
    }

    static void addDependency(c10::Stream first, c10::Stream second) {
        c10::Event event(first.device_type());
        event.record(first);
        event.block(second);
    }

    c10::Stream stream_;
};

} // namespace raceway
