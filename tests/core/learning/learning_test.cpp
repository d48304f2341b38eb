#include "core/diagnosis/simulator.h"
#include "core/learning/inference.h"
#include "core/learning/tensor_file.h"
#include "core/learning/timetable.h"
#include "tests/support/support.h"

using namespace raceway;
using namespace raceway::test;

namespace {

Recording recordingWith(std::vector<float> samples, double rateHz = 12000) {
    return {.name = "probe",
            .channels = {{.name = "x", .samples = Samples(std::move(samples)), .rateHz = Sourced{rateHz, {}}}}};
}

Recording newOuterFault(double rateHz = 12000) {
    return simulate({.seconds = 1, .rateHz = rateHz, .resonanceHz = 2700, .seed = 99});
}

bool sameWeights(const Weights& a, const Weights& b) {
    return std::ranges::equal(a, b, {}, &NamedTensor::bytes, &NamedTensor::bytes);
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

    Folder folder_;
    Dataset dataset_;
    Model model_;

private slots:
    void initTestCase() {
        dataset_ = loadDataset(writeEasyDataset(folder_));
        model_ = train(dataset_, tinyRequest(120));
    }

    void scbmNetLearnsAndNamesItsSplit() {
        QVERIFY(model_.run.test->scores.accuracy > 0.95);
        QCOMPARE(model_.run.splitKey, "condition");
        CHECK_CONTAINS(model_.run.caveat, "not with another bearing");
        QVERIFY(model_.run.history.back().trainingLoss < model_.run.history.front().trainingLoss / 2);
    }

    void everyModelLearnsReloadsAndIgnoresItsBatch_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("settings");
        for (const ModelKind& kind : modelCatalogue())
            QTest::newRow(kind.key) << kind.key << (QString(kind.key) == "xgboost" ? "revolutions=5" : "");
        for (const char* settings :
             {"fusion=concatenation", "fusion=decision", "fusion=weighted", "fusion=cross-attention", "wavelet=mexh",
              "wavelet=db8", "wavelet=dwt", "patch=8 attention-window=5",
              "image-rows=44 image-columns=26 attention-window=7", "attention-window=9 samples=1000 modes=6"})
            QTest::newRow(settings) << "scbm-net" << settings;
    }

    void everyModelLearnsReloadsAndIgnoresItsBatch() {
        QFETCH(QString, kind);
        QFETCH(QString, settings);
        TrainRequest request = tinyRequest(kind.contains("lstm") || kind == "transformer" ? 200 : 50, kind);
        applySettings(request.recipe, settings);
        const Model model = train(dataset_, request);
        const Assessment& test = *model.run.test;
        QVERIFY2(test.scores.accuracy > 0.6, qPrintable(percent(test.scores.accuracy)));

        saveModel(folder_.filePath("each.rwmodel"), model);
        const Model reloaded = loadModel(folder_.filePath("each.rwmodel"));
        QCOMPARE(settingsOf(reloaded.recipe), settingsOf(model.recipe));
        QCOMPARE(reloaded.run.test->scores.confusion, test.scores.confusion);
        Predictor predictor(reloaded, DeviceChoice::Cpu);
        QCOMPARE(predictor.assessWindows(dataset_, test.windows, {}, {}).readings.probabilities.values,
                 test.readings.probabilities.values);
        const Rows alone = predictor.assessWindows(dataset_, {test.windows[3]}, {}, {}).readings.probabilities;
        for (Index c = 0; c < 3; ++c)
            CHECK_NEAR(alone[0][c], test.readings.probabilities[3][c], 1e-4);
    }

    void thePaperPresetHasThePublishedSize() {
        Recipe recipe = recipeFor("scbm-net", Preset::Paper);
        recipe.input.window = 1024;
        const auto costs = makeClassifier(recipe.network, InputMaker(recipe.input), 10, {}, 1)->measureCosts();
        double parameters = 0;
        for (const ModuleCost& cost : costs)
            parameters += double(cost.parameters);
        CHECK_NEAR(parameters, 27.65e6, 0.05e6);
        // Swin-T takes 4.5 G multiply-adds, and the last layer 1024 × 10.
        CHECK_NEAR(std::ranges::find(costs, std::string("Swin Transformer"), &ModuleCost::name)->flops, 9e9, 0.1e9);
        QCOMPARE(costs.back().flops, 2.0 * 1024 * 10);
        QVERIFY(costs.back().peakBytes > 4 * double(costs.back().parameters));
        CHECK_NEAR(Timetable(recipe, 320).learningRate(100), 1e-5, 1e-12);
    }

    void aSeedRepeatsAndTestDataChangesNothing() {
        const TrainRequest request = tinyRequest(20);
        const Model first = train(dataset_, request);
        Dataset altered = dataset_;
        for (const Window& window : first.run.test->windows)
            altered.sources[window.source].channel.samples = Samples(noise(18000));
        const Model second = train(altered, request);
        QVERIFY(sameWeights(first.weights, second.weights));
        QCOMPARE(first.run.bestEpoch, second.run.bestEpoch);
        QCOMPARE(first.familiarity.spectra.values, second.familiarity.spectra.values);
        QVERIFY(first.run.test->readings.probabilities.values != second.run.test->readings.probabilities.values);
        TrainRequest reseeded = request;
        ++reseeded.seed;
        QVERIFY(!sameWeights(first.weights, train(dataset_, reseeded).weights));
    }

    void shuffledLabelsScoreAtChance() {
        // Each window becomes a recording of its own, so that its label can be drawn at random.
        Dataset shuffled{.labels = dataset_.labels, .rateHz = dataset_.rateHz};
        Random random{4};
        for (Index i = 0; i < 600; ++i) {
            Source source = sourceOf(simulate({.fault = Fault(i % 3),
                                               .seconds = 0.086,
                                               .resonanceHz = 1200 + 1500 * double(i % 3),
                                               .seed = std::uint64_t(i)}),
                                     0);
            source.file = toText(i);
            source.label = random.integer(0, 2);
            shuffled.sources.push_back(source);
        }
        CHECK_NEAR(train(shuffled, tinyRequest(100)).run.test->scores.accuracy, 1.0 / 3, 0.11);
    }

    void gainOffsetAndRateDoNotChangeTheAnswer() {
        Predictor predictor(model_, DeviceChoice::Cpu);
        const Recording inG = newOuterFault();
        const Prediction plain = predictor.predict(inG, 0);
        QCOMPARE(plain.label, "outer");
        QCOMPARE(plain.unfamiliar, "");
        QVERIFY(plain.attention && !plain.wasTrainedOn);
        std::vector<float> converted(12000);
        std::ranges::transform(inG.channels[0].samples.all(), converted.begin(),
                               [](float g) { return 9.81F * (g + 1); });
        CHECK_NEAR(predictor.predict(recordingWith(converted), 0).probability, plain.probability, 1e-3);
        QCOMPARE(predictor.predict(newOuterFault(48000), 0).label, "outer");
    }

    void strangeInputIsUnfamiliarOrRefused() {
        Predictor predictor(model_, DeviceChoice::Cpu);
        QVERIFY(!predictor.predict(recordingWith(noise(24000)), 0).unfamiliar.isEmpty());
        QVERIFY(!predictor.predict(recordingWith(sine(24000, 0.45)), 0).unfamiliar.isEmpty());
        CHECK_FAILS(predictor.predict(recordingWith(noise(500)), 0), "shorter than the model's window");
        CHECK_FAILS(predictor.predict(recordingWith(std::vector<float>(5000)), 0), "constant");
    }

    void evaluationLeavesOutWhatWasTrainedOn() {
        TrainRequest request = tinyRequest(10);
        request.split.kind = SplitKind::Time;
        const Model model = train(dataset_, request);
        const RunResult run = Predictor(model, DeviceChoice::Cpu).evaluate(dataset_);
        QCOMPARE(run.test->windows.size(), model.run.test->windows.size());
        QVERIFY(std::ranges::all_of(run.test->windows, [](const Window& window) { return window.first >= 12600; }));
        CHECK_CONTAINS(run.caveat, "6 of the 6 recordings");
        Dataset other = dataset_;
        other.labels[0] = "cage";
        CHECK_FAILS(Predictor(model, DeviceChoice::Cpu).evaluate(other), "does not know the label \"cage\"");
    }

    void stoppingKeepsTheBestModelAndCancellingNone() {
        std::stop_source stop;
        const auto stopAtThirdCheck = [&](const RunResult& run, const Assessment&) {
            run.history.size() == 3 && stop.request_stop();
        };
        TrainRequest request = tinyRequest(0);
        applySettings(request.recipe, "epochs=500 schedule=constant");
        const Model model = train(dataset_, request, {.finishEarly = stop.get_token(), .onSnapshot = stopAtThirdCheck});
        QVERIFY(model.run.stopped && model.run.test);
        QCOMPARE(model.run.history.size(), 3U);
        applySettings(request.recipe, "epochs=" + toText(model.run.bestEpoch));
        QVERIFY(sameWeights(model.weights, train(dataset_, request).weights));
        QVERIFY_THROWS_EXCEPTION(Cancelled, train(dataset_, request, {.cancel = stop.get_token()}));
    }

    void earlyStoppingEndsARunThatNoLongerImproves() {
        TrainRequest request = tinyRequest(0);
        applySettings(request.recipe, "epochs=500 schedule=constant patience=2 augment=off");
        QVERIFY(train(dataset_, request).run.history.size() < 30);
    }

    void divergenceAndBadSettingsAreNamed() {
        TrainRequest request = tinyRequest(40);
        applySettings(request.recipe, "learning-rate=1e12");
        CHECK_FAILS(train(dataset_, request), "Lower the learning rate");
        CHECK_FAILS(applySettings(request.recipe, "mode=3"), "no setting \"mode\"");
        CHECK_FAILS(applySettings(request.recipe, "modes=2.5"), "whole number from 1 to 16");
        request = tinyRequest(1, "tf-transformer");
        applySettings(request.recipe, "heads=3");
        CHECK_FAILS(train(dataset_, request), "multiple of the heads");
    }

    void aDamagedOrNewerModelIsRefused() {
        const QString path = folder_.filePath("model.rwmodel");
        saveModel(path, model_);
        const QByteArray whole = contentOf(path);
        QByteArray flipped = whole;
        flipped.back() = char(~flipped.back());
        CHECK_FAILS(loadModel(folder_.write("bad.rwmodel", whole.chopped(9))),
                    "bad.rwmodel: The model file is truncated");
        CHECK_FAILS(loadModel(folder_.write("bad.rwmodel", flipped)), "checksum");
        CHECK_FAILS(loadModel(folder_.filePath("easy.csv")), "not a Raceway model");
        writeTensorFile(path, {{"version", 2}}, {});
        CHECK_FAILS(loadModel(path), "newer Raceway");
        Model lacking = model_;
        lacking.weights.pop_back();
        CHECK_FAILS(Predictor(lacking, DeviceChoice::Cpu), "weights lack");
    }

    void aModelOfFormat1StillOpensAndAnswersAlike() {
        const Model model = loadModel(RACEWAY_FIXTURES "/format-1.rwmodel");
        QCOMPARE(model.run.labels, QStringList({"none", "outer", "inner"}));
        QVERIFY(model.run.test && !model.run.history.empty());
        const Prediction prediction =
            Predictor(model, DeviceChoice::Cpu).predict(recordingWith(sum(sine(4096, 0.21), sine(4096, 0.33))), 0);
        // What the version that saved it answered.
        CHECK_NEAR(prediction.probabilities[1] / 0.00240238, 1, 0.02);
    }
};

QTEST_GUILESS_MAIN(LearningTest)
#include "learning_test.moc"
