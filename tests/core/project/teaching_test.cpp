#include "core/diagnosis/diagnose.h"
#include "core/diagnosis/pose.h"
#include "core/project/lessons.h"
#include "core/project/sound.h"
#include "core/project/verdict.h"
#include "tests/support/support.h"

#include <QDir>
#include <numbers>

using namespace raceway;
using namespace raceway::test;

namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

double amplitudeAt(const Recording& sound, double hz) {
    const auto samples = sound.channels.front().samples.all();
    std::complex<double> total;
    for (Index i = 0; i < std::ssize(samples); ++i)
        total += std::polar(1.0, -fullTurn * hz * double(i) / 48000) * double(samples[i]);
    return 2 * std::abs(total) / double(samples.size());
}

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT

private slots:
    void theDefectMeetsABallAtEveryImpact() {
        for (const Fault fault : {Fault::Outer, Fault::Inner, Fault::Ball}) {
            const Simulation simulation = simulationOf({.fault = fault, .runUp = 20, .slip = 2});
            Mechanics mechanics;
            simulate(simulation, {}, &mechanics);
            const std::vector<double>& impacts = mechanics.impacts.at(std::size_t(fault));
            QVERIFY(impacts.size() > 100);
            for (const double seconds : impacts) {
                const Pose pose = poseAt(simulation, mechanics, seconds);
                const double miss =
                    fault == Fault::Ball
                        ? std::remainder(pose.spin, std::numbers::pi)
                        : std::remainder(pose.cage - (fault == Fault::Inner ? pose.shaft : 0), fullTurn / 9);
                CHECK_NEAR(miss, 0, 1e-6);
            }
        }
    }

    void everyLessonStepAndBothEndsOfEverySliderCanBeDrawn() {
        std::vector<Scene> scenes;
        QCOMPARE(lessons().size(), 7);
        for (const Lesson& lesson : lessons())
            std::ranges::transform(lesson.steps, std::back_inserter(scenes), &LessonStep::scene);
        for (const Knob& knob : knobs()) {
            for (const double value : {knob.low, knob.high})
                scenes.emplace_back().*knob.field = value;
        }
        for (const Scene& scene : scenes)
            QCOMPARE(double(viewsOf(scene).modes.size()), scene.modes);
    }

    void aPuzzleShowsTheFaultThatItsAnswerNames() {

        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            const Scene scene = puzzle(seed);
            const Diagnosis diagnosis = diagnose(viewsOf(scene).subject);
            QCOMPARE(diagnosis.fault(), scene.fault);
            QVERIFY(diagnosis.findings.size() <= 1);
        }
    }

    void exercisesDoNotGiveTheirAnswersAway() {
        const Folder folder;
        const QString handout = folder.filePath("handout");
        CHECK_FAILS(writeExercises(handout, handout + "/key.csv", 6, 1), "key");
        writeExercises(handout, folder.filePath("key.csv"), 6, 1);
        const QByteArray key = contentOf(folder.filePath("key.csv"));
        QCOMPARE(key.count('\n'), 7);
        const QFileInfoList files = QDir(handout).entryInfoList({"*.csv"});
        QVERIFY(files.size() >= 6);
        for (const QFileInfo& file : files) {
            const QString content = file.fileName() + contentOf(file.filePath());
            for (const auto& name : faultNames)
                QVERIFY(!content.contains(name.key, Qt::CaseInsensitive));
        }
        CHECK_FAILS(writeExercises(handout, folder.filePath("key.csv"), 6, 2), "exists");
        QCOMPARE(contentOf(folder.filePath("key.csv")), key);
    }

    void aBandIsHeardAtItsOwnPitchAndAlone() {
        const Excerpt twoTones = excerptFrom(sum(sine(12000, 200 / 12000.0), sine(12000, 0.25)), 12000);
        const Recording band = audible(twoTones, {.band = Band{2000, 4000}}, 48000);
        CHECK_NEAR(amplitudeAt(band, 3000), 0.5, 0.08);
        CHECK_NEAR(amplitudeAt(band, 200), 0, 0.005);
        const Recording mode = audible(twoTones, {.mode = 0, .vmd = {.modes = 2}}, 48000);
        QVERIFY(amplitudeAt(mode, 200) > 50 * amplitudeAt(mode, 3000));
    }

    void aShuffledSplitFlattersMeaninglessLabels() {
        const Leakage found = demonstrateLeakage();
        QVERIFY2(found.shuffled > found.unseenBearings + 0.2,
                 qPrintable(percent(found.shuffled) + ' ' + percent(found.unseenBearings)));
    }
};

QTEST_GUILESS_MAIN(TeachingTest)
#include "teaching_test.moc"
