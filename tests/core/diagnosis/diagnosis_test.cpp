#include "core/base/parallel.h"
#include "core/diagnosis/catalogue.h"
#include "core/diagnosis/machine_text.h"
#include "core/diagnosis/simulator.h"
#include "core/diagnosis/trend.h"
#include "tests/support/support.h"

#include <atomic>

using namespace raceway;
using namespace raceway::test;

namespace {

Excerpt signalOf(const Simulation& simulation) {
    return excerptOf(simulate(simulation).channels.front());
}

Diagnosis judged(const Simulation& simulation, const Machine& machine = {}) {
    return diagnose(signalOf(simulation), simulation.rpm, simulation.bearing, machine);
}

Diagnosis judgedAfter(const std::function<void(std::vector<float>&)>& spoil) {
    const Excerpt clean = signalOf({});
    std::vector<float> samples(clean.view().begin(), clean.view().end());
    spoil(samples);
    return diagnose(excerptFrom(samples, 12000), 1772, {"6205"});
}

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetProfile(); }

    void eachFaultIsNamedOnEachRig() {
        for (const auto& [bearing, rpm, rateHz] :
             {std::tuple("6205", 1772.0, 12000.0), {"ZA-2115", 740.0, 20480.0}, {"UER204", 2930.0, 25600.0}}) {
            for (const Fault fault : allFaults) {
                const Diagnosis found = judged({.fault = fault, .rateHz = rateHz, .rpm = rpm, .bearing = {bearing}});
                QCOMPARE(found.fault(), fault);
                QCOMPARE(found.findings.size(), 1U);
                CHECK_NEAR(found.findings[0].slip, 0, 0.005);
                QVERIFY(fault == Fault::Cage || fault == Fault::Ball ||
                        found.findings[0].confidence == Confidence::Strong);
                QCOMPARE(found.findings[0].sidebands.size() >= 2, fault == Fault::Inner || fault == Fault::Ball);
            }
        }
    }

    void fewNoisyHealthyMachinesGetAFault() {
        std::atomic<int> alarms = 0;
        parallelFor(1000, {}, [&](Index seed) {
            Simulation machine = noisyHealthyMachine(seed);
            const Excerpt signal = signalOf(machine);
            const double statedRpm = machine.rpm * (1 + Random{machine.seed}.uniform(-0.01, 0.01));
            alarms += diagnose(signal, statedRpm, machine.bearing).urgency() > 0 ? 1 : 0;
        });
        qInfo("%d of 1000 healthy machines were not passed", alarms.load());
        QVERIFY(alarms <= 10);
    }

    void theVerdictDependsOnNeitherGainNorASlightlyWrongSpeed() {
        Excerpt signal = signalOf({.fault = Fault::Inner});
        signal.samples = signal.samples.times(1e-9);
        const Diagnosis found = diagnose(signal, 1810, {"6205"});
        QCOMPARE(found.fault(), Fault::Inner);
        CHECK_NEAR(found.refinedRpm.value_or(0), 1772, 0.5);
    }

    void aSecondFaultIsReported() {
        const Diagnosis found = judged({.fault = Fault::Outer, .secondFault = Fault::Inner});
        QCOMPARE(found.findings.size(), 2U);
        QCOMPARE(found.findings[1].fault, Fault::Inner);
    }

    void severityRisesWithTheFault() {
        QCOMPARE(judged({.snrDb = -8}).severity, Severity::Early);
        QCOMPARE(judged({}).severity, Severity::Developed);
        const auto tone = sine(60000, 3.5848 * 1772 / 60 / 12000, 0.12);
        const Excerpt impacts = signalOf({.slip = 0});
        QCOMPARE(diagnose(excerptFrom(sum(tone, {impacts.view().begin(), impacts.view().end()}), 12000), 1772, {"6205"})
                     .severity,
                 Severity::Advanced);
    }

    void aFaultLateInALongRecordingIsFound() {
        const Excerpt healthy = signalOf({.fault = Fault::None, .seconds = 50});
        std::vector<float> samples(healthy.view().begin(), healthy.view().end());
        std::ranges::copy(signalOf({.seconds = 10}).view(), std::back_inserter(samples));
        const Diagnosis found = diagnose(excerptFrom(samples, 12000), 1772, {"6205"});
        QCOMPARE(found.fault(), Fault::Outer);
        QCOMPARE(found.findings[0].span.end(), 720000);
    }

    void knownLinesAndOtherBearingsAreNotMistaken() {
        QCOMPARE(judged({}, {.lines = parseKnownLines("vane pass 3.585x")}).fault(), Fault::None);
        const Excerpt other = signalOf({.fault = Fault::Inner, .bearing = {"ZA-2115"}});
        const Diagnosis alone = diagnose(other, 1772, {"6205"});
        QVERIFY(alone.findings.empty() && alone.hasStrayImpacts);
        QCOMPARE(diagnose(other, 1772, {"6205"}, {.otherBearings = parseBearings("6203; ZA-2115")})
                     .findings.at(0)
                     .bearing.name,
                 "ZA-2115");
        CHECK_FAILS(parseKnownLines("mesh 23"), "x");
    }

    void anEstimatedBearingIsNeverStrong() {
        for (const Fault fault : {Fault::Outer, Fault::Inner}) {
            const Diagnosis found = diagnose(signalOf({.fault = fault}), 1772, {"9 elements"});
            QCOMPARE(found.fault(), fault);
            QCOMPARE(found.findings[0].confidence, Confidence::Possible);
        }
    }

    void whatCannotBeJudgedIsInconclusive() {
        const Diagnosis noSpeed = diagnose(signalOf({}), std::nullopt, {"6205"});
        CHECK_CONTAINS(noSpeed.obstacle, "speed is not known");
        CHECK_NEAR(noSpeed.families.at(0).hz, 105.87, 0.3);
        CHECK_CONTAINS(judged({.seconds = 0.2}).obstacle, "too short");
        CHECK_CONTAINS(judged({.rateHz = 1000}).obstacle, "rate is too low");
        CHECK_CONTAINS(judgedAfter([](auto& samples) { std::ranges::fill(samples, 2.5F); }).obstacle, "silent");
    }

    void clippingAndDropoutsAreWarnedOf() {
        QVERIFY(judged({}).warnings.isEmpty());
        const Diagnosis clipped = judgedAfter([](auto& samples) {
            for (float& sample : samples)
                sample = std::clamp(sample, -0.6F, 0.6F);
        });
        CHECK_CONTAINS(clipped.warnings.join(' '), "clipped");
        const Diagnosis broken = judgedAfter([](auto& samples) { std::fill_n(samples.begin() + 12000, 300, 0.0F); });
        CHECK_CONTAINS(broken.warnings.join(' '), "first at 1 s");
        QCOMPARE(broken.findings.at(0).span.first, 12300);
    }

    void theCatalogueTakesTheUsersBearings() {
        const Folder folder;
        addToCatalogue(readCatalogue(folder.write(
            "mine.csv",
            "Designation;Balls;Ball diameter (mm);Pitch diameter (mm);Contact angle;BPFO;BPFI;BSF;FTF;Source\n"
            "X 1;10;5;40,0;60;;;;;drawing 7\n=Y;;;;;3,1;4,9;2;0,39;\n")));
        QCOMPARE(ordersOf({"x1"})->bpfo, 5 * (1 - 0.0625));
        QCOMPARE(ordersOf({"=Y"})->ftf, 0.39);
        QCOMPARE(searchCatalogue("DRAWING x").size(), 1U);
        QCOMPARE(ordersOf({"geometry 10, 5, 40, 60"}), ordersOf({"X 1"}));
        CHECK_FAILS(
            readCatalogue(folder.write("bad.csv", "name,elements,element_diameter,pitch_diameter\nZ,9,8,1.5\n")),
            "Line 2: 9 elements");
        CHECK_FAILS(ordersOf({"6310"}), "not in the catalogue");
    }

    void aTrendAlarmsOnAFaultAndNotOnOneKnock() {
        std::vector<TrendPoint> points;
        for (int day = 20; day >= 1; --day) {
            Recording recording = simulate({.fault = day >= 15 ? Fault::Inner : Fault::None,
                                            .seconds = 2,
                                            .impactG = 0.4,
                                            .seed = std::uint64_t(day),
                                            .strayImpacts = day == 9 ? 3.0 : 0});
            recording.path = QString("/pump 3_2026-03-%1T0930.csv").arg(day, 2, 10, QChar('0'));
            points.push_back(measureTrendPoint(recording, 0, std::nullopt));
        }
        const Trend trend = assembleTrend(points);
        QCOMPARE(trend.learntFrom, 5);
        QCOMPARE(trend.points.at(trend.firstAlarm.value_or(0)).time, QDateTime({2026, 3, 15}, {9, 30}, Qt::UTC));
        QCOMPARE(trend.alarmFault, Fault::Inner);
        QVERIFY(!assembleTrend({points.begin(), points.begin() + 3}).firstAlarm);
        QVERIFY(!timeInName("03-04-2026.csv").isValid() && !timeInName("acc_00001.csv").isValid());
    }
};

QTEST_GUILESS_MAIN(DiagnosisTest)
#include "diagnosis_test.moc"
