#include "models/present/kernels/kernel_facts.h"

#include "models/base/format.h"
#include "models/base/text.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

using OrderedJson = nlohmann::ordered_json;

template <typename Value> OrderedJson knownOrNull(const std::optional<Value> &value)
{
    return value ? OrderedJson(*value) : OrderedJson();
}

QString describeCounts(const std::map<std::string, int> &counts,
                       const std::function<QString(const QString &)> &nameOf)
{
    std::vector<std::pair<std::string, int>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<std::string, int>::second);
    QStringList parts;
    for (const auto &[name, count] : sorted)
        parts << QString(formatCount(count) + ' ' + nameOf(toQString(name)))
                     .replace(' ', QChar::Nbsp);
    return parts.join(", ");
}

QString describeBlock(const wire::MachineCode &code)
{
    if (!code.block)
        return {};
    return (code.blockFrom == "launch" ? Text::tr("%1, as launched")
            : code.blockFrom == "user" ? Text::tr("%1, as given")
                                       : Text::tr("%1, from its launch bounds"))
        .arg(formatCount(*code.block));
}

QString whyNoOccupancy(const wire::MachineCode &code)
{
    if (!code.block)
        return Text::tr("unknown without the block's size, from a launch, __launch_bounds__ or "
                        "inspect --block");
    if (!code.dynamicSharedBytes)
        return Text::tr(
            "unknown without the dynamic shared memory, from a launch or inspect --shared");
    return Text::tr("unknown, as this build has no cuda_occupancy.h that knows %1")
        .arg(toQString(code.architecture));
}

void addCompiled(Section &section, const InspectedKernel &kernel, const wire::MachineCode &code)
{
    const auto add = [&](Gauge gauge, std::optional<double> value) {
        section.add(labelOf(gauge), value ? formatGauge(gauge, *value) : Text::tr("unknown"));
    };
    add(Gauge::Registers, code.registers);
    add(Gauge::SpillBytes, code.spillBytes);
    const QString stack = formatGauge(Gauge::StackBytes, code.stackBytes);
    section.add(labelOf(Gauge::StackBytes),
                code.uses("call-stack") ? Text::tr("%1, and more with each nested call").arg(stack)
                                        : stack);
    const QString fixed = formatGauge(Gauge::SharedBytes, code.sharedBytes);
    section.add(
        labelOf(Gauge::SharedBytes),
        code.dynamicSharedBytes == 0
            ? fixed
            : Text::tr("%1 static, and %2 dynamic")
                  .arg(fixed, code.dynamicSharedBytes
                                  ? formatGauge(Gauge::SharedBytes, *code.dynamicSharedBytes)
                                  : Text::tr("some")));
    section.add(labelOf(Gauge::Block), describeBlock(code));
    const std::optional<Occupancy> occupancy = kernel.occupancy();
    const bool assumesNone = !code.knowsDynamicUse && code.dynamicSharedBytes == 0 &&
                             code.blockFrom != "launch" && !kernel.counters;
    section.add(
        labelOf(Gauge::Occupancy),
        !occupancy ? whyNoOccupancy(code)
        : assumesNone
            ? Text::tr("%1, if it has no dynamic shared memory").arg(describeOccupancy(*occupancy))
            : describeOccupancy(*occupancy));
}

void addCounted(Section &section, const InspectedKernel &kernel, const Counters &counters)
{
    for (const Gauge gauge : {Gauge::Registers, Gauge::SharedBytes, Gauge::Block}) {
        if (const std::optional<Reading> reading = readingOf(counters, gauge))
            section.add(labelOf(gauge), formatReading(gauge, *reading));
    }
    const std::optional<Reading> stated = readingOf(counters, Gauge::Occupancy);
    const std::optional<Occupancy> own = kernel.occupancy();
    // The card's own figure counts, as it knows of settings that a profile does not list.
    if (stated && (!own || std::abs(own->percent - stated->value) > 0.1))
        section.add(labelOf(Gauge::Occupancy), formatGauge(Gauge::Occupancy, stated->value));
    else if (own)
        section.add(labelOf(Gauge::Occupancy), describeOccupancy(*own));
    if (const std::optional<double> guess = counters.valueOf({"est. achieved occupancy %"}))
        section.add(Text::tr("Occupancy, as PyTorch estimates it"),
                    formatGauge(Gauge::Occupancy, *guess));
}

std::vector<Advice> warningsOf(const Counters &counters)
{
    std::vector<Advice> warnings = counters.advice;
    std::erase_if(warnings, [](const Advice &each) { return !each.isWarning; });
    // An estimate for one part of the GPU says less than any for the whole kernel.
    std::ranges::stable_sort(warnings, std::greater(), [](const Advice &each) {
        return std::pair(each.percent && !each.isLocal, each.percent);
    });
    return warnings;
}

Figure trafficFigure(double bytes, double leastBytes, const InspectedKernels &kernels)
{
    Figure figure{labelOf(Gauge::DramBytes), formatGauge(Gauge::DramBytes, bytes)};
    double all = 0, launches = 0;
    for (const InspectedKernel &each : kernels) {
        if (const auto moved =
                each.counters ? readingOf(*each.counters, Gauge::DramBytes) : std::nullopt) {
            all += moved->value * static_cast<double>(each.counters->launches);
            launches += static_cast<double>(each.counters->launches);
        }
    }
    if (leastBytes > 0 && all > 0)
        figure.note =
            (launches > 1 ? Text::tr("the whole call: %1 the floor's %2")
                          : Text::tr("%1 the floor's %2"))
                .arg(formatRatio(all / leastBytes), formatGauge(Gauge::DramBytes, leastBytes));
    return figure;
}

} // namespace

Section resourcesOf(const InspectedKernel &kernel)
{
    Section section{Text::tr("Resources")};
    if (kernel.code)
        addCompiled(section, kernel, *kernel.code);
    else if (kernel.counters)
        addCounted(section, kernel, *kernel.counters);
    wire::MachineCode fromReport{.sass = kernel.code ? std::vector<wire::CodeLine>()
                                                     : kernel.sampled.sass};
    if (!fromReport.sass.empty() && kernel.sampled.isDecoded)
        fromReport.countInstructions();
    const wire::MachineCode &code = kernel.code ? *kernel.code : fromReport;
    if (!code.instructions)
        return section;
    section.add(labelOf(Gauge::Instructions),
                formatCount(*code.instructions) + ": " + describeCounts(code.mix, std::identity()));
    section.add(Text::tr("Global loads"), describeCounts(code.loads, [](const QString &bits) {
                    return "× " + Text::tr("%1 bits").arg(bits);
                }));
    QStringList features;
    for (const std::string &feature : code.features)
        features << toQString(feature);
    section.add(Text::tr("Uses"), features.join(", "));
    return section;
}

std::vector<Figure> headlineOf(const InspectedKernel &kernel, double leastBytes,
                               const InspectedKernels &kernels)
{
    if (!kernel.counters)
        return {};
    const Counters &counters = *kernel.counters;
    const auto textOf = [&](Gauge gauge) {
        const std::optional<Reading> reading = readingOf(counters, gauge);
        return reading ? formatGauge(gauge, reading->value) : QString();
    };
    const auto noteOn = [&](Gauge gauge, const QString &sentence) {
        return textOf(gauge).isEmpty() ? QString() : sentence.arg(textOf(gauge));
    };
    std::vector<Figure> figures = {
        {Text::tr("Speed of light: compute"), textOf(Gauge::ComputeThroughput),
         Text::tr("of the busiest unit's peak")},
        {Text::tr("Speed of light: memory"), textOf(Gauge::MemoryThroughput),
         noteOn(Gauge::DramThroughput, Text::tr("DRAM alone: %1"))},
        {labelOf(Gauge::AchievedOccupancy), textOf(Gauge::AchievedOccupancy),
         noteOn(Gauge::Occupancy, Text::tr("of %1 in theory"))}};
    if (const std::optional<Reading> bytes = readingOf(counters, Gauge::DramBytes))
        figures.push_back(trafficFigure(bytes->value, leastBytes, kernels));
    std::erase_if(figures, [](const Figure &figure) { return figure.value.isEmpty(); });
    return figures;
}

Sheet stallsOf(const Counters &counters)
{
    constexpr std::size_t most = 4;
    Sheet sheet{{{Text::tr("Warps wait for")}, {Text::tr("Share of cycles")}}};
    for (const StallReason &each : stallReasonsOf(counters)) {
        if (each.share >= 0.03 && sheet.rows.size() < most)
            sheet.rows.push_back({{describeStall(each.reason) + " (" + toQString(each.reason) + ')',
                                   Tone::Normal, toQString(each.metric)},
                                  cellOf(Gauge::AchievedOccupancy, {100 * each.share})});
    }
    return sheet;
}

Section adviceOf(const Counters &counters)
{
    Section section{Text::tr("NVIDIA's advice, with its estimate")};
    for (const Advice &each : warningsOf(counters)) {
        const QString percent = formatGauge(Gauge::Occupancy, each.percent.value_or(0));
        section.add(!each.percent  ? Text::tr("No estimate")
                    : each.isLocal ? Text::tr("Local speedup of %1").arg(percent)
                                   : Text::tr("Up to %1 less time").arg(percent),
                    toQString(each.text));
    }
    return section;
}

QString describeOrigin(const Counters &counters)
{
    return joinPresent({briefGpuName(toQString(counters.gpu)),
                        counters.launches > 1
                            ? Text::tr("means of %1 launches").arg(formatCount(counters.launches))
                            : QString()});
}

std::vector<Section> counterSections(const InspectedKernel &kernel)
{
    if (!kernel.counters)
        return {};
    const Counters &counters = *kernel.counters;
    std::vector<Section> sections = {
        {joinPresent({Text::tr("Counters"), describeOrigin(counters)})}};
    for (const Figure &figure : headlineOf(kernel))
        sections.back().add(figure.label, joinPresent({figure.value, figure.note}));
    const Sheet stalls = stallsOf(counters);
    sections.push_back({stalls.header.front().text});
    for (const std::vector<Cell> &row : stalls.rows)
        sections.back().add(row[1].text, row[0].text);
    sections.push_back(adviceOf(counters));
    std::erase_if(sections, [](const Section &section) { return section.entries.empty(); });
    return sections;
}

Section changeSection(const InspectedKernel &before, const InspectedKernel &after,
                      const QString &title)
{
    constexpr std::size_t mostRows = 10;
    const KernelChanges changes = KernelChanges::between(before, after);
    Section section{title};
    for (const QString &finding : findingsOf(changes, after))
        section.add({}, finding);
    for (const std::vector<Cell> &row : sheetOf(changes, {}, {}, mostRows).rows)
        section.add(row[0].text,
                    row[1].text == row[2].text
                        ? row[2].text + " (" + row[3].text + ')'
                        : QString("%1 → %2 (%3)").arg(row[1].text, row[2].text, row[3].text));
    return section;
}

OrderedJson machineCodeJson(const InspectedKernel &kernel)
{
    const wire::MachineCode none;
    const wire::MachineCode &code = kernel.code ? *kernel.code : none;
    const auto ifListed = [&](const auto &value) {
        return code.instructions ? OrderedJson(value) : OrderedJson();
    };
    OrderedJson object = {{"name", code.name},
                          {"symbol", code.symbol},
                          {"architecture", code.architecture},
                          {"registers", code.registers},
                          {"spillBytes", knownOrNull(code.spillBytes)},
                          {"stackBytes", code.stackBytes},
                          {"sharedBytes", code.sharedBytes},
                          {"dynamicSharedBytes", knownOrNull(code.dynamicSharedBytes)},
                          {"instructions", knownOrNull(code.instructions)},
                          {"mix", ifListed(code.mix)},
                          {"loads", ifListed(code.loads)},
                          {"features", ifListed(code.features)},
                          {"block", knownOrNull(code.block)},
                          {"blockFrom", code.block ? OrderedJson(code.blockFrom) : OrderedJson()},
                          {"codeDigest", code.digest}};
    if (!kernel.code) {
        for (OrderedJson &value : object)
            value = nullptr;
        const Counters counters = kernel.counters.value_or(Counters());
        const std::optional<Reading> registers = readingOf(counters, Gauge::Registers);
        object["name"] = counters.kernel;
        object["architecture"] =
            counters.architecture.empty() ? OrderedJson() : OrderedJson(counters.architecture);
        object["registers"] =
            registers ? OrderedJson(std::llround(registers->value)) : OrderedJson();
        object["block"] = knownOrNull(counters.block);
    }
    addCountersJson(object, &kernel);
    return object;
}

void addCountersJson(OrderedJson &object, const InspectedKernel *kernel)
{
    const std::optional<Occupancy> occupancy = kernel ? kernel->occupancy() : std::nullopt;
    object["occupancy"] = occupancy ? OrderedJson(occupancy->percent) : OrderedJson();
    object["occupancyLimit"] = occupancy ? OrderedJson(occupancy->limit) : OrderedJson();
    OrderedJson metrics, advice;
    if (kernel && kernel->counters) {
        metrics = OrderedJson::object();
        advice = OrderedJson::array();
        for (const auto &[name, unit, value, text, isRounded] : kernel->counters->metrics)
            metrics[name] = {{"value", value ? OrderedJson(*value) : OrderedJson(text)},
                             {"unit", unit}};
        for (const Advice &each : kernel->counters->advice)
            advice.push_back({{"rule", each.rule},
                              {"text", each.text},
                              {"isWarning", each.isWarning},
                              {"estimatePercent", knownOrNull(each.percent)},
                              {"estimateIsLocal", each.isLocal}});
    }
    object["metrics"] = std::move(metrics);
    object["advice"] = std::move(advice);
}

OrderedJson metricChangesJson(const KernelChanges &changes)
{
    OrderedJson list = OrderedJson::array();
    for (const auto &[name, unit, before, after] : changes.metrics)
        list.push_back(
            {{"name", name}, {"unit", unit}, {"baseline", before}, {"candidate", after}});
    return list;
}

} // namespace ks
