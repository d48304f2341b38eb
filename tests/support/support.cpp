#include "tests/support/support.h"

#include "core/diagnosis/simulator.h"
#include "core/io/mat_file.h"

#include <QProcess>

#include <numbers>

namespace raceway::test {

namespace {

/// Keeps every test, and each program that it starts, away from the user's own settings and catalogue.
const class PrivateProfile : QTemporaryDir {
public:
    PrivateProfile() {
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(path()));
        qputenv("XDG_DATA_HOME", QFile::encodeName(path()));
    }
} profile;

} // namespace

void forgetProfile() {
    QDir(qEnvironmentVariable("XDG_CONFIG_HOME") + "/raceway").removeRecursively();
}

QString describeMissingPart(const QString& text, const QString& part) {
    return text.contains(part) ? QString() : QString(R"("%1" lacks "%2")").arg(text, part);
}

QString failureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& failure) {
        return describe(failure);
    }
    return "(no failure)";
}

QString realData(const QString& file) {
    return qEnvironmentVariable("RACEWAY_DATA") + '/' + file;
}

std::vector<float> noise(Index length, std::uint64_t seed) {
    Random random{seed};
    std::vector<float> samples(length);
    std::ranges::generate(samples, [&] { return float(random.normal()); });
    return samples;
}

std::vector<float> sine(Index length, double cyclesPerSample, double amplitude) {
    std::vector<float> samples(length);
    for (Index i = 0; i < length; ++i)
        samples[i] = float(amplitude * std::sin(2 * std::numbers::pi * cyclesPerSample * double(i) + 0.3));
    return samples;
}

std::vector<float> sum(std::vector<float> a, const std::vector<float>& b) {
    std::ranges::transform(a, b, a.begin(), std::plus());
    return a;
}

Excerpt excerptFrom(std::vector<float> samples, double rateHz) {
    const Index length = std::ssize(samples);
    return {Samples(std::move(samples)), {0, length}, rateHz, "g"};
}

QString Folder::write(const QString& name, const QByteArray& content) const {
    QDir().mkpath(QFileInfo(filePath(name)).path());
    QFile file(filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        fail("Cannot write %1", file.fileName());
    return file.fileName();
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString textOfPdf(const QString& path) {
    QProcess process;
    process.start("pdftotext", {"-raw", path, "-"});
    process.waitForFinished(-1);
    return QString::fromUtf8(process.readAllStandardOutput()).simplified();
}

QString writeEasyDataset(const Folder& folder, Index bearings, double seconds) {
    QByteArray manifest = "file,label,group,condition,bearing\n";
    std::uint64_t seed = 0;
    for (const Fault fault : {Fault::None, Fault::Outer, Fault::Inner}) {
        const QString label = nameOf(faultNames, fault).key;
        for (Index i = 0; i < 2 * bearings; ++i) {
            const QString name = label + toText(i) + ".mat";
            writeMat(
                folder.filePath(name),
                simulate(
                    {.fault = fault, .seconds = seconds, .resonanceHz = 1200 + 1500 * double(fault), .seed = ++seed}));
            manifest += QStringList{name, label, label + toText(i / 2), i % 2 == 0 ? "idle" : "loaded", "6205\n"}
                            .join(',')
                            .toUtf8();
        }
    }
    return folder.write("easy.csv", manifest);
}

ClassifierFixture::ClassifierFixture(Recipe recipe, const Device& device, Index classCount) {
    recipe.input.window = recipe.input.window > 0 ? recipe.input.window : 1024;
    const InputMaker inputs(recipe.input);
    classifier = makeClassifier(recipe.network, inputs, classCount, device, 1);
    rows = storeNoiseBatch(*classifier, getDataShape(inputs, classCount), recipe.schedule.batch);
}

QString tinySettings(Index steps) {
    return "image-rows=16 image-columns=16 image-width=12 channels=8 first-kernel=16 hidden=8 sketch=64 width=16 "
           "heads=2 layers=1 batch=16 "
           "learning-rate=1e-2 steps=" +
           toText(steps);
}

TrainRequest tinyRequest(Index steps, const QString& model) {
    TrainRequest request{.recipe = recipeFor(model), .device = DeviceChoice::Cpu};
    if (model != "xgboost")
        applySettings(request.recipe, tinySettings(steps));
    return request;
}

} // namespace raceway::test
