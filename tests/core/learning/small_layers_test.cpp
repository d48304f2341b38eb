// The layers of small networks against LibTorch's own, and their products against plain loops.

#include "core/learning/torch/small_layers.h"

#include <QTest>

using namespace raceway;

namespace {

using Tensors = std::vector<Tensor>;

Tensor variable(at::IntArrayRef sizes) {
    return torch::randn(sizes).requires_grad_();
}

double relativeGap(const Tensor& value, const Tensor& wanted) {
    return value.sizes() == wanted.sizes() ? ((value - wanted).abs().max() / wanted.abs().max()).item<double>() : 1;
}

/// The worst gap between two results, or between their gradients under one random slope.
double worstGap(const Tensor& value, const Tensor& wanted, const Tensors& inputs) {
    const Tensor slope = torch::randn(wanted.sizes());
    const Tensors gradients = torch::autograd::grad({value}, inputs, {slope});
    const Tensors wantedGradients = torch::autograd::grad({wanted}, inputs, {slope});
    double worst = relativeGap(value, wanted);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        if (const double gap = relativeGap(gradients[i], wantedGradients[i]); !(gap <= worst))
            worst = gap;
    }
    return worst;
}

Index between(Index least, Index most) {
    return torch::randint(least, most + 1, {}).item<Index>();
}

MatrixView viewOf(const Tensor& matrix) {
    return {matrix.data_ptr<float>(), matrix.size(0), matrix.size(1), matrix.stride(0), matrix.stride(1)};
}

/// Whole numbers, whose products and sums are exact in any order. Half of the matrices lie column by column.
Tensor wholeNumbers(Index rows, Index columns) {
    return between(0, 1) ? torch::randint(-9, 10, {rows, columns}, torch::kFloat)
                         : torch::randint(-9, 10, {columns, rows}, torch::kFloat).t();
}

} // namespace

class SmallLayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { torch::manual_seed(1); }

    void productsAreExactAndTouchNothingElse() {
        for (Index lanes = 4; lanes <= widestLanes(); lanes *= 2) {
            RightFactor factor(lanes);
            for (int trial = 0; trial < 200; ++trial) {
                const Tensor left = wholeNumbers(between(1, 20), between(1, 40));
                const Tensor right = wholeNumbers(left.size(1), between(1, 130));
                const Tensor framed = torch::full({left.size(0) + 2, right.size(1) + 2}, 7.0F);
                const Tensor wanted = framed.clone();
                const auto inside = [](const Tensor& matrix) { return matrix.slice(0, 1, -1).slice(1, 1, -1); };
                const bool adds = trial % 2 == 0;
                inside(wanted).copy_((left.unsqueeze(2) * right).sum(1) + (adds ? 7 : 0));
                const MatrixView result = viewOf(inside(framed));
                factor.assign(viewOf(right)).multiply(viewOf(left), result, adds ? result : MatrixView());
                QVERIFY(framed.equal(wanted));
            }
        }
    }

    void linearLayerMatchesLibTorch() {
        for (const auto& sizes : std::vector<std::vector<Index>>{{1, 5}, {3, 1, 17}, {7, 50, 24}, {2, 3, 4, 33}}) {
            const Tensor input = variable(sizes);
            const Tensor weight = variable({between(1, 100), sizes.back()});
            const Tensor bias = variable({weight.size(0)});
            QCOMPARE_LT(worstGap(smallConvolution(input, weight, bias), torch::linear(input, weight, bias),
                                 {input, weight, bias}),
                        1e-5);
            QCOMPARE_LT(worstGap(smallConvolution(input, weight, {}), torch::linear(input, weight), {input, weight}),
                        1e-5);
        }
    }

    void convolutionMatchesLibTorch() {
        for (int trial = 0; trial < 80; ++trial) {
            const Index kernel = between(1, 7);
            const Index stride = between(1, 4);
            const Index steps = kernel + (trial % 4 == 0 ? 0 : between(1, 300));
            const Tensor input = variable({between(1, 3), steps, between(1, 40)});
            const Tensor weight = variable({between(2, 70), input.size(2), kernel});
            const Tensor bias = variable({weight.size(0)});
            QCOMPARE_LT(worstGap(smallConvolution(input, weight.mT().flatten(1), bias, stride),
                                 torch::conv1d(input.mT(), weight, bias, stride).mT(), {input, weight, bias}),
                        1e-4);
        }
    }

    void aKernelLongerThanItsInputIsRefused() {
        for (const Index stride : {1, 2})
            QVERIFY_THROWS_EXCEPTION(c10::Error, smallConvolution(variable({2, 3, 5}), variable({6, 20}), {}, stride));
    }

    void attentionMatchesLibTorch() {
        for (int trial = 0; trial < 20; ++trial) {
            const auto [groups, heads, run] = std::array{between(1, 4), between(1, 4), between(2, 49)};
            const Index batch = between(1, 3);
            const Tensor packed = variable({batch * groups, run, 3 * heads * between(1, 32)});
            const Tensor bias = variable({groups, heads, run, run});
            const Tensors parts = packed.unflatten(2, {3, heads, -1}).permute({2, 0, 3, 1, 4}).unbind();
            const Tensor mixed =
                torch::scaled_dot_product_attention(parts[0], parts[1], parts[2], bias.repeat({batch, 1, 1, 1}));
            QCOMPARE_LT(worstGap(smallAttention(packed, bias), mixed.transpose(1, 2).flatten(2), {packed, bias}), 1e-4);
        }
    }

    void gruMatchesLibTorch() {
        for (int trial = 0; trial < 20; ++trial) {
            const Tensor tokens = variable({between(1, 9), between(2, 30), between(1, 40)});
            torch::nn::GRU gru(
                torch::nn::GRUOptions(tokens.size(2), between(1, 40)).batch_first(true).bidirectional(true));
            Tensors inputs = gru->parameters();
            inputs.push_back(tokens);
            QCOMPARE_LT(worstGap(smallBiGru(tokens, gru->all_weights()), std::get<0>(gru(tokens)), inputs), 1e-4);
        }
    }
};

QTEST_APPLESS_MAIN(SmallLayersTest)
#include "small_layers_test.moc"
