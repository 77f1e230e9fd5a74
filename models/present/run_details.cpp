#include "models/present/run_details.h"

#include "models/analysis/verdicts/verdict_text.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/import/problem_set.h"
#include "models/manifest/manifest.h"

#include <QRegularExpression>

namespace ks {
namespace {

QString textOf(const Digest &digest)
{
    return toQString(digest.toString());
}

/// Spells a key as words, such as "maximum relative error", so that a narrow column can wrap it.
QString keyInWords(std::string_view key)
{
    static const QRegularExpression boundary("(?<=[a-z])(?=[A-Z])|_");
    return toQString(key).replace(boundary, " ").toLower();
}

/// One entry for each value of a tree, labelled with its key.
void addLeaves(Section &section, const QString &label, JsonValue value)
{
    if (value.isObject()) {
        // Keys such as `name` mean little without the one above them.
        static const QStringList vague = {"name",       "version", "family",
                                          "repository", "commit",  "count"};
        value.forEachMember([&](std::string_view key, JsonValue member) {
            const QString own = keyInWords(key);
            addLeaves(section, vague.contains(own) && !label.isEmpty() ? label + ' ' + own : own,
                      member);
        });
    } else if (const std::optional<double> real = value.number(); real && !value.integer()) {
        // Further digits are the noise of binary fractions. The manifest has them all.
        section.add(label, QString::number(*real, 'g', 8));
    } else if (value.exists()) {
        section.add(label, toQString(value.isText() ? value.string() : canonicalJson(value)));
    }
}

/// A manifest of the catalog, parsed. Its values are missing where it is not loaded.
class Parsed {
public:
    Parsed(const Catalog &catalog, TextRef text)
        : m_root(m_parser.parse(catalog.manifests.read(text)))
    {
    }
    explicit Parsed(const std::string &text) : m_root(m_parser.parse(text)) {}

    JsonValue spec() const { return m_root["spec"]; }
    JsonValue metadata() const { return m_root["metadata"]; }

private:
    JsonParser m_parser;
    JsonValue m_root;
};

class DetailsWriter {
public:
    explicit DetailsWriter(const Run &run)
        : m_run(run), m_catalog(run.catalog()), m_manifest(run.manifestText()),
          m_workload(m_catalog, run.workload().manifest),
          m_implementation(m_catalog, run.implementation().manifest),
          m_measurement(run.measurement())
    {
    }

    RunDetails write() const
    {
        RunDetails details;
        details.title = m_run.operationName();
        if (details.title.isEmpty())
            details.title = toQString(
                m_manifest.metadata()["title"].text(m_manifest.metadata()["name"].text()));
        details.subtitle =
            orUnknown(m_run.briefImplementationName()) + " · " + orUnknown(m_run.machine());
        details.measurement = measurement();
        if (const std::optional<double> rate = m_run.rateOf(&Work::flops))
            details.rates.push_back({Text::tr("Compute"), formatWithPrefix(*rate, "FLOP/s")});
        if (const std::optional<double> rate = m_run.rateOf(&Work::bytes))
            details.rates.push_back({Text::tr("Bandwidth"), formatWithPrefix(*rate, "B/s")});
        details.maker = maker();
        details.licence = licence();
        details.standing = standing();
        if (m_run.floor())
            details.limit = describeFloor(m_run);
        if (m_run.isLocal())
            details.warnings << QString(codeOf(m_run.evidence())) + ": " +
                                    explain(m_run.evidence());
        for (const Flag flag : allFlags) {
            if (m_run.flags().testFlag(flag) && flag != hiddenFlag)
                details.warnings << QString(codeOf(flag)) + ": " + explain(flag);
        }
        for (const std::string &notice : m_run.remarks(Remark::Topic::Notice))
            details.warnings << toQString(notice);
        // A rerun's failure is shown with its verdict instead.
        if (!m_run.isLocal()) {
            for (const std::string &failure : m_run.remarks(Remark::Topic::Failure))
                details.warnings << toQString(failure);
        }
        details.sections = {evidence(),
                            workload(),
                            measurements(),
                            floorSection(m_run),
                            correctness(),
                            identity(),
                            described(Text::tr("Protocol"), m_run.protocol()),
                            environment(),
                            artifacts()};
        // A local run has no page and no publisher.
        if (!m_run.isLocal())
            details.sections.push_back(attestations());
        details.sections.push_back(provenance());
        if (Section code = reference(); !code.entries.empty())
            details.sections.push_back(std::move(code));
        return details;
    }

private:
    QString measurement() const
    {
        const std::uint32_t cases = m_run.workload().suiteCases;
        const std::optional<ScoreRule> rule = statedRuleOf(m_run);
        if (!rule)
            return formatMeasurement(m_measurement);
        return formatValue(m_measurement.value.value_or(0), m_measurement.metric) + " · " +
               (rule == ScoreRule::Last
                    ? Text::tr("the last of %1 cases").arg(cases)
                    : Text::tr("%1 of %2 cases, as reported").arg(codeOf(*rule)).arg(cases));
    }

    QString maker() const
    {
        return joinPresent(
            {m_run.maker().isEmpty() ? QString() : Text::tr("By %1").arg(m_run.maker()),
             m_run.text(m_run.implementation().language),
             m_run.observedMs() == 0 ? QString()
                                     : Text::tr("timed %1").arg(formatDate(m_run.observedMs()))});
    }

    QString licence() const
    {
        if (const StringId own = m_run.implementation().licence; own != 0)
            return Text::tr("Licence: %1").arg(m_run.text(own));
        if (const ArtifactEntry *file = licensedSourceOf(m_run))
            return Text::tr("It states no licence. Its source is published under %1: read that "
                            "before you use it.")
                .arg(m_run.text(file->licence));
        return m_run.isLocal() || m_run.source().licence == 0
                   ? QString()
                   : Text::tr("It states no licence, so ask its author before you use it.");
    }

    QString standing() const
    {
        const std::uint32_t rank = m_run.rank();
        const std::uint32_t stated = m_run.reportedRank();
        const bool pageKnowsMore = rank > 0 && stated > rank;
        QStringList sentences;
        if (pageKnowsMore)
            sentences << Text::tr("Rank %1 in its group, as its page states.").arg(stated);
        if (rank == 0)
            sentences << Text::tr("Not ranked: %1.").arg(m_run.exclusions().join(", "));
        else if (m_run.group().ranked == 1)
            sentences << Text::tr("No other ranked run of its group is loaded.");
        else
            sentences << Text::tr("Rank %1 of the %2 loaded runs of its group.")
                             .arg(rank)
                             .arg(m_run.group().ranked);
        if (const std::optional<double> margin = marginOf(m_run.group()); margin && rank == 1)
            sentences << Text::tr("It is %1.")
                             .arg(
                                 describeRatio({1 / *margin}, Text::tr("the next implementation")));
        else if (const std::optional<double> behind = m_run.timesBest(); behind && rank > 1)
            sentences << Text::tr("It is %1.")
                             .arg(describeRatio({*behind}, Text::tr("the fastest of them")));
        if (stated != 0 && !pageKnowsMore)
            sentences << Text::tr("Its page reported rank %1.").arg(stated);
        return (sentences << m_run.describeVariant()).join(' ').trimmed();
    }

    Section evidence() const
    {
        Section section{Text::tr("Evidence")};
        section.add(Text::tr("status"), m_run.status());
        section.add(Text::tr("level"),
                    QString(codeOf(m_run.evidence())) + ": " + explain(m_run.evidence()));
        section.add(Text::tr("observed"), formatDate(m_run.observedMs()));
        if (m_run.flags().testFlag(hiddenFlag))
            section.add(codeOf(hiddenFlag), explain(hiddenFlag));
        section.add(Text::tr("digests"), m_run.flags().testFlag(Flag::DigestMismatch)
                                             ? Text::tr("recomputed; they do not match")
                                             : Text::tr("recomputed; no mismatch"));
        return section;
    }

    Section workload() const
    {
        const WorkloadEntry &workload = m_run.workload();
        Section section{.title = Text::tr("Workload"), .decidesGroup = true};
        section.add(Text::tr("family"), m_run.text(workload.family));
        for (const Axis &axis : m_run.axes())
            section.add(m_run.text(axis.name), QString::number(axis.value));
        for (const TensorEntry &tensor : workload.tensors.of(m_catalog.tensors))
            section.add(m_run.text(tensor.name),
                        m_run.text(tensor.dtype) + ' ' + m_run.text(tensor.shape));
        m_workload.spec()["scalars"].forEachMember([&](std::string_view name, JsonValue scalar) {
            addLeaves(section, toQString(name), scalar["value"]);
        });
        if (workload.suiteCases > 0) {
            const JsonValue aggregation = m_workload.spec()["aggregation"];
            section.add(Text::tr("suite"), Text::tr("%1 over the cases that the manifest lists: %2")
                                               .arg(toQString(aggregation["statistic"].text()),
                                                    formatCount(workload.suiteCases)));
        }
        if (m_run.flags().testFlag(Flag::SizeUnconfirmed))
            section.add({}, Text::tr("The sizes are unknown."));
        if (!workload.manifest)
            section.add({}, Text::tr("The workload's manifest is not loaded."));
        return section;
    }

    Section measurements() const
    {
        Section section{Text::tr("Measurements")};
        const JsonValue spec = m_manifest.spec();
        const Metric &metric = m_measurement.metric;
        const auto add = [&](const char *statistic, std::optional<double> value) {
            if (value && spec["timing"].exists())
                section.add(QString("latency ") + statistic, formatExactly(*value, metric));
        };
        add("mean", m_measurement.mean);
        add("median", m_measurement.median);
        add("min", m_measurement.minimum);
        add("max", m_measurement.maximum);
        add("p05", m_measurement.p05);
        add("p95", m_measurement.p95);
        add("mad", spec["timing"]["latencyNs"]["mad"].number());
        if (const std::optional<double> half = m_measurement.derivedHalfInterval()) {
            section.add(Text::tr("95% interval"),
                        Text::tr("± %1, computed from the std; the mean's rounding is not in it")
                            .arg(formatValue(*half, metric)));
        } else if (const std::optional<Interval> &interval = m_measurement.confidence95) {
            section.add(Text::tr("95% interval"), Text::tr("%1 to %2")
                                                      .arg(formatExactly(interval->low, metric),
                                                           formatExactly(interval->high, metric)));
        }
        spec["measurements"].forEachItem([&](JsonValue entry) {
            section.add(toQString(entry["metric"].string() + ' ' + entry["statistic"].string()),
                        formatExactly(entry["value"].number().value_or(0),
                                      {.unit = entry["unit"].string()}));
        });
        if (m_measurement.samples)
            section.add(Text::tr("samples"), formatCount(*m_measurement.samples));
        addLeaves(section, {}, spec["sourceNative"]["metrics"]);
        return orElse(section, Text::tr("None were published."));
    }

    Section correctness() const
    {
        Section section{Text::tr("Correctness")};
        addLeaves(section, {}, m_manifest.spec()["correctness"]);
        const std::string_view required = m_workload.spec()["correctness"]["comparator"].text();
        const bool wasChecked =
            m_run.passed() && !m_run.isLocal() && !required.empty() && required != "not_asserted";
        section = orElse(
            section, wasChecked ? Text::tr("The source says that it passed, and gives no figures.")
                                : Text::tr("No check is recorded."));
        m_workload.spec()["correctness"].forEachMember([&](std::string_view key, JsonValue value) {
            addLeaves(section, Text::tr("required %1").arg(keyInWords(key)), value);
        });
        return section;
    }

    Section reference() const
    {
        Section section{.title = Text::tr("Reference"), .isCode = true};
        constexpr qsizetype mostLines = 400;
        const QString code = toQString(m_run.referenceCode()).trimmed().replace('\t', "    ");
        const QStringList lines = code.isEmpty() ? QStringList() : code.split('\n');
        for (const QString &line : lines.mid(0, mostLines))
            section.entries.push_back({{}, line});
        if (lines.size() > mostLines)
            section.add({}, QChar(u'…'));
        return section;
    }

    Section identity() const
    {
        const ImplementationEntry &implementation = m_run.implementation();
        QString key = Text::tr("unknown without the workload's manifest");
        if (const std::optional<Digest> &computed = m_run.group().key)
            key = textOf(*computed);
        else if (const auto stated = m_run.remarks(Remark::Topic::ComparisonKey); !stated.empty())
            key =
                Text::tr("sha256:%1… (as its page states)").arg(toQString(stated.front()).left(16));

        Section section{Text::tr("Identity")};
        section.add(Text::tr("implementation"), orUnknown(m_run.implementationName()));
        section.add(Text::tr("project"), orUnknown(m_run.text(implementation.project)));
        section.add(Text::tr("revision"), orUnknown(m_run.text(implementation.revision)));
        section.add(Text::tr("external id"), m_run.externalId());
        section.add(Text::tr("KernelIndex id"), toQString(m_run.siteId()));
        for (const std::string &start : m_run.remarks(Remark::Topic::SiteId)) {
            if (m_run.siteId().empty())
                section.add(Text::tr("KernelIndex id"), toQString(start) + QChar(u'…'));
        }
        section.add(Text::tr("digest"), textOf(m_run.digest()));
        section.add(Text::tr("comparison key"), key);
        m_manifest.metadata()["labels"].forEachMember([&](std::string_view key, JsonValue value) {
            if (key == checkedRunLabel)
                section.add(Text::tr("checked run"), toQString(value.text()));
            else if (!m_run.isLocal())
                addLeaves(section, keyInWords(key), value);
        });
        for (const std::string &other : m_run.remarks(Remark::Topic::OtherManifest)) {
            const Parsed copy(other);
            if (copy.metadata()["title"].text() != m_manifest.metadata()["title"].text())
                section.add(Text::tr("also titled"), toQString(copy.metadata()["title"].text()));
            addLeaves(section, {}, copy.metadata()["labels"]);
        }
        return section;
    }

    Section described(const QString &title, const Entity &entity) const
    {
        Section section{.title = title, .decidesGroup = true};
        addLeaves(section, {}, Parsed(m_catalog, entity.manifest).spec());
        return orElse(section,
                      Text::tr("Its manifest, %1, is not loaded.").arg(textOf(entity.digest)));
    }

    Section environment() const
    {
        Section section = described(Text::tr("Environment"), m_run.environment());
        const std::optional<QueueCard> card = cardBehindQueue(m_run.catalog(), m_run.environment());
        if (card && card->isCertain)
            section.add({}, Text::tr("That form factor names a job queue. By the source's own "
                                     "configuration, its card is %1.")
                                .arg(card->name));
        else if (m_run.environment().namesQueue)
            section.add({}, Text::tr("That form factor names a job queue. The card's is unknown."));
        return section;
    }

    Section artifacts() const
    {
        Section section{Text::tr("Artifacts")};
        const auto add = [&](const QString &label, JsonValue name, JsonValue digestText) {
            const std::optional<Digest> digest = Digest::parse(digestText.text());
            if (!digest)
                return;
            QStringList parts = {toQString(name.text())};
            if (const auto found = m_catalog.artifacts.find(*digest);
                found != m_catalog.artifacts.end())
                parts << m_run.text(found->second.mediaType) << m_run.text(found->second.licence)
                      << m_run.text(found->second.uri);
            if (!parts.front().contains(textOf(*digest)))
                parts << textOf(*digest);
            parts.removeAll(QString());
            parts.removeDuplicates();
            section.add(label, parts.join(" · "));
        };
        const JsonValue spec = m_manifest.spec();
        for (const JsonValue samples :
             {spec["timing"]["rawSamples"], spec["evidence"]["rawSamples"]})
            add(Text::tr("raw samples"), samples["uri"], samples["digest"]);
        add(Text::tr("logs"), spec["evidence"]["logs"]["uri"], spec["evidence"]["logs"]["digest"]);
        for (const std::string &line : m_run.remarks(Remark::Topic::Artifact))
            section.add({}, toQString(line));
        section = orElse(section, Text::tr("The run names no samples or logs."));
        const JsonValue source = m_implementation.spec()["source"];
        add(Text::tr("source code"), source["fileName"], source["contentDigest"]);
        return section;
    }

    Section attestations() const
    {
        Section section{Text::tr("Attestations")};
        for (const std::string &text : m_run.remarks(Remark::Topic::Attestation))
            section.add(Text::tr("on its page"), toQString(text));
        return orElse(section, Text::tr("Unknown: only a run's page lists them."));
    }

    Section provenance() const
    {
        const SourceEntry &source = m_run.source();
        Section section{Text::tr("Source")};
        if (!m_run.isLocal()) {
            section.add(Text::tr("name"),
                        orUnknown(m_run.text(source.name != 0 ? source.name : source.slug)));
            section.add(Text::tr("licence"), orUnknown(m_run.text(source.licence)));
            section.add(Text::tr("credit"), m_run.text(source.attribution));
            section.add(Text::tr("terms"), m_run.text(source.terms));
            section.add(Text::tr("address"), m_run.text(source.url));
            section.add(Text::tr("published"), formatDate(m_catalog.runs.publishedMs[m_run.row()]));
        }
        for (const QString &file : m_run.files())
            section.add(Text::tr("read from"),
                        file.startsWith(":/") ? Text::tr("the bundled sample") : file);
        return section;
    }

    static Section orElse(Section section, const QString &sentence)
    {
        if (section.entries.empty())
            section.add({}, sentence);
        return section;
    }

    Run m_run;
    const Catalog &m_catalog;
    Parsed m_manifest, m_workload, m_implementation;
    Measurement m_measurement;
};

} // namespace

std::optional<ScoreRule> statedRuleOf(const Run &run)
{
    return run.workload().suiteCases > 0 && run.value() && !run.isLocal()
               ? scoreRuleNamed(completedWorkloadOf(run.catalog(), run.workload()).aggregation)
               : std::nullopt;
}

const ArtifactEntry *licensedSourceOf(const Run &run)
{
    const auto &artifacts = run.catalog().artifacts;
    const auto file = artifacts.find(
        Digest::parse(run.manifestOf(run.implementation()).sourceDigest).value_or(Digest()));
    return file != artifacts.end() && file->second.licence != 0 ? &file->second : nullptr;
}

CaseTable caseTableOf(const Run &run)
{
    const std::vector<Case> cases = run.workload().suiteCases > 0
                                        ? completedWorkloadOf(run.catalog(), run.workload()).cases
                                        : std::vector<Case>();
    std::map<std::string, std::vector<FieldValue>> sizes;
    for (std::size_t number = 0; number < cases.size(); ++number) {
        for (const auto &[name, size] : cases[number].axes)
            sizes.try_emplace(name, cases.size()).first->second[number] = size;
    }
    sizes.erase("seed");
    std::vector<Table::Column> columns = {{Text::tr("case"), true}};
    std::vector<std::vector<FieldValue>> rows(cases.size());
    for (std::size_t number = 0; number < cases.size(); ++number)
        rows[number].emplace_back(static_cast<std::int64_t>(number));
    QStringList shared;
    for (const auto &[name, values] : sizes) {
        if (cases.size() > 1 && std::ranges::count(values, values.front()) == std::ssize(values)) {
            shared << toQString(name) + '=' + toText(values.front());
            continue;
        }
        columns.push_back({toQString(name), true});
        for (std::size_t number = 0; number < cases.size(); ++number)
            rows[number].push_back(values[number]);
    }
    return {Table::of(columns, rows), shared.join(' ')};
}

Section casesSectionOf(const Run &run)
{
    const auto [table, shared] = caseTableOf(run);
    Section section{Text::tr("Cases")};
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        const std::vector<FieldValue> cells = table.row(row);
        QStringList sizes;
        for (std::size_t column = 1; column < cells.size(); ++column)
            sizes << table.columns[column].name + '=' + toText(cells[column]);
        section.add(Text::tr("case %1").arg(row), (sizes << shared).join(' ').trimmed());
    }
    return section;
}

RunDetails detailsOf(const Run &run)
{
    return DetailsWriter(run).write();
}

} // namespace ks
