#include "core/metrics/tsne.h"
#include "tests/support/support.h"

using namespace raceway;
using namespace raceway::test;

namespace {

Rows clusters(Index count, std::uint64_t seed) {
    Rows features{20, noise(count * 20, seed)};
    for (Index i = 0; i < count; ++i)
        features.values[i * 20 + i % 4] += 9;
    return features;
}

double shareBesideOwnCluster(const std::vector<Point>& layout) {
    double beside = 0;
    for (const Point& point : layout) {
        const auto distance = [&](const Point& other) {
            return &other == &point ? 1e30 : std::hypot(other.x - point.x, other.y - point.y);
        };
        beside += (std::ranges::min_element(layout, {}, distance) - layout.begin()) % 4 == (&point - layout.data()) % 4
                      ? 1
                      : 0;
    }
    return beside / double(layout.size());
}

} // namespace

class MetricsTest : public QObject {
    Q_OBJECT

private slots:
    /// The figures are those of scikit-learn 1.7.2. There are ties, class 2 is never predicted and class 3 never
    /// occurs.
    void agreesWithScikitLearn() {
        Rows probabilities{4, {}};
        for (const int twentieths : {14, 2, 2, 2,  8, 8, 2, 2, 2, 8, 8, 2, 8, 8,  2, 2, 2,  14, 2, 2,
                                     2,  2, 2, 14, 2, 8, 8, 2, 5, 5, 5, 5, 2, 14, 2, 2, 14, 2,  2, 2})
            probabilities.values.push_back(float(twentieths) / 20);
        const Scores scores = score(std::vector<Index>{0, 0, 0, 1, 1, 1, 2, 2, 2, 0}, probabilities);
        QVERIFY((scores.confusion ==
                 std::vector<std::vector<Index>>{{3, 1, 0, 0}, {1, 1, 0, 1}, {1, 2, 0, 0}, {0, 0, 0, 0}}));
        CHECK_NEAR(scores.accuracy, 0.4, 1e-8);
        CHECK_NEAR(scores.macro.precision, 0.212500000, 1e-8);
        CHECK_NEAR(scores.macro.recall, 0.270833333, 1e-8);
        CHECK_NEAR(scores.macro.f1, 0.238095238, 1e-8);
        CHECK_NEAR(*scores.classes[0].auc, 0.812500000, 1e-8);
        CHECK_NEAR(*scores.classes[1].auc, 0.571428571, 1e-8);
        CHECK_NEAR(*scores.classes[2].auc, 0.738095238, 1e-8);
        QVERIFY(!scores.classes[3].auc);
        CHECK_NEAR(*scores.macro.auc, 0.707341270, 1e-8);
    }

    void aClassThatNeitherOccursNorIsPredictedIsLeftOutOfTheMeans() {
        QCOMPARE(score(std::vector<Index>{0, 1}, {3, {1, 0, 0, 0, 1, 0}}).macro.f1, 1.0);
        QVERIFY(!score(std::vector<Index>{0, 0}, {2, {1, 0, 1, 0}}).macro.auc);
    }

    void aucIsTheShareOfPairsInTheRightOrder() {
        Random random{1};
        for (int trial = 0; trial < 50; ++trial) {
            std::vector<Index> truth{0, 1};
            while (truth.size() < 40)
                truth.push_back(random.integer(0, 1));
            Rows probabilities{2, std::vector<float>(80)};
            std::ranges::generate(probabilities.values, [&] { return float(random.integer(0, trial + 1)); });
            double right = 0;
            double pairs = 0;
            for (Index pair = 0; pair < 1600; ++pair) {
                const float margin = probabilities[pair / 40][1] - probabilities[pair % 40][1];
                const bool counts = truth[pair / 40] == 1 && truth[pair % 40] == 0;
                right += !counts ? 0 : margin > 0 ? 1 : margin == 0 ? 0.5 : 0;
                pairs += counts ? 1 : 0;
            }
            CHECK_NEAR(*score(truth, probabilities).classes[1].auc, right / pairs, 1e-12);
        }
    }

    void tsneSeparatesClustersAndGoesOnFromItsLastLayout() {
        Tsne embedding;
        embedding.setFeatures(clusters(200, 1));
        embedding.iterate(400);
        const auto before = embedding.layout();
        QCOMPARE(shareBesideOwnCluster(before), 1.0);
        embedding.setFeatures(clusters(260, 2));
        QCOMPARE(embedding.layout()[17].x, before[17].x);
        embedding.iterate(200);
        QCOMPARE(embedding.layout().size(), 260U);
        QCOMPARE(shareBesideOwnCluster(embedding.layout()), 1.0);
    }

    void tsneSurvivesFewOrIdenticalPoints() {
        for (const Index count : {0, 1, 2, 3, 40}) {
            const auto layout = tsne({3, std::vector<float>(3 * count, 1.0F)});
            QCOMPARE(std::ssize(layout), count);
            QVERIFY(std::ranges::all_of(layout, [](Point point) { return std::isfinite(point.x + point.y); }));
        }
    }
};

QTEST_GUILESS_MAIN(MetricsTest)
#include "metrics_test.moc"
