#include "models/catalog/run.h"

#include "models/base/text.h"
#include "models/manifest/writing.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace ks {

QString Run::text(StringId id) const
{
    return id == 0 ? QString() : toQString(m_catalog->strings[id]);
}

QString Run::externalId() const
{
    const StringId id = runs().externalId[m_row];
    return id == 0 ? QString() : toQString(m_catalog->externalIds[id]);
}

QString Run::libraryFile() const
{
    // The library is read last.
    const auto more = m_catalog->furtherFiles.find(m_row);
    const InputFile &file =
        m_catalog->files[more == m_catalog->furtherFiles.end() ? runs().file[m_row]
                                                               : more->second.back()];
    return file.inLibrary ? file.path : QString();
}

QStringList Run::engines() const
{
    QStringList names;
    for (std::size_t bit = 0; bit < m_catalog->engineNames.size(); ++bit) {
        if ((engineBits() >> bit & 1U) != 0)
            names << m_catalog->engineNames[bit];
    }
    return names;
}

QStringList Run::badges() const
{
    QStringList words;
    if (isLocal())
        words << codeOf(evidence());
    if (!passed())
        words << status();
    return words + codesOf(flags());
}

QString Run::briefImplementationName() const
{
    const QString name = implementationName();
    const QString suffix = " · " + operationName();
    return name.endsWith(suffix) ? name.chopped(suffix.size()) : name;
}

QString briefGpuName(QString name)
{
    return name.startsWith("NVIDIA ") ? name.mid(7) : name.remove("AMD Instinct ");
}

bool Run::isProfiled() const
{
    return m_catalog->strings[workload().family] == profiledKernelFamily;
}

QString Run::machine() const
{
    return joinPresent(
        {environment().gpu != 0 ? gpu() : briefProcessor(text(environment().processor)),
         text(environment().device)},
        ", ");
}

QString Run::commit() const
{
    static const QRegularExpression hash(R"(\A[0-9a-f]{7,64}\z)");
    const QString stated = toQString(manifest().label(commitLabel));
    const QString revision = text(implementation().revision);
    return stated.isEmpty() && revision.contains(hash) ? revision : stated;
}

QString Run::workloadLabel() const
{
    return workload().suiteCases > 0 ? Text::tr("suite of %1").arg(workload().suiteCases)
                                     : text(workload().label);
}

std::vector<Axis> Run::axes() const
{
    const std::span<const Axis> own = workload().axes.of(m_catalog->axes);
    std::vector<Axis> all(own.begin(), own.end());
    if (const std::optional<Index> operation = workload().operation) {
        for (const Axis &fixed : m_catalog->operations[*operation].constants.of(m_catalog->axes)) {
            if (std::ranges::count(own, fixed.name, &Axis::name) == 0)
                all.push_back(fixed);
        }
    }
    return all;
}

QStringList Run::models() const
{
    const std::optional<Index> operation = workload().operation;
    return text(operation ? m_catalog->operations[*operation].models : 0)
        .split(' ', Qt::SkipEmptyParts);
}

QString Run::fileName() const
{
    return filePath().section('/', -1);
}

std::optional<double> Run::rateOf(double Work::*amount) const
{
    const std::optional<double> ns = nanoseconds();
    const std::span<const Work> cases = scoredWork();
    if (!ns || *ns <= 0 || flags().testFlag(Flag::SizeUnconfirmed) || !passed() ||
        !std::ranges::all_of(cases,
                             [&](const Work &work) { return work.isKnown() && work.*amount > 0; }))
        return std::nullopt;
    if (cases.size() == 1)
        return 1e9 * cases.front().*amount / *ns;
    std::vector<double> amounts(cases.size());
    std::ranges::transform(cases, amounts.begin(), amount);
    return 1e9 * scoreOf(workload().scoreRule, amounts) / *ns;
}

std::optional<double> Run::value() const
{
    const double value = runs().value[m_row];
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

std::optional<double> Run::nanoseconds() const
{
    const std::optional<double> amount = value();
    const std::optional<double> scale = metric().nanosecondsPerUnit();
    return amount && scale ? std::optional(*amount * *scale) : std::nullopt;
}

std::optional<double> Run::timesBest() const
{
    if (rank() == 0)
        return std::nullopt;
    return runs().value[m_row] / group().best[0];
}

std::optional<Floor> Run::floor() const
{
    if (!environment().datasheet || flags().testFlag(Flag::SizeUnconfirmed))
        return std::nullopt;
    return Floor::of(scoredWork(), workload().scoreRule, *environment().datasheet);
}

std::span<const Work> scoredWorkOf(const Catalog &catalog, const WorkloadEntry &workload)
{
    return workload.caseWork.count > 0 ? workload.caseWork.of(catalog.caseWork)
                                       : std::span(&workload.work, 1);
}

std::optional<double> Run::shareOfLimit() const
{
    const std::optional<Floor> least = floor();
    const std::optional<double> ns = least ? nanoseconds() : std::nullopt;
    return least && ns && *ns > 0 && passed() ? std::optional(least->ns() / *ns) : std::nullopt;
}

QString Run::describeVariant() const
{
    if (group().variant == 0)
        return {};
    QStringList titles = {text(environment().title), text(protocol().title)};
    titles.removeAll(QString());
    const QString setting = titles.isEmpty() ? Text::tr("unknown") : titles.join("; ");
    if (environment().gpu == 0)
        return Text::tr("Each host and protocol is ranked apart. This group is of: %1.")
            .arg(setting);
    return Text::tr("Several groups have this operation, size and GPU, and are ranked apart. This "
                    "is #%1: %2.")
        .arg(QString::number(group().variant), setting);
}

QStringList Run::exclusions() const
{
    QStringList reasons;
    if (!passed())
        reasons << Text::tr("its status is %1").arg(status());
    if (const std::optional<double> amount = value(); !amount)
        reasons << Text::tr("it has no measurement");
    else if (*amount <= 0)
        reasons << Text::tr("its value is not above zero");
    if (flags().testFlag(Flag::Retracted))
        reasons << Text::tr("it was retracted");
    if (flags().testFlag(Flag::Superseded))
        reasons << Text::tr("it was superseded");
    if (flags().testFlag(Flag::DigestMismatch))
        reasons << Text::tr("its digests do not match");
    return reasons;
}

std::vector<std::string> Run::remarks(Remark::Topic topic) const
{
    std::vector<std::string> texts;
    if (const auto found = m_catalog->remarks.find(m_row); found != m_catalog->remarks.end()) {
        for (const Remark &remark : found->second) {
            if (remark.topic == topic)
                texts.push_back(remark.text);
        }
    }
    return texts;
}

QStringList Run::files() const
{
    QStringList paths = {filePath()};
    if (const auto more = m_catalog->furtherFiles.find(m_row);
        more != m_catalog->furtherFiles.end()) {
        for (const Index file : more->second)
            paths << m_catalog->files[file].path;
    }
    return paths;
}

std::string Run::referenceCode() const
{
    return m_catalog->embedded.empty() ? std::string()
                                       : m_catalog->embeddedText(operation().reference.digest);
}

Operation operationOf(const Catalog &catalog, const WorkloadEntry &workload)
{
    const std::optional<Index> index = workload.operation;
    return index ? manifestOf(catalog, catalog.operations[*index]) : Operation();
}

std::span<const Group> groupsOfWorkload(const Run &run)
{
    const Catalog &catalog = run.catalog();
    const auto isSame = [&](const Group &group) {
        return &firstRunOf(catalog, group).workload() == &run.workload();
    };
    const auto own = catalog.groups.begin() + catalog.runs.group[run.row()];
    return {std::find_if_not(std::reverse_iterator(own), catalog.groups.rend(), isSame).base(),
            std::find_if_not(own, catalog.groups.end(), isSame)};
}

std::span<const Row> runsOfWorkload(const Run &run)
{
    const std::span<const Group> groups = groupsOfWorkload(run);
    const Rows &order = run.catalog().order;
    return {order.begin() + groups.front().members.first,
            order.begin() + groups.back().members.first + groups.back().members.count};
}

std::optional<double> marginOf(const Group &group)
{
    return group.best[1] == 0 ? std::nullopt : std::optional(group.best[1] / group.best[0]);
}

std::optional<Row> rowWithDigest(const Catalog &catalog, const Digest &digest)
{
    const auto row = static_cast<Row>(std::ranges::find(catalog.runs.digest, digest) -
                                      catalog.runs.digest.begin());
    return row < catalog.size() ? std::optional(row) : std::nullopt;
}

Rows findRuns(const Catalog &catalog, const QString &id)
{
    const std::string exact = id.trimmed().toStdString();
    // A page shows a digest cut short with an ellipsis, and people paste it so.
    const std::string lower = id.trimmed().toLower().remove(QChar(0x2026)).toStdString();
    const std::string_view hex =
        std::string_view(lower).substr(lower.starts_with(digestPrefix) ? digestPrefix.size() : 0);
    Rows byName;
    Rows byDigest;
    for (Row row = 0; row < catalog.size() && !exact.empty(); ++row) {
        if (catalog.externalIds[catalog.runs.externalId[row]] == exact ||
            Run(catalog, row).siteId() == exact) {
            byName.push_back(row);
        } else if (!hex.empty() && catalog.runs.digest[row].startsWith(hex)) {
            byDigest.push_back(row);
        }
    }
    return byName.empty() ? byDigest : byName;
}

} // namespace ks
