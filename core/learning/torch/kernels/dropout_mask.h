// The dropout mask as a function of its coordinates, so that it depends on neither the device nor the thread count.
// Compiled as host code and as the start of every kernel source, hence the include guard and the built-in types.
#ifndef RACEWAY_DROPOUT_MASK_H
#define RACEWAY_DROPOUT_MASK_H

namespace raceway {

/// A bijection of 32 bits in which each input bit affects each output bit.
constexpr unsigned mixBits(unsigned bits) {
    bits = (bits ^ (bits >> 16U)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15U)) * 0x846ca68bU;
    return bits ^ (bits >> 16U);
}

class DropoutMask {
public:
    /// `layerSeed` differs for each dropout layer and each run.
    constexpr DropoutMask(unsigned layerSeed, unsigned step, float probability)
        : key_(mixBits(mixBits(layerSeed) + step)), threshold_(unsigned(probability * 4294967296.0F)),
          scale_(1 / (1 - probability)) {}

    /// 0 for a dropped element, else 1 / (1 - probability). `index` counts row-major over the whole batch.
    constexpr float getFactor(unsigned index) const { return mixBits(mixBits(index) ^ key_) < threshold_ ? 0 : scale_; }

private:
    unsigned key_;
    unsigned threshold_;
    float scale_;
};

} // namespace raceway

#endif
