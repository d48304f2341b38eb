#include "core/learning/torch/blocks.h"

// The Swin Transformer (Liu et al., 2021), for images of any shape.

namespace raceway {
namespace {

/// One side of the token grid as a block's windows cover it.
struct Tiling {
    Index window;
    Index padded;
    Index shift;

    Tiling(Index side, Index wanted, bool shifted)
        : window(std::min(wanted, side)), padded((side + window - 1) / window * window),
          shift(shifted && side > window ? window / 2 : 0) {}
};

/// Shifting, padding and cutting into windows are one table of token positions, worked out once.
class SwinBlock : public TransformerBlock {
public:
    SwinBlock(Index width, Index rows, Index columns, Index window, bool shifted)
        : TransformerBlock(width, headsFor(width), Style::Vision) {
        const Tiling down(rows, window, shifted);
        const Tiling across(columns, window, shifted);
        const Index run = down.window * across.window;
        const auto inWindows = [&](const Tensor& grid) {
            return grid.expand({down.padded, across.padded})
                .reshape({-1, down.window, across.padded / across.window, across.window})
                .transpose(1, 2)
                .reshape({-1, run});
        };
        const Tensor row = inWindows(torch::arange(down.padded).roll(-down.shift).unsqueeze(1));
        const Tensor column = inWindows(torch::arange(across.padded).roll(-across.shift).unsqueeze(0));
        const Tensor isReal = (row < rows) & (column < columns);
        const Tensor token = row * columns + column;
        // Tokens that the shift wrapped round, and padding, must not be mixed with their new neighbours.
        const Tensor region = torch::where(isReal, 2 * (row < down.shift) + (column < across.shift), 4);
        const std::string derived(derivedPrefix);
        mask_ = register_buffer(derived + "mask",
                                -100.0 * (region.unsqueeze(2) != region.unsqueeze(1)).unsqueeze(1).to(torch::kFloat));
        toWindows_ = register_buffer(derived + "to_windows", (token * isReal).flatten());
        fromWindows_ = register_buffer(
            derived + "from_windows",
            torch::where(isReal, token, rows * columns).flatten().argsort().narrow(0, 0, rows * columns).clone());

        const Tensor y = torch::arange(run).div(across.window, "floor");
        const Tensor x = torch::arange(run) % across.window;
        const Index offsetsAcross = 2 * across.window - 1;
        const Tensor offset =
            (y.unsqueeze(1) - y + down.window - 1) * offsetsAcross + x.unsqueeze(1) - x + across.window - 1;
        offset_ = register_buffer(derived + "offset", offset.flatten());
        const Tensor position = (y * offsetsAcross + x).expand_as(token);
        layout_ = register_buffer(derived + "layout",
                                  torch::stack({torch::where(isReal, token, -1), region, position}, 2).to(torch::kInt));
        bias_ =
            register_parameter("bias", 0.02 * torch::randn({headsFor(width), (2 * down.window - 1) * offsetsAcross}));
    }

private:
    static Index headsFor(Index width) { return width % 32 == 0 ? width / 32 : 1; }

    Tensor attend(const Tensor& tokens) override {
        const Index run = mask_.size(3);
        const Tensor bias = bias_.index_select(1, offset_).view({-1, run, run}) + mask_;
        return attendInGroups(tokens.index_select(1, toWindows_), mask_.size(0), bias).index_select(1, fromWindows_);
    }

    AttentionWindows getWindows() const override { return {layout_, bias_}; }

    Tensor mask_, toWindows_, fromWindows_, offset_, layout_, bias_;
};

/// Joins each 2 × 2 tokens into one.
Tensor mergePatches(const Tensor& tokens, Index rows, Index columns) {
    const Index batch = tokens.size(0);
    Tensor grid = tokens.view({batch, rows, columns, -1});
    if (rows % 2 + columns % 2 > 0)
        grid = torch::constant_pad_nd(grid, {0, 0, 0, columns % 2, 0, rows % 2});
    return grid.reshape({batch, (rows + 1) / 2, 2, (columns + 1) / 2, -1})
        .transpose(2, 3)
        .reshape({batch, -1, 4 * tokens.size(2)});
}

} // namespace

void addSwin(Branch& branch, const NetworkSpec& spec) {
    branch.beginStage("Swin Transformer");
    Index width = spec.imageWidth;
    addPatchEmbedding(branch, spec.patch, width);
    Index rows = branch.size(1);
    Index columns = branch.size(2);
    branch.add(LayerNorm(width));
    if (spec.positions) {
        // A row is a frequency, which matters; a column is a time, which does not.
        branch.add(lambda([](const Tensor& grid) { return grid.transpose(1, 2); }));
        branch.add(std::make_shared<LearntOffset>(rows, width));
        branch.add(lambda([](const Tensor& grid) { return grid.transpose(1, 2); }));
    }
    branch.add(lambda([](const Tensor& grid) { return grid.flatten(1, 2); }));
    for (Index stage = 0; stage < spec.stages; ++stage) {
        if (stage > 0) {
            branch.add(lambda([rows, columns](const Tensor& tokens) { return mergePatches(tokens, rows, columns); }));
            branch.add(LayerNorm(4 * width));
            branch.add(gentleLinear(4 * width, 2 * width, false));
            width *= 2;
            rows = (rows + 1) / 2;
            columns = (columns + 1) / 2;
        }
        for (Index block = 0; block < (stage == 2 ? spec.deepBlocks : 2); ++block)
            branch.add(std::shared_ptr<TransformerBlock>(
                std::make_shared<SwinBlock>(width, rows, columns, spec.attentionWindow, block % 2 == 1)));
    }
    branch.add(LayerNorm(width));
}

} // namespace raceway
