#include "app/cli/options.h"

#include "app/cli/printing.h"
#include "core/diagnosis/machine_text.h"
#include "core/dsp/process.h"
#include "core/io/files.h"
#include "core/io/units.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace raceway::cli {
namespace {

std::optional<BearingChoice> bearingChoiceOf(const Arguments& arguments) {
    std::optional<BearingChoice> choice;
    for (const auto& [option, form] : {std::pair("bearing", "%1"), std::pair("orders", "Orders %1"),
                                       std::pair("geometry", "Geometry %1"), std::pair("elements", "%1 elements")}) {
        if (!arguments.has(option))
            continue;
        if (choice)
            throw UsageError(phrase("Give only one of --bearing, --orders, --geometry and --elements."));
        choice = BearingChoice{QString(form).arg(arguments.text(option))};
        // A designation that is not listed is bad input; numbers that make no bearing are bad usage.
        arguments.has("bearing") ? bearingOf(*choice) : asUsage([&] { return bearingOf(*choice); });
    }
    return choice;
}

ImportChoices importChoicesOf(const Arguments& arguments) {
    ImportChoices choices{arguments.choice("separator", separatorNames).value_or(Separator::Auto),
                          arguments.choice("decimal", decimalNames).value_or(DecimalMark::Auto),
                          arguments.choice("time-unit", timeUnitNames).value_or(TimeUnit::Auto)};
    for (const QString& pair : arguments.texts("column")) {
        const Index column = pair.section('=', 0, 0).toInt();
        const auto role = valueOf(roleNames, pair.section('=', 1));
        if (column < 1 || !role)
            arguments.reject("column", phrase("a column's number and its role, as in 1=time"));
        choices.roles[column] = *role;
    }
    return choices;
}

/// A report opens each file twice. Any thread.
void warnOnce(const QString& text) {
    static std::mutex mutex;
    static QSet<QString> said;
    const std::scoped_lock lock(mutex);
    if (!said.contains(text))
        warn(*said.insert(text));
}

Filter filterOf(const Arguments& arguments) {
    Filter filter;
    for (const auto& [kind, key, title] : std::span(filterNames).subspan(1)) {
        const bool isBand = kind == FilterKind::BandPass || kind == FilterKind::BandStop;
        const auto corners = arguments.numbers(key, isBand ? 2 : 1);
        if (corners && filter.kind != FilterKind::None)
            throw UsageError(phrase("Give only one filter."));
        if (corners)
            filter = {kind, {corners->front(), corners->back()}};
    }
    return filter;
}

} // namespace

Options machineOptions() {
    return {{"rate", phrase("Sample rate."), "HZ"},
            {"rpm", phrase("Shaft speed."), "N"},
            {"bearing", phrase("A bearing from the catalogue, such as 6205."), "NAME"},
            {"orders", phrase("BPFO,BPFI,BSF,FTF as multiples of shaft speed; BSF is the single spin."), "A,B,C,D"},
            {"geometry", phrase("Elements, their diameter, pitch diameter and contact angle (degrees, optional)."),
             "N,d,D,A"},
            {"elements", phrase("Estimate the orders from the number of rolling elements alone."), "N"}};
}

Options sourceOptions() {
    return Options{{"channel", phrase("A name, a unique part of one, or a number from 1."), "NAME"},
                   {"unit", phrase("The samples' unit, such as g."), "U"},
                   choiceOption("separator", phrase("Between the cells of a text file"), separatorNames),
                   choiceOption("decimal", phrase("A text file's decimal mark"), decimalNames),
                   choiceOption("time-unit", phrase("The time column's unit"), timeUnitNames),
                   {"column",
                    phrase("What the N-th column of numbers holds: signal, time, rpm or ignore. May be repeated."),
                    "N=ROLE"}} +
           machineOptions();
}

Options recordingOptions() {
    return sourceOptions() +
           Options{{"start", phrase("First sample, from 0."), "SAMPLE"},
                   {"samples", phrase("Number of samples."), "N"},
                   {"sensitivity", phrase("Turn volts into motion, as in 100mV/g or 20mV/mm/s."), "S"},
                   {"to-unit", phrase("Convert or integrate to g, m/s2, mm/s, in/s, um or mil."), "U"},
                   {"low-pass", phrase("Filter out what lies above this frequency."), "HZ"},
                   {"high-pass", phrase("Filter out what lies below this frequency."), "HZ"},
                   {"band-pass", phrase("Keep this band."), "LO,HI"},
                   {"band-stop", phrase("Filter out this band."), "LO,HI"},
                   {"prewhiten", phrase("Remove tones and resonances by cepstrum prewhitening.")},
                   {"tacho", phrase("Track orders by this channel of pulses or rpm."), "NAME"},
                   {"pulses", phrase("The tachometer's pulses in a revolution. Default: 1."), "N"}};
}

Options plantOptions() {
    return {{"other-bearing", phrase("Another bearing on the shaft. May be repeated."), "NAME"},
            {"line", phrase("A known line, as in \"gear mesh 23x\" or \"mains 50Hz\". May be repeated."), "LINE"},
            {"iso-group", phrase("ISO 20816-3 group: 1 (over 300 kW) or 2 (15 to 300 kW)."), "N"},
            {"support", phrase("For ISO 20816-3: rigid or flexible."), "NAME"}};
}

Options spectrumOptions() {
    return Options{choiceOption("axis", phrase("The unit of frequency in the table and the plot"), frequencyUnitNames),
                   {"overlay", phrase("Draw this recording's spectrum behind."), "FILE"},
                   viewOutputOption()} +
           recordingOptions() + plantOptions().first(2);
}

QCommandLineOption viewOutputOption() {
    return {"out", phrase("Write the numbers (.csv) or the plot (.png, .svg, .pdf)."), "FILE"};
}

Overrides overridesOf(const Arguments& arguments) {
    Overrides overrides{.channel = arguments.text("channel"),
                        .rateHz = arguments.number("rate", 1e-3, 1e10),
                        .rpm = arguments.number("rpm", 1e-3, 1e7),
                        .bearing = bearingChoiceOf(arguments),
                        .machine = {parseBearings(arguments.texts("other-bearing").join(';')),
                                    asUsage([&] { return parseKnownLines(arguments.texts("line").join(';')); }),
                                    arguments.choice("iso-group", isoGroupNames).value_or(IsoGroup::Unknown),
                                    arguments.choice("support", supportNames).value_or(Support::Unknown)},
                        .import = importChoicesOf(arguments),
                        .source = phrase("the command line")};
    if (arguments.has("unit"))
        overrides.unit = arguments.text("unit");
    bearingsOf({}, overrides.machine);
    return overrides;
}

std::optional<Span> spanOf(const Arguments& arguments, Index length) {
    constexpr Index most = Index(1) << 50;
    const auto first = arguments.integer("start", 0, most);
    const auto count = arguments.integer("samples", 1, most);
    return first || count ? std::optional(Span{first.value_or(0), count.value_or(length - first.value_or(0))})
                          : std::nullopt;
}

Processing processingOf(const Arguments& arguments) {
    Processing processing{.unit = arguments.text("to-unit"),
                          .filter = filterOf(arguments),
                          .prewhiten = arguments.has("prewhiten"),
                          .tachometer = arguments.text("tacho"),
                          .pulsesPerRevolution = arguments.number("pulses", 1e-3, 1e5).value_or(1)};
    if (arguments.has("pulses") && !arguments.has("tacho"))
        throw UsageError(phrase("--pulses needs --tacho."));
    if (arguments.has("sensitivity")) {
        static const QRegularExpression form(R"(^([\d.]+)\s*(?:mV/(.+))?$)", QRegularExpression::CaseInsensitiveOption);
        const auto match = form.match(arguments.text("sensitivity"));
        processing.sensitivity = match.captured(1).toDouble();
        processing.sensedUnit = match.hasCaptured(2) ? canonicalUnit(match.captured(2)) : processing.sensedUnit;
        if (processing.sensitivity <= 0 || processing.sensedUnit.isEmpty())
            arguments.reject("sensitivity", phrase("millivolts for one unit, as in 100mV/g"));
    }
    return processing;
}

SubjectOpener openerOf(const Arguments& arguments, const Processing& processing) {
    spanOf(arguments, 0);
    return [&arguments, processing, open = openerWith(overridesOf(arguments))](const Entry& entry, const Job& job) {
        Subject subject = open(entry, job);
        Recording& recording = subject.recording;
        for (const QString& note : recording.notes)
            warnOnce(phrase("%1: %2", recording.name, note));
        if (processing != Processing()) {
            concerning(recording.name, [&] { addDerivedChannel(recording, {subject.channelIndex, processing}, job); });
            subject.channelIndex = std::ssize(recording.channels) - 1;
        }
        subject.span = spanOf(arguments, subject.channel().samples.size());
        return subject;
    };
}

Subject openSubject(const Entry& entry, const Arguments& arguments) {
    return openerOf(arguments, processingOf(arguments))(entry, {});
}

Subject openViewSubject(const Arguments& arguments, const std::optional<Processing>& processing,
                        const QStringList& tableExtensions) {
    if (const QString path = arguments.output(tableExtensions + QStringList{"png", "svg", "pdf"}); !path.isEmpty())
        checkOutputPath(path, arguments.operands() + arguments.texts("overlay"));
    return openerOf(arguments, processing.value_or(processingOf(arguments)))({.path = arguments.operands().front()},
                                                                             {});
}

std::optional<Subject> openOverlay(const Arguments& arguments, const Processing& processing) {
    if (!arguments.has("overlay"))
        return std::nullopt;
    return openerOf(arguments, processing)({.path = arguments.text("overlay")}, {});
}

FrequencyUnit axisOf(const Arguments& arguments) {
    return arguments.choice("axis", frequencyUnitNames).value_or(FrequencyUnit::Hertz);
}

void writeResults(const Arguments& arguments, const QJsonObject& json, const Table& table) {
    const QString out = arguments.text("out");
    if (extensionOf(out) == "csv")
        writeCsv(out, table);
    else if (extensionOf(out) == "json")
        writeAtomically(out, [&](QIODevice& file) { file.write(QJsonDocument(json).toJson()); });
}

std::vector<Entry> entriesOf(const QStringList& inputs, const Arguments& arguments) {
    std::vector<Entry> entries = raceway::entriesOf(inputs, Labels::Own);
    const auto warnIfOverridden = [&](const char* option, const auto& isStated) {
        if (arguments.has(option) && std::ranges::any_of(entries, isStated, &Entry::overrides))
            warn(phrase("--%1 applies only to the files for which the manifest gives none.", QString(option)));
    };
    warnIfOverridden("channel", [](const Overrides& own) { return !own.channel.isEmpty(); });
    warnIfOverridden("rate", [](const Overrides& own) { return own.rateHz.has_value(); });
    warnIfOverridden("rpm", [](const Overrides& own) { return own.rpm.has_value(); });
    warnIfOverridden("bearing", [](const Overrides& own) { return own.bearing.has_value(); });
    return entries;
}

bool tryEntry(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        warn(describe(error));

        return false;
    }
}

std::optional<Band> bandOf(const Arguments& arguments) {
    const auto ends = arguments.numbers("band", 2);
    if (ends && (*ends)[0] >= (*ends)[1])
        arguments.reject("band", phrase("a low frequency and then a higher one"));
    return ends ? std::optional(Band{(*ends)[0], (*ends)[1]}) : std::nullopt;
}

} // namespace raceway::cli
