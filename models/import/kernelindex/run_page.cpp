#include "models/import/readers.h"

#include "models/base/text.h"
#include "models/manifest/scalars.h"

#include <QRegularExpression>
#include <algorithm>

namespace ks {
namespace {

constexpr std::string_view manifestHeading = "Canonical manifest";

/// A page's text before its manifest, in sections. Labels and values run together on a line, or
/// with some browsers take a line each, so each is found by a label that is known beforehand.
class PageText {
public:
    explicit PageText(std::string_view text)
    {
        static const QStringList headings = {
            "Primary measurement",   "Identity", "Correctness", "Workload",
            "Measurements",          "Protocol", "Environment", "Artifacts",
            "Replications and notes"};
        QString heading;
        for (const QString &raw : toQString(text).split('\n')) {
            const QString line = raw.simplified();
            if (headings.contains(line))
                heading = line;
            else if (!line.isEmpty())
                m_sections[heading] << line;
        }
    }

    /// The lines before the first heading are the section with the empty name.
    QStringList section(const QString &heading) const { return m_sections.value(heading); }

    QRegularExpressionMatch find(const QString &heading, const QString &pattern) const
    {
        return QRegularExpression(pattern, QRegularExpression::MultilineOption)
            .match(section(heading).join('\n'));
    }

    std::string identity(const QString &label) const
    {
        const QString value = find("Identity", '^' + label + R"(\s?(.*)$)").captured(1);
        return value == "unknown" ? std::string() : value.toStdString();
    }

private:
    QHash<QString, QStringList> m_sections;
};

/// "RMSNorm · dim1 = 512 · fp32 · run 01a03f0e-f832…" gives the operation, axes and types. The
/// Workload section alone would be ambiguous: "dim1512".
WorkloadRecord describeWorkload(const PageText &page)
{
    static const QRegularExpression axisPattern(R"(^(\w+) = (-?\d+)$)");
    QStringList parts = page.find({}, "^(.*) · run [0-9a-f-]+").captured(1).split(" · ");
    WorkloadRecord record;
    record.operationName = parts.takeFirst().toStdString();
    QStringList dtypes;
    for (const QString &part : parts) {
        if (const QRegularExpressionMatch axis = axisPattern.match(part); axis.hasMatch())
            record.described.axes.emplace_back(axis.captured(1).toStdString(),
                                               axis.captured(2).toLongLong());
        else
            dtypes << part.split(QRegularExpression("\\W+"), Qt::SkipEmptyParts);
    }
    std::ranges::sort(record.described.axes);
    const QRegularExpression tensorPattern(R"(^(\w{1,100}?)\s?()" + dtypes.mid(0, 50).join('|') +
                                               R"() (\[.*\]))",
                                           QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &tensor :
         tensorPattern.globalMatch(page.section("Workload").join('\n'))) {
        record.described.tensors.push_back({tensor.captured(1).toStdString(),
                                            tensor.captured(2).toStdString(),
                                            tensor.captured(3).toStdString()});
    }
    return record;
}

void readStanding(const PageText &page, RunRecord &run)
{
    run.evidence =
        evidenceNamed(
            page.find({}, "(Reported|Reproducible|Verified|Replicated) evidence").captured(1))
            .value_or(Evidence::Reported);
    run.reportedRank =
        page.find("Primary measurement", R"(^Rank (\d+) in its)").captured(1).toUInt();
    run.statedKey =
        page.find("Identity", R"(^comparison key\s?sha256:([0-9a-f]+))").captured(1).toStdString();

    const auto remark = [&run](Remark::Topic topic, const QString &text) {
        if (!text.isEmpty())
            run.remarks.push_back({topic, text.toStdString()});
    };
    remark(Remark::Topic::ComparisonKey, toQString(run.statedKey));
    remark(Remark::Topic::SiteId, page.find({}, " · run ([0-9a-f-]+)").captured(1));
    for (const QString &line : page.section({})) {
        if (line.startsWith("Retracted "))
            run.flags |= Flag::Retracted;
        if (line.startsWith("Superseded by"))
            run.flags |= Flag::Superseded;
        if (line.startsWith("Retracted ") || line.startsWith("Disputed:"))
            remark(Remark::Topic::Notice, line);
    }
    for (const QString &line : page.section("Artifacts"))
        remark(Remark::Topic::Artifact, line.startsWith("No artifacts") ? QString() : line);
    QStringList attestations;
    for (const QString &line : page.section("Replications and notes")) {
        if (line.startsWith("Community attestations."))
            break;
        attestations << line;
    }
    remark(Remark::Topic::Attestation, attestations.join('\n'));
}

/// A footer reads "Published 2026-08-26 · KernelBench baseline timings · MITAll results for…".
void readFooter(std::string_view text, RunRecord &run, SourceRecord &source)
{
    static const QRegularExpression pattern(
        R"(Published (\d{4}-\d\d-\d\d) · (.*?)(?: · (.*?))?\s*All results for)");
    const QRegularExpressionMatch footer = pattern.match(toQString(text.substr(0, 2048)));
    run.publishedMs = timestampMs(footer.captured(1).toStdString() + "T00:00:00Z").value_or(0);
    source.licence = footer.captured(3).toStdString();
}

void checkStatedDigest(Collector &collector, const PageText &page, RunRecord &run)
{
    const QString stated = page.find("Identity", R"((?<!key|key\s)sha256:([0-9a-f]+))").captured(1);
    if (stated.isEmpty()) {
        collector.report(Severity::Warning, {},
                         Text::tr("the page's text has no digest to check its manifest against"));
    }
    if (run.digest.startsWith(stated.toStdString()))
        return;
    run.flags |= Flag::DigestMismatch;
    // The rank was that of the run before it was changed.
    run.reportedRank = 0;
    collector.report(Severity::Error, "run",
                     Text::tr("the page states the digest sha256:%1…, but its manifest has %2")
                         .arg(stated, toQString(run.digest.toString())));
}

void readPage(Collector &collector, TextPiece piece)
{
    const std::size_t heading = piece.text.find(manifestHeading);
    const std::size_t start = piece.text.find('{', heading);
    if (start == std::string_view::npos) {
        collector.setLine(piece.from(heading).line);
        collector.report(Severity::Error, {},
                         Text::tr("this run page lacks its manifest; choose \"Show manifest\" "
                                  "on the page, then save all of it again"));
        return;
    }
    TextPiece json = piece.from(start);
    json.text = json.text.substr(0, lengthOfValue(json.text));
    const JsonValue bundle = collector.parse(json);
    RunRecord *run = bundle.exists() ? collector.addBundle(bundle, {}) : nullptr;
    if (!run)
        return;
    const PageText page(piece.text.substr(0, heading));
    readStanding(page, *run);
    checkStatedDigest(collector, page, *run);

    Batch &batch = collector.batch();
    SourceRecord source{.slug = run->source, .name = page.identity("source")};
    readFooter(piece.text.substr(start + json.text.size()), *run, source);
    if (!source.slug.empty())
        batch.sources.push_back(source);
    batch.workloads.emplace_back(describeWorkload(page)).digest = run->workload;
    ImplementationRecord &implementation = batch.implementations.emplace_back();
    implementation.digest = run->implementation;
    implementation.title = page.identity("implementation");
    implementation.project = page.identity("project");
    implementation.revision = page.identity("revision");
}

/// Returns the length of the first page, which ends at the next page's title line if there is one.
std::size_t lengthOfPage(std::string_view text)
{
    constexpr std::string_view heading = "\nPrimary measurement";
    const std::size_t first = text.find(heading);
    const std::size_t second =
        first == std::string_view::npos ? first : text.find(heading, first + 1);
    if (second == std::string_view::npos)
        return text.size();
    const std::string_view between = text.substr(first, second - first);
    const std::size_t id = between.rfind(" · run ");
    const std::size_t title = id == std::string_view::npos ? 0 : between.rfind('\n', id);
    return title > 0 ? first + title : second;
}

} // namespace

bool isRunPage(std::string_view text)
{
    const auto hasLine = [&](std::string_view heading) {
        for (TextPiece rest{text}; !rest.text.empty();) {
            if (toQString(rest.takeLine().text.substr(0, 100)).simplified() == toQString(heading))
                return true;
        }
        return false;
    };
    return hasLine(manifestHeading) || hasLine("Primary measurement");
}

void readRunPages(Collector &collector, TextPiece piece)
{
    ++collector.result().recognised;
    while (!piece.text.empty() && !collector.hasTooManyFaults()) {
        const std::size_t length = lengthOfPage(piece.text);
        readPage(collector, {piece.text.substr(0, length), piece.line});
        piece = piece.from(length);
    }
}

} // namespace ks
