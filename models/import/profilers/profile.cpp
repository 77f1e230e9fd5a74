#include "models/import/profilers/profile.h"

#include "models/base/anonymous.h"
#include "models/base/kernel_name.h"
#include "models/base/statistics.h"
#include "models/base/text.h"
#include "models/import/collect/figures.h"
#include "models/import/text/byte_stream.h"
#include "models/manifest/writing.h"

#include <QDir>
#include <QRegularExpression>
#include <cmath>
#include <numeric>
#include <set>

namespace ks::profilers {
namespace {

std::vector<Parameter> launchOf(const Kernel &kernel)
{
    std::vector<Parameter> all;
    const auto add = [&](const QString &name, const Extent &extent) {
        if (extent == Extent())
            return;
        all.push_back({name, QString::number(extent[0])});
        all.push_back({name + "_y", QString::number(extent[1]), true, extent[1] == 1});
        all.push_back({name + "_z", QString::number(extent[2]), true, extent[2] == 1});
    };
    add(kernel.countsWorkItems ? "work_items" : "grid", kernel.grid);
    add(kernel.countsWorkItems ? "workgroup" : "block", kernel.block);
    return all;
}

QString resourcesOf(const Kernel &kernel)
{
    QStringList parts;
    if (kernel.registers)
        parts << QString("%1 registers").arg(*kernel.registers);
    if (kernel.sharedBytes > 0)
        parts << QString("%1 kB shared").arg(kernel.sharedBytes.value_or(0) / 1000);
    return parts.join(", ");
}

/// Most profilers do not write the rank, so people put it in the name of the file or its folder.
std::int64_t rankInPath(const QString &path)
{
    static const QRegularExpression named(R"((?:^|[^a-z])(?:local)?rank[-_ .=]?(\d{1,6})(?!\d))");
    const QFileInfo file(path);
    return named.match((file.fileName() + '/' + file.absoluteDir().dirName()).toLower())
        .captured(1)
        .toLongLong();
}

Machine machineOf(const Device &device, std::int64_t rank, const std::string &origin)
{
    Machine machine{.gpu = device.name,
                    .origin = origin,
                    .smVersion = 10 * QString(device.capability).remove('.').left(4).toLongLong()};
    if (!device.index.isEmpty() && device.index != "0")
        machine.libraries[deviceIndexKey] = device.index.toStdString();
    if (rank != 0)
        machine.libraries[rankKey] = std::to_string(rank);
    if (device.name.isEmpty())
        machine.libraries[processorKey] = unnamedGpu;
    return machine;
}

Counters described(Counters counters, const Kernel &kernel, const Device &device)
{
    counters.kernel = withoutFolders(kernel.name).toStdString();
    counters.gpu = device.name.toStdString();
    if (!device.capability.isEmpty() && !kernel.countsWorkItems)
        counters.architecture = "sm_" + QString(device.capability).remove('.').toStdString();
    const double threads =
        std::accumulate(kernel.block.begin(), kernel.block.end(), 1.0, std::multiplies());
    if (threads > 0 && threads < 1e6)
        counters.block = static_cast<int>(threads);
    return counters;
}

/// Pools several summaries into one for all their launches. The median cannot be known.
Measurement pooled(const std::vector<Measurement> &summaries)
{
    if (summaries.size() == 1)
        return summaries.front();
    Measurement all{.minimum = summaries.front().minimum, .maximum = summaries.front().maximum};
    double count = 0;
    double sum = 0;
    for (const Measurement &each : summaries) {
        count += static_cast<double>(each.samples.value_or(0));
        sum += static_cast<double>(each.samples.value_or(0)) * each.mean.value_or(0);
        all.minimum = std::min(all.minimum, each.minimum);
        all.maximum =
            all.maximum && each.maximum ? std::max(all.maximum, each.maximum) : std::nullopt;
    }
    double squares = 0;
    for (const Measurement &each : summaries) {
        const auto launches = static_cast<double>(each.samples.value_or(0));
        squares += launches * std::pow(each.mean.value_or(0) - sum / count, 2) +
                   (launches > 1 ? (launches - 1) * std::pow(each.deviation.value_or(NAN), 2) : 0);
    }
    all.samples = std::llround(count);
    all.mean = sum / count;
    if (!std::isnan(squares))
        all.deviation = std::sqrt(squares / (count - 1));
    return all;
}

} // namespace

Device Device::in(const QString &text)
{
    // A spreadsheet may have turned 0 into 0.0.
    static const QRegularExpression numbered(R"(\A(?:(\d+)(?:[.,]0*)?|(.*?) *\((\d+)\))\z)");
    // A trace names one device millions of times.
    thread_local std::pair<QString, Device> last;
    if (text != last.first) {
        const QRegularExpressionMatch match = numbered.match(text);
        last = {text, match.hasMatch()
                          ? Device{match.captured(2), match.captured(1) + match.captured(3)}
                          : Device{text}};
    }
    return last.second;
}

Extent extentIn(const QString &text, const QString &field)
{
    static const QRegularExpression three(
        R"(^[(\[]? *(\d{1,10})[, ]+(\d{1,10})[, ]+(\d{1,10}) *[)\]]?$)");
    const QRegularExpressionMatch match = three.match(text);
    if (!match.hasMatch() && !text.isEmpty())
        throw BadRecord{field,
                        Text::tr("expected three whole numbers, found %1").arg(text.left(80))};
    return {match.captured(1).toLongLong(), match.captured(2).toLongLong(),
            match.captured(3).toLongLong()};
}

bool Kernel::operator<(const Kernel &other) const
{
    const auto key = [](const Kernel &of) {
        return std::tuple_cat(
            std::tie(of.grid, of.block, of.countsWorkItems), of.device.key(),
            std::tie(of.setting, of.name, of.tensors, of.registers, of.sharedBytes));
    };
    return key(*this) < key(other);
}

Profile::Profile(Collector &collector, const Profiler &profiler)
    : m_collector(collector), m_profiler(profiler)
{
}

void Profile::countRecord()
{
    if (++m_launches > limits::launches)
        throw ReadError{
            Text::tr("the profile has over 10 million launches; profile a shorter time")};
}

Profile::Times &Profile::timesOf(const Kernel &kernel)
{
    const auto [found, added] = m_kernels.try_emplace(kernel);
    if (added) {
        found->second.line = m_collector.line();
        m_nameBytes += kernel.name.size() + kernel.device.name.size() + kernel.device.index.size() +
                       kernel.device.capability.size() + std::ssize(kernel.tensors);
    }
    if (std::ssize(m_kernels) > limits::kernels || m_nameBytes > limits::kernelNameBytes)
        throw ReadError{
            Text::tr("the profile has over 100,000 different kernels and grids, or over "
                     "64 MiB of their names")};
    return found->second;
}

CounterTally &Profile::addLaunch(const Kernel &kernel, const Launch &launch)
{
    countRecord();
    Times &times = timesOf(kernel);
    times.launches.push_back(launch);
    return times.tally;
}

std::vector<Counters> Profile::counters() const
{
    std::vector<Counters> all;
    all.reserve(m_kernels.size());
    for (const auto &[kernel, times] : m_kernels)
        all.push_back(described(times.tally.counters, kernel, kernel.device));
    std::ranges::sort(all, {}, &Counters::firstLaunch);
    return all;
}

std::map<int, Counters *> Profile::countersByLaunch()
{
    std::map<int, Counters *> all;
    for (auto &[kernel, times] : m_kernels)
        all[times.tally.counters.firstLaunch.value_or(-1)] = &times.tally.counters;
    return all;
}

void Profile::attribute(const std::function<Origin(const Launch &)> &originOf)
{
    std::map<Kernel, Times> unparted = std::exchange(m_kernels, {});
    std::set<std::ptrdiff_t> steps;
    m_nameBytes = 0;
    while (!unparted.empty()) {
        auto all = unparted.extract(unparted.begin());
        m_collector.setLine(all.mapped().line);
        Times *own = nullptr;
        for (const Launch &launch : all.mapped().launches) {
            const Origin origin = originOf(launch);
            if (!own || origin.tensors != all.key().tensors) {
                all.key().tensors = origin.tensors;
                own = &timesOf(all.key());
                if (own->tally.isEmpty())
                    own->tally = all.mapped().tally;
            }
            own->launches.push_back(launch);
            if (origin.step) {
                ++own->launchesInSteps;
                steps.insert(*origin.step);
            }
        }
    }
    m_steps = std::ssize(steps);
}

QString Profile::nameStartingWith(const QString &start) const
{
    QString found;
    for (const auto &[kernel, times] : m_kernels) {
        if (kernel.name.startsWith(start) && (found.isEmpty() || kernel.name < found))
            found = kernel.name;
    }
    return found;
}

void Profile::addSummary(const Kernel &kernel, const Measurement &summary)
{
    constexpr std::size_t mostLookedAt = 100;
    // A spreadsheet may have added a last row of totals.
    if (kernel.name.compare("total", Qt::CaseInsensitive) == 0 &&
        static_cast<double>(summary.samples.value_or(0)) == m_summarised)
        return;
    countRecord();
    m_summarised += static_cast<double>(summary.samples.value_or(0));
    std::vector<Measurement> &known = timesOf(kernel).summaries;
    // Two reports on one profile describe the same launches, which must count only once.
    const auto isSame = [&](const Measurement &other) {
        return std::tie(other.samples, other.mean, other.minimum, other.maximum) ==
               std::tie(summary.samples, summary.mean, summary.minimum, summary.maximum);
    };
    if (known.size() > mostLookedAt)
        known = {pooled(known)};
    if (std::ranges::none_of(known, isSame))
        known.push_back(summary);
}

void Profile::measureKernels()
{
    DurationFilter filter;
    for (const auto &[kernel, times] : m_kernels)
        filter.add(times.launches);
    for (auto &[kernel, times] : m_kernels) {
        times.samples = filter.possibleIn(std::exchange(times.launches, {}));
        if (!times.samples.empty())
            times.timing = summarise(times.samples);
        else if (!times.summaries.empty())
            times.timing = pooled(times.summaries);
    }
    if (filter.withoutLength > 0)
        m_collector.reportOnFile(
            Severity::Warning,
            Text::tr("launches of no length, whose timestamps were lost, are left out: %1")
                .arg(filter.withoutLength));
    if (filter.overrunning > 0)
        m_collector.reportOnFile(
            Severity::Warning,
            Text::tr(
                "launches whose duration runs on past later ones of their stream are left out: %1")
                .arg(filter.overrunning));
}

std::string Profile::origin() const
{
    Digest all;
    for (const auto &[kernel, times] : m_kernels)
        all = Digest::of({all.toString(), kernel.name.toStdString(),
                          QByteArray::number(times.timing.mean.value_or(0), 'g', 9).toStdString()});
    return all.toString();
}

void Profile::addTiming(Result &result, Times &times, const QString &name) const
{
    result.timing = times.timing;
    if (m_steps > 0)
        result.metrics[launchesPerStepMetric] =
            static_cast<double>(times.launchesInSteps) / static_cast<double>(m_steps);
    if (result.timing.mean.value_or(0) == 0) {
        result.status = "incomplete_evidence";
        result.failure =
            result.timing.mean
                ? Text::tr("The profile gives its time as 0: it was too short for the file's unit.")
                : Text::tr("Its only launch has a duration that cannot be true.");
    }
    if (std::ssize(times.samples) > limits::samplesOfARun)
        m_collector.report(
            Severity::Note, {},
            Text::tr("%1 has over 4 million launches, so only their summary is kept").arg(name));
    else if (times.samples.size() > 1)
        result.samples = std::move(times.samples);
}

void Profile::write(const std::function<Device(const Device &)> &named)
{
    if (m_copies > 0)
        m_collector.reportOnFile(
            Severity::Note, Text::tr("copies and memsets, which are no runs: %1").arg(m_copies));
    if (m_kernels.empty())
        return;
    measureKernels();
    std::map<QString, QString> titles;
    std::map<QString, int> namesakes;
    std::map<QString, std::set<QString>> configurations;
    for (const auto &[kernel, times] : m_kernels) {
        if (const auto [title, added] = titles.try_emplace(kernel.name); added)
            ++namesakes[title->second = shortKernelName(kernel.name)];
        configurations[kernel.name].insert(resourcesOf(kernel));
    }
    ResultWriter writer(m_collector, m_profiler.tool);
    const std::string file = origin();
    const QString &path = m_collector.context().path;
    const QDateTime observedAt = date.isValid() ? date : dateInPath(path);
    const std::int64_t ownRank = rank.value_or(rankInPath(path));
    for (auto &[kernel, times] : m_kernels) {
        m_collector.setLine(times.line);
        const QString &brief = titles[kernel.name];
        const QString title = namesakes[brief] > 1
                                  ? brief + " ~" + shortHash(kernel.name.toStdString()).left(4)
                                  : brief;
        Result result{
            .subject = writer.kernel(kernel.name, title, launchOf(kernel), kernel.tensors),
            .protocol = writer.protocol(m_profiler.timer, "mean", m_profiler.family,
                                        m_profiler.notes, kernel.setting),
            .environment = writer.environment(machineOf(named(kernel.device), ownRank, file)),
            .observedAt = observedAt,
            .commit = commit};
        const QString resources = resourcesOf(kernel);
        const bool hasOthers = configurations[kernel.name].size() > 1 && !resources.isEmpty();
        result.implementation = writer.implementation(
            result.subject, brief, profiledImplementation + (hasOthers ? ", " + resources : ""),
            resources);
        result.externalId =
            brief + '/' +
            shortHash(result.subject.workload.toString() + result.environment.toString() +
                      (hasOthers ? resources.toStdString() : ""));
        addTiming(result, times, brief);
        RunRecord *run = writer.add(result, {});
        if (run && !times.tally.isEmpty()) {
            const Counters counters =
                described(std::exchange(times.tally, {}).counters, kernel, named(kernel.device));
            run->remarks.push_back(
                {Remark::Topic::Counters, m_collector.embed(counters.toJson()).toString()});
        }
    }
}

} // namespace ks::profilers
