#include "core/io/file_contents.h"

namespace raceway {

void Column::round() {
    if (!exact.empty())
        values.assign(exact.begin(), exact.end());
    exact = std::vector<double>();
}

bool mayBeAxis(std::span<const double> head) {
    Index falls = 0;
    Index rises = 0;
    for (std::size_t i = 1; i < head.size(); ++i) {
        falls += head[i] < head[i - 1] ? 1 : 0;
        rises += head[i] > head[i - 1] ? 1 : 0;
    }
    return rises > 10 * falls;
}

void checkSize(Index channels, Index samples) {
    if (channels > mostChannels)
        fail("It holds %1 or more channels; the limit is %2.", channels, mostChannels);
    if (samples > mostSamples)
        fail("It holds %1 or more samples; the limit is %2.", samples, mostSamples);
}

} // namespace raceway
