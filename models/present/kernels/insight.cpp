#include "models/present/kernels/insight.h"

#include "models/base/format.h"
#include "models/base/kernel_name.h"
#include "models/base/text.h"
#include "models/import/text/byte_stream.h"
#include "models/present/rerun/wordings.h"

#include <set>

namespace ks {
namespace {

bool awaitsReport(const Inspected *side)
{
    return side && std::ranges::any_of(side->kernels, [](const InspectedKernel &kernel) {
               return !kernel.report.isEmpty();
           });
}

QStringList namesOfKernels(const InspectedKernels &kernels)
{
    const bool hasOneArchitecture = std::ranges::all_of(kernels, [&](const InspectedKernel &each) {
        return each.architecture() == kernels.front().architecture();
    });
    QStringList names;
    std::map<QString, int> counts;
    for (const InspectedKernel &kernel : kernels) {
        const QString name =
            joinPresent({shortKernelName(toQString(kernel.name())),
                         hasOneArchitecture ? QString() : toQString(kernel.architecture())});
        names << (++counts[name] > 1 ? QString("%1 (%2)").arg(name).arg(counts[name]) : name);
    }
    return names;
}

int mostTellingKernel(const InspectedKernels &kernels,
                      const std::vector<const InspectedKernel *> &partners)
{
    const auto interestOf = [&](const InspectedKernel &kernel) {
        const InspectedKernel *partner = partners[&kernel - kernels.data()];
        const bool isUnchanged =
            partner && partner->code && kernel.code && partner->code->digest == kernel.code->digest;
        return std::tuple(!isUnchanged,
                          kernel.counters ? kernel.counters->valueOf({"gpu__time_duration.sum"})
                                          : std::nullopt,
                          kernel.sass().size());
    };
    return static_cast<int>(std::ranges::max_element(kernels, {}, interestOf) - kernels.begin());
}

QString describeDiff(const CodeListing &listing, const QString &nameBefore)
{
    return listing.added + listing.removed == 0
               ? Text::tr("the same as %1").arg(nameBefore)
               : Text::tr("against %1: +%2 −%3")
                     .arg(nameBefore, formatCount(listing.added), formatCount(listing.removed));
}

/// A report holds its whole file. This gives the number of the first line that the kernel's
/// instructions come from, and the text from there to their last.
std::pair<int, std::string> excerptOf(const InspectedKernel &kernel)
{
    std::set<int> numbers;
    for (const wire::CodeLine &line : kernel.sampled.sass) {
        for (std::size_t i = 0; i + 1 < line.from.size(); i += 2)
            numbers.insert(line.from[i + 1]);
    }
    const std::vector<std::string_view> lines = linesOf(kernel.sampled.files.front().second);
    std::string text;
    const int first = numbers.empty() ? 1 : *numbers.begin();
    for (int number = first;
         !numbers.empty() && number <= std::min<qsizetype>(*numbers.rbegin(), std::ssize(lines));
         ++number)
        text += lines[number - 1];
    return {first, text};
}

/// Two kernels of one file differ although the file does not, so only their own lines are compared.
std::optional<CodeListing> listingOfExcerpts(const InspectedKernel &before,
                                             const InspectedKernel &after)
{
    if (before.sampled.files.size() != 1 || before.sampled.files != after.sampled.files)
        return std::nullopt;
    const std::string &name = after.sampled.files.front().first;
    const auto [first, text] = excerptOf(after);
    CodeListing listing = listingOf({{name, excerptOf(before).second}}, {{name, text}}, {});
    for (CodeListing::Row &row : listing.rows) {
        if (row.number > 0)
            row.places = {{0, row.number += first - 1}};
    }
    return listing;
}

void addCode(Insight &insight, const InsightSubject &subject, const InspectedKernel *before,
             const InspectedKernel *after)
{
    const InspectedKernel none;
    const NamedSources now = sourcesFor(after ? *after : none, subject.after->sources);
    const NamedSources old = subject.before
                                 ? sourcesFor(before ? *before : none, subject.before->sources)
                                 : NamedSources();
    const std::optional<CodeListing> excerpts =
        before && after && !now.empty() ? listingOfExcerpts(*before, *after) : std::nullopt;
    insight.source =
        excerpts ? *excerpts : listingOf(now.empty() ? now : old, now, subject.messages);
    if (!old.empty() && !now.empty())
        insight.sourceCaption = describeDiff(insight.source, subject.nameBefore);
    if (!after)
        return;
    addStalls(insight.source, *after, now);
    for (const Assembly assembly : {Assembly::Sass, Assembly::Ptx}) {
        const auto index = static_cast<std::size_t>(assembly);
        const CodeListing &listing = insight.assembly[index] =
            listingOf(before, *after, assembly, now);
        QString change;
        if (before && !linesOf(*before, assembly).empty()) {
            const bool hasOtherBytes =
                assembly == Assembly::Sass &&
                !std::ranges::equal(before->sass(), after->sass(), {}, &wire::CodeLine::text,
                                    &wire::CodeLine::text) &&
                !(before->code && after->code && before->code->digest == after->code->digest);
            change = hasOtherBytes && listing.added + listing.removed == 0
                         ? Text::tr("only registers or addresses differ")
                         : describeDiff(listing, subject.nameBefore);
        }
        insight.assemblyCaptions[index] = joinPresent({toQString(after->architecture()), change});
    }
}

void addMetrics(Insight &insight, const Counters *before, const Counters &after,
                const KernelChanges &changes)
{
    const auto textOf = [](const Counter &counter) {
        return counter.value
                   ? (counter.isRounded ? "≈" : "") + formatMetric(*counter.value, counter.unit)
                   : toQString(counter.text);
    };
    insight.comparesMetrics = before != nullptr;
    std::map<std::string_view, const Counter *> older;
    for (const Counter &each : before ? std::span(before->metrics) : std::span<const Counter>())
        older[each.name] = &each;
    std::set<std::string_view> listed;
    for (const auto &[name, unit, old, now] : changes.metrics) {
        listed.insert(name);
        insight.metrics.push_back(
            {toQString(name), textOf(*older.at(name)), textOf(*after.find({name})),
             unit == "%"           ? (now < old ? "−" : "+") +
                                         Text::tr("%1 points").arg(std::abs(now - old), 0, 'f', 2)
             : old > 0 && now >= 0 ? formatChange(now / old)
                                   : QString()});
    }
    for (const Counter &each : after.metrics) {
        if (listed.insert(each.name).second)
            insight.metrics.push_back(
                {toQString(each.name),
                 older.contains(each.name) ? textOf(*older[each.name]) : QString(), textOf(each)});
    }
    for (const auto &[name, counter] : older) {
        if (!listed.contains(name))
            insight.metrics.push_back({toQString(name), textOf(*counter)});
    }
}

QStringList caveatsOn(const InsightSubject &subject, const InspectedKernel &before,
                      const InspectedKernel &after)
{
    QStringList notes;
    if (before.code && after.code && before.code->architecture != after.code->architecture)
        notes << Text::tr("They were compiled for different architectures: %1 and %2.")
                     .arg(toQString(before.code->architecture),
                          toQString(after.code->architecture));
    if (before.counters && after.counters && before.counters->gpu != after.counters->gpu &&
        !before.counters->gpu.empty() && !after.counters->gpu.empty())
        notes << Text::tr("They were profiled on different GPUs: %1 and %2.")
                     .arg(toQString(before.counters->gpu), toQString(after.counters->gpu));
    if (before.counters.has_value() != after.counters.has_value())
        notes << Text::tr("%1 has no counters yet, so none are compared.")
                     .arg(before.counters ? subject.nameAfter : subject.nameBefore);
    return notes;
}

} // namespace

NamedSources sourcesFor(const InspectedKernel &kernel, const NamedSources &usersFiles)
{
    if (kernel.code && !kernel.code->source.empty())
        return {{"kernel.cu", kernel.code->source}};
    NamedSources files = kernel.sampled.files;
    std::erase_if(files, [](const auto &file) { return file.second.empty(); });
    return usersFiles.empty() ? files : usersFiles;
}

void addReportSource(Inspected &inspected, const std::stop_token &stop)
{
    for (InspectedKernel &kernel : inspected.kernels) {
        try {
            if (const QString report = std::exchange(kernel.report, {});
                !report.isEmpty() && kernel.counters)
                kernel.sampled = profilers::sourceOfLaunch(
                    report, kernel.counters->firstLaunch.value_or(0), stop);
            if (!kernel.sampled.isDecoded)
                inspected.notes.emplace_back(
                    Text::tr("This ncu cannot show instructions for %1. An older one can.")
                        .arg(toQString(kernel.architecture())));
        } catch (const ReadError &error) {
            inspected.notes.emplace_back(
                Text::tr("The report's instructions are missing: %1").arg(error.cause));
        }
    }
}

bool InsightSubject::lacksReportSource() const
{
    return awaitsReport(after.get()) || awaitsReport(before.get());
}

InsightSubject InsightSubject::withReportSource(const std::stop_token &stop) const
{
    InsightSubject whole = *this;
    for (std::shared_ptr<const Inspected> *side : {&whole.after, &whole.before}) {
        if (!awaitsReport(side->get()))
            continue;
        const auto read = std::make_shared<Inspected>(**side);
        addReportSource(*read, stop);
        *side = read;
    }
    return whole;
}

std::size_t InsightSubject::size() const
{
    std::size_t lines = 0;
    for (const InspectedKernel &kernel : after->kernels)
        lines += 1 + kernel.sass().size();
    return lines;
}

Insight Insight::of(const InsightSubject &subject, const QString &wantedKernel)
{
    constexpr std::size_t mostChanges = 5;
    const InspectedKernels &kernels = subject.after->kernels;
    const InspectedKernels none;
    Insight insight{.kernels = namesOfKernels(kernels),
                    .notes = eachInWords(subject.after->notes),
                    .changes = subject.times};
    if (kernels.empty()) {
        addCode(insight, subject, nullptr, nullptr);
        return insight;
    }
    const InspectedKernels &older = subject.before ? subject.before->kernels : none;
    const std::vector<const InspectedKernel *> partners = partnersOf(kernels, older);
    insight.kernel = static_cast<int>(insight.kernels.indexOf(wantedKernel));
    if (insight.kernel < 0)
        insight.kernel = mostTellingKernel(kernels, partners);
    const InspectedKernel &kernel = kernels[insight.kernel];
    const InspectedKernel *partner = partners[insight.kernel];
    KernelChanges changes;
    if (partner) {
        changes = KernelChanges::between(*partner, kernel);
        insight.findings = findingsOf(changes, kernel);
        insight.changes = sheetOf(changes, subject.nameBefore, subject.nameAfter, mostChanges);
        insight.notes += caveatsOn(subject, *partner, kernel);
    } else if (!older.empty()) {
        insight.notes << Text::tr("%1 has no kernel like this one.").arg(subject.nameBefore);
    }
    if (!older.empty() && older.size() != kernels.size())
        insight.notes << Text::tr("The number of kernels went from %1 to %2.")
                             .arg(older.size())
                             .arg(kernels.size());
    for (const auto &[label, text] : resourcesOf(kernel).entries)
        insight.resources.rows.push_back({{label}, {text}});
    if (kernel.counters) {
        insight.figures = headlineOf(kernel, subject.leastBytes, kernels);
        insight.stalls = stallsOf(*kernel.counters);
        insight.advice = adviceOf(*kernel.counters);
        insight.origin = describeOrigin(*kernel.counters);
        addMetrics(insight, partner && partner->counters ? &*partner->counters : nullptr,
                   *kernel.counters, changes);
    }
    addCode(insight, subject, partner, &kernel);
    return insight;
}

} // namespace ks
