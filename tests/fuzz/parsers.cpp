// A libFuzzer target for the parser that RACEWAY_FUZZ names: text, uff, lvm, mat or project. Run it with ./run fuzz.

#include "core/io/headed_table.h"
#include "core/io/interpret.h"
#include "core/io/lvm_file.h"
#include "core/io/mat_structure.h"
#include "core/io/text_reader.h"
#include "core/io/uff_file.h"
#include "core/project/project.h"

using namespace raceway;

namespace {

/// No file of text holds more samples than it has bytes.
void checkNothingIsInvented(FileContents contents, std::string_view bytes) {
    for (const Channel& channel : interpret(std::move(contents)).channels) {
        const auto isFinite = [](float value) { return std::isfinite(value); };
        if (channel.samples.size() > std::ssize(bytes) || !std::ranges::all_of(channel.samples.all(), isFinite))
            std::abort();
    }
}

void parse(const QByteArray& parser, std::string_view bytes) {
    const PagesRead keepPages = [](std::string_view) {};
    if (parser == "text") {
        if (const auto table = HeadedTable::find(bytes, "file", [](const QString& heading) { return heading; }))
            table->forEachRow({"file"}, [](const QStringList&) {});
        checkNothingIsInvented(readText(bytes), bytes);
    } else if (parser == "uff" && looksLikeUff(bytes)) {
        checkNothingIsInvented(readUff(bytes, keepPages, {}), bytes);
    } else if (parser == "lvm") {
        checkNothingIsInvented(readLvm(bytes, keepPages, {}), bytes);
    } else if (parser == "mat" && looksLikeMat(bytes)) {
        checkMatStructure(bytes, {});
    } else if (parser == "project") {
        parseProject(QByteArray(bytes.data(), std::ssize(bytes)), "/nowhere/fuzz.rwproj");
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const QByteArray parser = qgetenv("RACEWAY_FUZZ");
    try {
        parse(parser, {data, size});
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
