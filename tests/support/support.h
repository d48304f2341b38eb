#pragma once

#include "core/base/random.h"
#include "core/learning/gpu_verification.h"
#include "core/learning/trainer.h"

#include <QTemporaryDir>
#include <QTest>

#define CHECK_NEAR(actual, expected, tolerance)                                                                        \
    QVERIFY2(std::abs(double(actual) - double(expected)) <= (tolerance),                                               \
             qPrintable(QString("%1 is %2, not %3").arg(#actual).arg(double(actual)).arg(double(expected))))

#define CHECK_CONTAINS(text, part)                                                                                     \
    do {                                                                                                               \
        const QString failure_ = raceway::test::describeMissingPart(text, part);                                       \
        QVERIFY2(failure_.isEmpty(), qPrintable(failure_));                                                            \
    } while (false)

/// Checks that `work` throws, with `cause` in the message.
#define CHECK_FAILS(work, cause) CHECK_CONTAINS(raceway::test::failureOf([&] { work; }), cause)

#define SKIP_WITHOUT_REAL_DATA()                                                                                       \
    if (qEnvironmentVariableIsEmpty("RACEWAY_DATA"))                                                                   \
    QSKIP("RACEWAY_DATA does not name a folder of public recordings.")

namespace raceway::test {

/// Removes the settings, catalogue and autosaves that earlier tests left.
void forgetProfile();
/// Empty if `text` contains `part`.
QString describeMissingPart(const QString& text, const QString& part);
QString failureOf(const std::function<void()>& work);
QString realData(const QString& file);

std::vector<float> noise(Index length, std::uint64_t seed = 1);
std::vector<float> sine(Index length, double cyclesPerSample, double amplitude = 1);
std::vector<float> sum(std::vector<float> a, const std::vector<float>& b);
Excerpt excerptFrom(std::vector<float> samples, double rateHz);

class Folder : public QTemporaryDir {
public:
    /// Makes any folders on the way. Returns the path.
    QString write(const QString& name, const QByteArray& content) const;
};

QByteArray contentOf(const QString& path);
/// The text of a PDF, on one line.
QString textOfPdf(const QString& path);

/// Simulated healthy, outer-race and inner-race recordings that a tiny network tells apart in seconds: `bearings`
/// a class, each under two conditions. Returns the manifest's path.
QString writeEasyDataset(const Folder& folder, Index bearings = 1, double seconds = 1.5);

/// An untrained network of `recipe`, for windows of 1,024 samples unless it says otherwise, with one batch of noise.
struct ClassifierFixture {
    ClassifierFixture(Recipe recipe, const Device& device, Index classCount = 3);

    TrainingTrace recordTrace() const { return recordTrainingTrace(*classifier, rows); }

    std::unique_ptr<Classifier> classifier;
    std::vector<Index> rows;
};

/// Settings that shrink any compact model for a test.
QString tinySettings(Index steps);
TrainRequest tinyRequest(Index steps, const QString& model = "scbm-net");

} // namespace raceway::test
