#include "models/analysis/kernels/inspected_kernel.h"

#include "models/analysis/kernels/gauges.h"
#include "models/base/kernel_name.h"
#include "models/base/text.h"

#include <set>

namespace ks {
namespace {

/// Tools differ in how they print a kernel's parameters, and an edit may change those anyway.
QString briefNameOf(const InspectedKernel &kernel)
{
    return shortKernelName(toQString(kernel.name())).remove(' ');
}

int wholeOf(double value)
{
    return static_cast<int>(std::clamp(value, -1.0, 1e9));
}

} // namespace

std::string InspectedKernel::name() const
{
    return code ? code->name : counters ? counters->kernel : std::string();
}

std::string InspectedKernel::architecture() const
{
    return code ? code->architecture : counters ? counters->architecture : std::string();
}

const std::vector<wire::CodeLine> &InspectedKernel::sass() const
{
    return code && !code->sass.empty() ? code->sass : sampled.sass;
}

std::span<const Stall> InspectedKernel::stalls() const
{
    // A version is compiled anew for its profile, perhaps by another compiler.
    const auto opcodesOf = [](const std::vector<wire::CodeLine> &lines) {
        std::vector<std::string_view> opcodes;
        for (const wire::CodeLine &line : lines) {
            if (!line.isLabel())
                opcodes.push_back(wire::opcodeOf(line.text));
        }
        return opcodes;
    };
    return opcodesOf(sass()) == opcodesOf(sampled.sass) &&
                   sampled.stalls.size() == sampled.sass.size()
               ? std::span(sampled.stalls)
               : std::span<const Stall>();
}

std::optional<Occupancy> InspectedKernel::occupancy() const
{
    if (counters && counters->block) {
        const std::optional<Reading> registers = readingOf(*counters, Gauge::Registers);
        const std::optional<Reading> shared = readingOf(*counters, Gauge::SharedBytes);
        const std::optional<double> configured = counters->valueOf(
            {"launch__shared_mem_config_size", "Shared Memory Configuration Size"});
        if (registers && shared)
            return Occupancy::of({counters->architecture, *counters->block,
                                  wholeOf(registers->value), wholeOf(shared->value),
                                  code ? code->barriers : 1,
                                  configured ? std::optional(wholeOf(*configured)) : std::nullopt});
    }
    if (!code || !code->block || !code->dynamicSharedBytes)
        return std::nullopt;
    return Occupancy::of({code->architecture, *code->block, code->registers,
                          wholeOf(1.0 * code->sharedBytes + *code->dynamicSharedBytes),
                          code->barriers});
}

std::optional<InspectedKernel> InspectedKernel::ofProfiled(const Run &run)
{
    std::optional<Counters> counters = Counters::of(run);
    if (!counters)
        return std::nullopt;
    const bool isOfNsightCompute = counters->firstLaunch.has_value();
    InspectedKernel kernel{.counters = std::move(counters)};
    for (const QString &path : run.files()) {
        if (isOfNsightCompute && profilers::isReportFile(path))
            kernel.report = path;
    }
    return kernel;
}

void addProfiled(InspectedKernels &kernels, InspectedKernels profiled)
{
    for (InspectedKernel &seen : profiled) {
        const auto own = std::ranges::find(kernels, briefNameOf(seen), briefNameOf);
        if (own == kernels.end()) {
            kernels.push_back(std::move(seen));
            continue;
        }
        // A kernel that is launched with several grids has counters for each.
        seen.code = own->code;
        if (own->counters)
            kernels.push_back(std::move(seen));
        else
            *own = std::move(seen);
    }
}

std::vector<const InspectedKernel *> partnersOf(const InspectedKernels &after,
                                                const InspectedKernels &before)
{
    std::vector<const InspectedKernel *> partners(after.size());
    using Key = std::function<QString(const InspectedKernel &)>;
    const Key whole = [](const InspectedKernel &of) {
        return toQString(of.name() + of.architecture());
    };
    const Key stem = [](const InspectedKernel &of) { return briefNameOf(of).section('<', 0, 0); };
    const Key any = [](const InspectedKernel &) { return QString(); };
    const auto addresses = [](const InspectedKernels &all) {
        std::vector<const InspectedKernel *> list;
        for (const InspectedKernel &each : all)
            list.push_back(&each);
        return list;
    };
    // Each round pairs what has one key, in order, and leaves the rest to a looser key. The loose
    // keys pair only where that is unambiguous.
    std::vector<const InspectedKernel *> newer = addresses(after), older = addresses(before);
    for (const Key *key : {&whole, &stem, &any}) {
        std::map<QString, std::array<std::vector<const InspectedKernel *>, 2>> groups;
        for (const InspectedKernel *each : std::exchange(newer, {}))
            groups[(*key)(*each)][0].push_back(each);
        for (const InspectedKernel *each : std::exchange(older, {}))
            groups[(*key)(*each)][1].push_back(each);
        for (const auto &[name, sides] : groups) {
            const auto &[own, others] = sides;
            const std::size_t pairs = key == &whole || (own.size() == 1 && others.size() == 1)
                                          ? std::min(own.size(), others.size())
                                          : 0;
            for (std::size_t i = 0; i < pairs; ++i)
                partners[own[i] - after.data()] = others[i];
            newer.insert(newer.end(), own.begin() + static_cast<std::ptrdiff_t>(pairs), own.end());
            older.insert(older.end(), others.begin() + static_cast<std::ptrdiff_t>(pairs),
                         others.end());
        }
    }
    return partners;
}

bool haveSameMachineCode(const InspectedKernels &one, const InspectedKernels &other)
{
    const auto digestsOf = [](const InspectedKernels &kernels) {
        std::set<std::string> digests;
        for (const InspectedKernel &kernel : kernels) {
            if (kernel.code)
                digests.insert(kernel.code->digest);
        }
        return digests;
    };
    return !digestsOf(one).empty() && digestsOf(one) == digestsOf(other);
}

} // namespace ks
