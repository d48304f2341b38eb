#include "core/io/wav_file.h"

#include "core/io/arrays.h"
#include "core/io/files.h"

#include <sndfile.h>

#include <cmath>

namespace raceway {
namespace {

using SoundFile = std::unique_ptr<SNDFILE, decltype(&sf_close)>;

/// libsndfile quietly shortens a file to what it holds, so the length that its header declares is checked here.
void checkComplete(SNDFILE* file, const SF_INFO& info) {
    static const std::map<int, Index> sampleBytes{{SF_FORMAT_PCM_U8, 1}, {SF_FORMAT_PCM_16, 2}, {SF_FORMAT_PCM_24, 3},
                                                  {SF_FORMAT_PCM_32, 4}, {SF_FORMAT_FLOAT, 4},  {SF_FORMAT_DOUBLE, 8}};
    const auto width = sampleBytes.find(info.format & SF_FORMAT_SUBMASK);
    if (width == sampleBytes.end())
        fail("The WAV file is compressed with losses, which spoil a measurement. Save it as PCM or floating point.");
    SF_CHUNK_INFO chunk{.id = "data", .id_size = 4};
    SF_CHUNK_ITERATOR* found = sf_get_chunk_iterator(file, &chunk);
    // A recorder that streams, and RF64, put the greatest number here.
    constexpr unsigned unknownLength = 0x7fffffff;
    const bool isDeclared =
        found && sf_get_chunk_size(found, &chunk) == 0 && (chunk.datalen & unknownLength) != unknownLength;
    if (const Index declared = chunk.datalen / (width->second * info.channels); isDeclared && declared > info.frames)
        fail("The WAV file is truncated: it declares %1 samples and holds %2. Copy it again.", declared, info.frames);
}

} // namespace

bool looksLikeWav(std::string_view bytes) {
    return bytes.size() >= 12 &&
           (bytes.starts_with("RIFF") || bytes.starts_with("RIFX") || bytes.starts_with("RF64")) &&
           bytes.substr(8, 4) == "WAVE";
}

FileContents readWav(const QString& path, const Job& job) {
    SF_INFO info{};
    const SoundFile file(sf_open(QFile::encodeName(path), SFM_READ, &info), sf_close);
    if (!file)
        fail("The WAV file is truncated or damaged (%1)", QString(sf_strerror(nullptr)));
    checkComplete(file.get(), info);
    const auto read = [&](Span, Span frames, double* values) {
        if (sf_readf_double(file.get(), values, frames.count) != frames.count)
            fail("The WAV file is truncated. Copy it again.");
    };
    FileContents contents;
    addMatrix(contents, {.inner = info.channels, .outer = info.frames, .alongOuter = true, .read = read}, job);
    Index channel = 0;
    for (Column& column : contents.columns) {
        column.name = phrase("Channel %1", ++channel);
        column.role = ColumnRole::Signal;
        column.rateHz = Sourced{double(info.samplerate), phrase("the WAV header")};
    }
    checkFinite(contents);
    return contents;
}

void writeWav(const QString& path, const Recording& recording, const Job& job) {
    const Excerpt first = commonExcerpt(recording);
    const double wholeHz = std::round(first.rateHz);
    if (std::abs(wholeHz / first.rateHz - 1) > 1e-4 || wholeHz > 2e9)
        fail("A WAV file's rate is a whole number, and %1 Hz is not near one. Choose another format.", first.rateHz);
    const Index channels = std::ssize(recording.channels);
    constexpr Index mostWavChannels = 1024;
    if (channels > mostWavChannels)
        fail("A WAV file holds at most %1 channels, not %2.", mostWavChannels, channels);
    const bool isHuge = first.span.count * channels > 500'000'000;
    writeByWayOfDraft(path, [&](const QString& draft) {
        SF_INFO info{.samplerate = int(wholeHz),
                     .channels = int(channels),
                     .format = (isHuge ? SF_FORMAT_RF64 : SF_FORMAT_WAV) | SF_FORMAT_FLOAT};
        SoundFile file(sf_open(QFile::encodeName(draft), SFM_WRITE, &info), sf_close);
        constexpr Index blockFrames = 4096;
        std::vector<float> block(blockFrames * channels);
        for (Index start = 0; file && start < first.span.count; start += blockFrames) {
            job.advance(double(start) / double(first.span.count));
            const Index frames = std::min(blockFrames, first.span.count - start);
            for (Index i = 0; i < frames * channels; ++i)
                block[i] = recording.channels[i % channels].samples[start + i / channels];
            if (sf_writef_float(file.get(), block.data(), frames) != frames)
                return false;
        }
        return file && sf_close(file.release()) == 0;
    });
}

} // namespace raceway
