#include "models/rerun/engines/engine.h"

#include "models/base/text.h"

namespace ks {

std::span<const Engine *const> allEngines()
{
    static const std::array all = {&nativeEngine(), &torchEngine()};
    return all;
}

QStringList engineNames()
{
    QStringList names;
    for (const Engine *engine : allEngines())
        names << engine->name();
    return names;
}

std::vector<const Engine *> enginesFor(const RerunOptions &options)
{
    std::vector<const Engine *> willing;
    for (const Engine *engine : allEngines()) {
        if (options.engine.value_or(engine->name()) == engine->name() &&
            engine->refusal(options).isEmpty())
            willing.push_back(engine);
    }
    return willing;
}

const Engine &chooseEngine(const Run &run, const RerunOptions &options)
{
    const std::vector<const Engine *> willing = enginesFor(options);
    if (willing.empty()) {
        const qsizetype named = engineNames().indexOf(toQString(options.engine.value_or("")));
        const QString refusal = allEngines()[std::max<qsizetype>(named, 0)]->refusal(options);
        throw PlanError{refusal.isEmpty() ? Text::tr("There is no such engine.") : refusal};
    }
    // Prefer an engine that can rerun it, and then the one that made it. Otherwise take the first,
    // whose complete() says why it cannot.
    const std::optional<Method> earlier = Method::of(run);
    return **std::ranges::max_element(willing, {}, [&](const Engine *engine) {
        const bool knowsIt = run.engines().contains(QLatin1String(engine->name()));
        return std::pair(knowsIt, knowsIt && earlier && engine->makes(earlier->kind));
    });
}

} // namespace ks
