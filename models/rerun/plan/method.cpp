#include "models/rerun/plan/method.h"

#include "models/analysis/verdicts/judgement.h"
#include "models/base/text.h"

#include <algorithm>

namespace ks {
namespace {

// These are stored; see docs/library.md.
constexpr const char *methodLabel = "kernelscope_method";
constexpr const char *changedLabel = "kernelscope_changed_sizes";
constexpr const char *rangeLabel = "kernelscope_range_step";
constexpr const char *unlikeLabel = "kernelscope_unlike_eager";
constexpr std::array kindWords = {"unfused", "fused", "replay", "candidate", "reference"};
constexpr std::array<std::pair<const char *, bool Method::*>, 14> switches = {
    {{"cpu", &Method::onCpu},
     {"cold", &Method::cold},
     {"users-recipe", &Method::usersRecipe},
     {"todays-size", &Method::atTodaysSize},
     {"other-precision", &Method::changesPrecision},
     {"fell-back", &Method::fellBack},
     {"own-kernels", &Method::hasOwnKernels},
     {"fp32-product", &Method::hasFp32Product},
     {"emulated", &Method::emulated},
     {"some-cases", &Method::someCases},
     {"queued", &Method::queued},
     {"until-decided", &Method::untilDecided},
     {"interpreted", &Method::interpreted},
     {"fails-our-check", &Method::failsOurCheck}}};
constexpr QLatin1String callsPrefix("calls-");

QString wordFor(wire::Timer timer)
{
    return "timer-" + toQString(wire::toWord(timer));
}

QString wordFor(wire::Tf32 tf32)
{
    return "tf32-" + toQString(wire::toWord(tf32));
}

} // namespace

std::optional<Method> Method::of(const Run &run)
{
    if (!run.isLocal())
        return std::nullopt;
    const RunManifest manifest = run.manifest();
    const QStringList words = toQString(manifest.label(methodLabel)).split(' ');
    const auto kind =
        static_cast<std::size_t>(std::ranges::find(kindWords, words.first()) - kindWords.begin());
    if (kind == kindWords.size())
        return std::nullopt;
    Method method{.kind = static_cast<Kind>(kind),
                  .changedSizes = toQString(manifest.label(changedLabel)),
                  .rangeStep = toQString(manifest.label(rangeLabel)),
                  .unlikeEager = toQString(manifest.label(unlikeLabel))};
    for (const wire::Tf32 tf32 : {wire::Tf32::On, wire::Tf32::Off}) {
        if (words.contains(wordFor(tf32)))
            method.tf32 = tf32;
    }
    for (const wire::Timer timer : {wire::Timer::Cupti, wire::Timer::Graph, wire::Timer::Wall}) {
        if (words.contains(wordFor(timer)))
            method.timer = timer;
    }
    for (const auto &[word, member] : switches)
        method.*member = words.contains(QLatin1String(word));
    for (const QString &word : words) {
        if (word.startsWith(callsPrefix))
            method.callsPerSample = std::max(word.mid(callsPrefix.size()).toInt(), 1);
    }
    return method;
}

std::map<std::string, std::string> Method::labels() const
{
    QStringList words = {kindWords[static_cast<std::size_t>(kind)], wordFor(tf32)};
    if (timer != wire::Timer::Events)
        words << wordFor(timer);
    for (const auto &[word, member] : switches) {
        if (this->*member)
            words << word;
    }
    if (callsPerSample > 1)
        words << callsPrefix + QString::number(callsPerSample);
    std::map<std::string, std::string> all = {{methodLabel, words.join(' ').toStdString()},
                                              {changedLabel, changedSizes.toStdString()},
                                              {rangeLabel, rangeStep.toStdString()},
                                              {unlikeLabel, unlikeEager.toStdString()}};
    std::erase_if(all, [](const auto &label) { return label.second.empty(); });
    return all;
}

const char *codeThatRan(const Method &method)
{
    return std::array{"native", "native", "reported", "candidate",
                      "reference"}[static_cast<std::size_t>(method.kind)];
}

Precision arithmeticOf(const Work &work, wire::Tf32 tf32)
{
    if (work.precision > Precision::Tf32 || tf32 == wire::Tf32::Default)
        return work.precision;
    return tf32 == wire::Tf32::On ? Precision::Tf32 : Precision::Fp32;
}

const char *protocolNameOf(wire::Timer timer)
{
    return std::array{eventTimer, "cupti", "cuda_graph",
                      "wall_clock"}[static_cast<std::size_t>(timer)];
}

} // namespace ks
