#include "core/learning/torch/allocator.h"
#include "core/learning/torch/network.h"

#include <ATen/record_function.h>

#include <chrono>

namespace raceway {
namespace {

thread_local double countedFlops = 0;
/// Operations that are being counted right now: what they call in turn is already part of their count.
thread_local int countedDepth = 0;
/// Of the outermost one, since a call no longer has them when it ends.
thread_local std::vector<c10::IValue> countedInputs;

constexpr std::array<std::string_view, 10> countedOperations{"aten::linear",   "aten::addmm",
                                                             "aten::matmul",   "aten::conv1d",
                                                             "aten::conv2d",   "aten::scaled_dot_product_attention",
                                                             "aten::gru",      "aten::lstm",
                                                             "aten::fft_rfft", "aten::fft_irfft"};

bool isCounted(const at::RecordFunction& call) {
    return std::ranges::find(countedOperations, call.name()) != countedOperations.end();
}

double flopsOf(const at::RecordFunction& call) {
    const std::string_view name = call.name();
    const Tensor& input = countedInputs[0].toTensor();
    const Tensor& output = call.outputs()[0].toTensor();
    if (name.starts_with("aten::fft")) {
        const auto length = double(std::max(input.numel(), output.numel()));
        return 2.5 * length * std::log2(length);
    }
    if (name == "aten::gru" || name == "aten::lstm") {
        Index weights = 0;
        for (const Tensor& weight : countedInputs[2].toTensorVector())
            weights += weight.dim() == 2 ? weight.numel() : 0;
        return 2 * double(weights * input.size(1));
    }
    const Tensor& second = countedInputs[1].toTensor();
    if (name == "aten::addmm")
        return 2 * double(output.numel() * second.size(-1));
    if (name.ends_with("attention"))
        return 4 * double(output.numel() * second.size(-2));
    return 2 * double(output.numel() * (name.starts_with("aten::conv") ? second[0].numel() : input.size(-1)));
}

double countFlops(const std::function<Tensor()>& work) {
    const auto begin = [](const at::RecordFunction& call) {
        if (isCounted(call) && countedDepth++ == 0)
            countedInputs.assign(call.inputs().begin(), call.inputs().end());
        return std::unique_ptr<at::ObserverContext>();
    };
    const auto end = [](const at::RecordFunction& call, at::ObserverContext*) {
        if (isCounted(call) && --countedDepth == 0)
            countedFlops += flopsOf(call);
    };
    countedFlops = 0;
    const auto handle =
        at::addThreadLocalCallback(at::RecordFunctionCallback(begin, end).needsInputs(true).needsOutputs(true));
    work();
    at::removeCallback(handle);
    countedInputs.clear();
    return countedFlops;
}

double medianSeconds(const std::function<Tensor()>& work) {
    std::array<double, 9> seconds{};
    for (double& one : seconds) {
        const auto start = std::chrono::steady_clock::now();
        if (work().is_cuda())
            torch::cuda::synchronize();
        one = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(seconds);
    return seconds[seconds.size() / 2];
}

} // namespace

std::vector<ModuleCost> measureCosts(Network& network, const Tensor& oneInput) {
    std::vector<ModuleCost> costs;
    network.forward(oneInput,
                    [&](const std::string& name, const nn::Module& part, const std::function<Tensor()>& work) {
                        ModuleCost cost{.name = name, .seconds = medianSeconds(work)};
                        cost.peakBytes = peakBytesOf(oneInput.device(), work);
                        cost.flops = countFlops(work);
                        for (const Tensor& parameter : part.parameters()) {
                            cost.parameters += parameter.numel();
                            cost.peakBytes += double(parameter.nbytes());
                        }
                        costs.push_back(cost);
                        return work();
                    });
    return costs;
}

} // namespace raceway
