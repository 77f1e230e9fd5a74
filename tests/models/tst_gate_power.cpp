// How often the gate of diff is right, in seeded simulations.

#include "models/analysis/sets/gate.h"
#include "models/import/collect/raw_samples.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <random>

using namespace ks;
using namespace ks::test;

class GatePowerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void itFailsForRegressionsAndNotForNoise_data()
    {
        QTest::addColumn<int>("samples");
        for (const int samples : {1, 3, 30})
            QTest::newRow(QByteArray::number(samples)) << samples;
    }

    /// Each set has 50 benchmarks with 3% noise.
    void itFailsForRegressionsAndNotForNoise()
    {
        QFETCH(int, samples);
        constexpr int rounds = 40;
        std::mt19937 random(samples);
        const auto measured = [&](double first, double others) {
            std::string rows;
            for (int i = 0; i < 50 * samples; ++i) {
                const double ns = 1e5 * (i < samples ? first : others) *
                                  std::normal_distribution(1.0, 0.03)(random);
                rows += ",{'name': 'b" + std::to_string(i / samples) +
                        "', 'repetition_index': " + std::to_string(i % samples) +
                        ", 'real_time': " + std::to_string(ns) + '}';
            }
            const std::string file =
                "{'context': {'num_cpus': 8}, 'benchmarks': [" + rows.substr(1) + "]}";
            return m_folder.open(QByteArray::fromStdString(file).replace('\'', '"'));
        };
        std::array<int, 3> failed{};
        for (int round = 0; round < rounds; ++round) {
            const CatalogPtr before = measured(1, 1);
            const std::array afters = {measured(1, 1), measured(1.5, 1), measured(1.1, 1.1)};
            for (std::size_t kind = 0; kind < afters.size(); ++kind) {
                const SetComparison comparison =
                    compareSets({*before, before->order}, {*afters[kind], afters[kind]->order},
                                {.acrossSoftware = true}, rawSamplesOrNone);
                failed[kind] += objectionsTo(comparison, false).isEmpty() ? 0 : 1;
            }
        }
        qInfo(
            "Of %d sets: %d unchanged ones fail, %d with one 1.5 times as slow, %d all 10%% slower",
            rounds, failed[0], failed[1], failed[2]);
        QVERIFY(failed[0] <= 0.05 * rounds);
        QVERIFY(failed[1] >= 0.95 * rounds && failed[2] >= 0.95 * rounds);
    }

private:
    Folder m_folder;
};

ADD_SUITE(GatePowerTest, QCoreApplication)
#include "tst_gate_power.moc"
