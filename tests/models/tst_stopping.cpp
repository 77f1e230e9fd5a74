// The rule that ends sampling, in a seeded simulation. The samples are test input, not timings.

#include "cuda/wire/stopping.h"
#include "models/rerun/result/assessment.h"
#include "tests/support/suite.h"

#include <random>

using namespace ks;

namespace {

enum class Noise : std::uint8_t { Normal, Skewed, Outliers, Ticks };

/// Draws times with a mean of 1.
class NoisyTimes {
public:
    NoisyTimes(Noise noise, double spread) : m_noise(noise), m_spread(spread) {}

    double next()
    {
        const double normal = m_spread * std::normal_distribution()(m_chance);
        if (m_noise == Noise::Skewed)
            return std::exp(normal - m_spread * m_spread / 2);
        if (m_noise == Noise::Outliers)
            return (1 + normal) * (m_chance() % 50 == 0 ? 2 : 1) / 1.02;
        return m_noise == Noise::Ticks ? std::round(20 * (1 + normal)) / 20 : 1 + normal;
    }

private:
    Noise m_noise;
    double m_spread;
    std::mt19937_64 m_chance{27};
};

struct SimulatedRerun {
    Verdict verdict;
    int rounds;
};

/// The budget ends after `mostRounds`.
SimulatedRerun simulate(NoisyTimes &times, double ratio, int mostRounds)
{
    const wire::Request request{.budget = mostRounds, .margin = defaultMargin};
    wire::StoppingRule rule(request);
    std::array<std::vector<double>, 2> sides;
    do {
        for (const bool isBaseline : {false, true}) {
            const double ns = 1e6 * times.next() * (isBaseline ? 1 : ratio);
            rule.add({.ns = ns, .baseline = isBaseline});
            sides[isBaseline ? 1 : 0].push_back(ns);
        }
    } while (!rule.isMet(rule.rounds()));
    const auto estimate = [](const std::vector<double> &samples) {
        Method method;
        method.untilDecided = true;
        return allowingForLooks(Estimate::fromSamples(samples), method);
    };
    return {verdictFor(ratioOf(estimate(sides[0]), estimate(sides[1]))), rule.rounds()};
}

} // namespace

class StoppingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void falseVerdictsStayRare_data()
    {
        QTest::addColumn<int>("noise");
        QTest::addColumn<double>("spread");
        QTest::newRow("normal, 1%") << static_cast<int>(Noise::Normal) << 0.01;
        QTest::newRow("normal, 10%") << static_cast<int>(Noise::Normal) << 0.1;
        QTest::newRow("skewed, 30%") << static_cast<int>(Noise::Skewed) << 0.3;
        QTest::newRow("skewed, 80%") << static_cast<int>(Noise::Skewed) << 0.8;
        QTest::newRow("2% twice as long") << static_cast<int>(Noise::Outliers) << 0.02;
        QTest::newRow("a coarse timer") << static_cast<int>(Noise::Ticks) << 0.03;
    }

    // The true ratio lies at an end of the margin, which is the worst case. Just inside it one
    // verdict is false and just outside it the other, so each must be rare.
    void falseVerdictsStayRare()
    {
        QFETCH(int, noise);
        QFETCH(double, spread);
        NoisyTimes times(static_cast<Noise>(noise), spread);
        constexpr int runs = 1000;
        for (const double ratio : {1 + defaultMargin, 1 - defaultMargin}) {
            std::map<Verdict, int> counts;
            for (int run = 0; run < runs; ++run)
                ++counts[simulate(times, ratio, run % 10 == 0 ? wire::mostSamples : 700).verdict];
            const int worst = std::max(counts[Verdict::Matches],
                                       counts[Verdict::Slower] + counts[Verdict::Faster]);
            qInfo("At %.2f, %.1f%% are false.", ratio, 100.0 * worst / runs);
            QVERIFY(worst < 0.025 * runs);
        }
    }

    void aClearCaseEndsAtTheFirstLookAndACloseOneIsDecidedLater()
    {
        NoisyTimes times(Noise::Normal, 0.1);
        for (int run = 0; run < 100; ++run) {
            const SimulatedRerun clear = simulate(times, 0.5, wire::mostSamples);
            QVERIFY(clear.verdict == Verdict::Faster && clear.rounds == wire::firstLook);
            const SimulatedRerun near = simulate(times, 1.07, wire::mostSamples);
            QCOMPARE(near.verdict, Verdict::Slower);
            QCOMPARE(simulate(times, 1, wire::mostSamples).verdict, Verdict::Matches);
        }
    }

    void theBudgetEndsWhatIsUndecidedButLeavesSomeSamples()
    {
        NoisyTimes times(Noise::Skewed, 0.8);
        QCOMPARE(simulate(times, 1, 33).rounds, 33);
        QCOMPARE(simulate(times, 1, 1).rounds, wire::leastSamples);
    }
};

ADD_SUITE(StoppingTest, QCoreApplication)
#include "tst_stopping.moc"
