#include "models/import/collect/result_writer.h"

#include "models/base/anonymous.h"
#include "models/base/text.h"
#include "models/manifest/writing.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace ks {
namespace {

/// Hides the folders in a text and cuts it to `most` characters. A text that is cut ends in a hash,
/// so that different texts stay different.
std::string fitted(const QString &given, qsizetype most)
{
    const QString text = withoutFolders(given);
    return (text.size() <= most ? text : text.left(most - 9) + '~' + shortHash(text.toStdString()))
        .toStdString();
}

std::string unusedToken(const nlohmann::json &object, const QString &name)
{
    const std::string token = tokenFor(name);
    return object.contains(token) ? token + '_' + std::to_string(object.size()) : token;
}

nlohmann::json timeEntry(const char *metric, const char *statistic, double ns)
{
    return {{"metric", metric}, {"statistic", statistic}, {"unit", "ns"}, {"value", ns}};
}

/// The key includes each part's length, so that different parts never give the same key.
QString keyOf(const Tool &tool, const QStringList &parts)
{
    QString key = tool.slug;
    for (const QString &part : parts)
        key += ' ' + QString::number(part.size()) + ':' + part;
    return key;
}

/// Rounds to nine digits, which is all that a float32 holds.
double tidied(double ns)
{
    return QByteArray::number(ns, 'g', 9).toDouble();
}

} // namespace

std::string tokenFor(const QString &name)
{
    static const QRegularExpression annotation(R"(\{[a-z]*\}$)");
    static const QRegularExpression separators("[^a-z0-9]+");
    const QString token = withoutFolders(name)
                              .left(100)
                              .toLower()
                              .remove(annotation)
                              .split(separators, Qt::SkipEmptyParts)
                              .join('_');
    return (token.isEmpty() || token.front().isDigit() ? 'x' + token : token).toStdString();
}

QString shortHash(std::string_view text)
{
    return toQString(Digest::of({text}).toString().substr(digestPrefix.size(), 8));
}

ResultWriter::ResultWriter(Collector &collector, const Tool &tool)
    : m_collector(collector), m_tool(tool)
{
    std::vector<SourceRecord> &sources = collector.batch().sources;
    if (sources.empty() || sources.back().slug != tool.slug)
        sources.push_back({.slug = tool.slug, .name = tool.name, .url = tool.repository});
}

ResultWriter::Described ResultWriter::describe(const QString &name,
                                               const std::vector<Parameter> &parameters) const
{
    nlohmann::json sizes = nlohmann::json::object();
    nlohmann::json axes = nlohmann::json::object();
    QStringList title = {withoutFolders(name)};
    // The identity tells operations apart, so it has every name as the file spells it.
    nlohmann::json identity = nlohmann::json::array({title.first().toStdString()});
    for (const Parameter &given : parameters) {
        const Parameter parameter = {withoutFolders(given.name), withoutFolders(given.value),
                                     given.mayBeAxis};
        const qint64 size = parameter.value.toLongLong();
        if (parameter.mayBeAxis && QString::number(size) == parameter.value &&
            std::abs(static_cast<double>(size)) < 0x1p53) {
            const std::string axis = unusedToken(axes, parameter.name);
            if (!given.isDefault)
                sizes[axis] = size;
            axes[axis] = {{"role", "variable"}, {"type", "integer"}};
            identity.push_back(parameter.name.toStdString());
        } else {
            title << parameter.name.section('{', 0, 0) + '=' +
                         QString(parameter.value).remove("torch.");
            identity.push_back({parameter.name.toStdString(), parameter.value.toStdString()});
        }
    }
    // The schema asks for an input and an output, of which these files say nothing.
    const auto unknown =
        nlohmann::json::array({{{"name", "unknown"}, {"scalar", {{"dtype", "unknown"}}}}});
    const QString shown = title.join(' ');
    return {makeManifest(Kind::Operation, shown, shown,
                         {{"family", "unknown"},
                          {"axes", axes},
                          {"inputs", unknown},
                          {"outputs", unknown},
                          {"semantics",
                           {{"expression",
                             fitted(QString(m_tool.name) + ' ' + toQString(identity.dump()), 2000)},
                            {"mutation", "none"},
                            {"determinism", "unspecified"}}}}),
            {{"axes", sizes},
             {"tensors", nlohmann::json::object()},
             {"correctness", {{"comparator", "not_asserted"}}}}};
}

Subject ResultWriter::addSubject(QStringList key, const std::vector<Parameter> &parameters,
                                 const std::function<Described()> &make)
{
    for (const Parameter &parameter : parameters)
        key << parameter.name << parameter.value
            << QString::number(parameter.mayBeAxis + 2 * parameter.isDefault);
    const Collector::Added &added = m_collector.addOnce(keyOf(m_tool, key), [&] {
        Described made = make();
        made.workload["operationSpecDigest"] = digestOf(made.operation).toString();
        const QString title = toQString(made.operation["metadata"]["title"].get<std::string>());
        return std::vector<nlohmann::json>{
            made.operation, makeManifest(Kind::WorkloadCase, title, title, made.workload)};
    });
    return {added.digests[0], added.digests[1], added.title};
}

Digest ResultWriter::addOnce(const QStringList &key, const std::function<nlohmann::json()> &make)
{
    return m_collector.addOnce(keyOf(m_tool, key), [&] { return std::vector(1, make()); })
        .digests.front();
}

Subject ResultWriter::subject(const QString &name, const std::vector<Parameter> &parameters,
                              const nlohmann::json &inputs)
{
    return addSubject({"subject", name, toQString(inputs.dump())}, parameters, [&] {
        Described described = describe(name, parameters);
        described.workload.update(inputs);
        return described;
    });
}

Subject ResultWriter::kernel(const QString &name, const QString &title,
                             const std::vector<Parameter> &launch, const std::string &tensors)
{
    return addSubject({"kernel", name, title, toQString(tensors)}, launch, [&] {
        Described described = describe(name, launch);
        if (!tensors.empty())
            described.workload["tensors"] = nlohmann::json::parse(tensors);
        nlohmann::json &operation = described.operation;
        operation["spec"]["family"] = profiledKernelFamily;
        operation = makeManifest(Kind::Operation, withoutFolders(title), withoutFolders(title),
                                 operation["spec"]);
        operation["metadata"]["description"] = withoutFolders(name).toStdString();
        return described;
    });
}

Digest ResultWriter::implementation(const Subject &subject, const QString &identity,
                                    const QString &title, const QString &version)
{
    return addOnce(
        {"implementation", toQString(subject.operation.toString()), identity, title, version}, [&] {
            const nlohmann::json none = nlohmann::json::array();
            nlohmann::json spec = {
                {"projectRevision", nlohmann::json::object()},
                {"operation", {{"specDigest", subject.operation.toString()}}},
                {"callable", {{"language", "unknown"}, {"symbol", fitted(identity, 200)}}},
                {"support", {{"hardwareArchitectures", none}, {"dtypes", none}}},
                {"licensing", nlohmann::json::object()}};
            if (!version.isEmpty())
                spec["projectRevision"]["version"] = fitted(version, 100);
            const QString shown = withoutFolders(title);
            return makeManifest(Kind::Implementation, shown, shown, spec);
        });
}

void ResultWriter::nameProject(const Digest &implementation, const QString &project)
{
    std::vector<ImplementationRecord> &records = m_collector.batch().implementations;
    if (!records.empty() && records.back().digest == implementation)
        records.back().project = project.toStdString();
}

Digest ResultWriter::protocol(const char *timer, const char *statistic, const char *family,
                              const std::string &notes, const QString &settings)
{
    return addOnce({"protocol", timer, statistic, family, toQString(notes), settings}, [&] {
        QStringList title = {m_tool.name, QString(timer).replace('_', ' '), settings};
        title.removeAll(QString());
        const std::string all =
            settings.isEmpty() ? notes : notes + " Settings: " + fitted(settings, 200) + '.';
        return makeManifest(
            Kind::Protocol, family, title.join(" · "),
            {{"harness", {{"name", m_tool.name}, {"repository", m_tool.repository}}},
             {"measurement", {{"timer", timer}, {"primaryStatistic", statistic}}},
             {"comparability", {{"family", family}, {"notes", all}}}});
    });
}

Digest ResultWriter::environment(const Machine &machine)
{
    nlohmann::json spec = {{"hardware", hardwareOf(toQString(fitted(machine.gpu, 100)))},
                           {"software", nlohmann::json::object()}};
    if (machine.smVersion > 0) {
        spec["hardware"]["vendor"] = "nvidia";
        spec["hardware"]["architecture"] = "sm_" + std::to_string(machine.smVersion / 10);
    }
    static const QRegularExpression identifying("^(host|node|user)_?(name)?$");
    for (const auto &library : machine.libraries.items()) {
        const std::string key = tokenFor(toQString(library.key()));
        const std::string value = library.value();
        spec["software"]["libraries"][key] = toQString(key).contains(identifying)
                                                 ? pseudonymFor(value)
                                                 : fitted(toQString(value), 100);
    }
    QString title = withoutFolders(machine.gpu);
    if (machine.gpu.isEmpty()) {
        spec["software"]["libraries"]["machine"] = Digest::of({machine.origin}).toString();
        const QString processor =
            briefProcessor(toQString(machine.libraries.value(processorKey, "")));
        title =
            (processor.isEmpty() ? "machine " : processor + " · host ") + shortHash(machine.origin);
    }
    title.prepend(QString(m_tool.name) + " · ");
    return m_collector.addShared(makeManifest(Kind::Environment, title, title, spec));
}

nlohmann::json ResultWriter::timedSpec(const Result &result)
{
    const Measurement &timing = result.timing;
    const char *statistic = timing.mean ? "mean" : "median";
    const double primary = timing.mean.value_or(timing.median.value_or(0));
    // `timing` takes whole nanoseconds, which below a microsecond would change the figure.
    const bool whole = primary >= 1000 || tidied(primary) == std::round(primary);
    const auto stated = [&](double ns) { return whole ? std::round(ns) : tidied(ns); };

    nlohmann::json spec = {{"measurements", nlohmann::json::array()}};
    for (const auto &[key, name, ns] : {std::tuple("mean", "mean", timing.mean),
                                        {"median", "median", timing.median},
                                        {"minimum", "min", timing.minimum},
                                        {"maximum", "max", timing.maximum}}) {
        if (ns && whole)
            spec["timing"]["latencyNs"][key] = std::llround(*ns);
        else if (ns)
            spec["measurements"].push_back(timeEntry("latency", name, stated(*ns)));
    }
    if (whole)
        spec["timing"]["primaryStatistic"] = statistic;
    if (const std::int64_t count = timing.samples.value_or(0); count > 0)
        (whole ? spec["timing"]["samples"] : spec["measurements"][0]["sampleCount"]) = count;
    if (timing.deviation)
        spec["measurements"].push_back(timeEntry("latency", "std", tidied(*timing.deviation)));
    for (const auto &[metric, name, ns] : result.times) {
        if (ns)
            spec["measurements"].push_back(timeEntry(metric, name, stated(*ns)));
    }
    if (spec["measurements"].empty())
        spec.erase("measurements");
    if (!result.samples.empty()) {
        std::string list;
        for (const double ns : result.samples)
            list += (list.empty() ? '[' : ',') + QByteArray::number(ns, 'g', 9).toStdString();
        const std::string digest = m_collector.embed(list + "]\n").toString();
        spec[whole ? "timing" : "evidence"]["rawSamples"] = {
            {"uri", "samples/" + digest.substr(digestPrefix.size(), 16) + ".json"},
            {"digest", digest}};
    }
    return spec;
}

RunRecord *ResultWriter::add(const Result &result, const QString &field)
{
    const Measurement &timing = result.timing;
    const bool timed = result.status == "passed" && (timing.mean || timing.median);
    nlohmann::json spec = timed ? timedSpec(result) : nlohmann::json::object();
    spec["status"] = result.status;
    spec["workloadDigest"] = result.subject.workload.toString();
    spec["implementationDigest"] = result.implementation.toString();
    spec["protocolDigest"] = result.protocol.toString();
    spec["environmentDigest"] = result.environment.toString();
    const QString time = result.observedAt.toUTC().toString(Qt::ISODateWithMs);
    spec["observedAt"] = time.isEmpty() ? unknownTime : time.toStdString();
    if (!result.correctness.is_null())
        spec["correctness"] = result.correctness;
    nlohmann::json &native = spec["sourceNative"];
    native = {{"source", m_tool.slug}, {"externalId", fitted(result.externalId, 500)}};
    if (!result.variant.isEmpty())
        native["benchmark"] = fitted(result.variant, 200);
    for (const auto &[name, value] : result.metrics) {
        if (value && std::isfinite(*value)) {
            const std::string token = unusedToken(native["metrics"], name);
            native["metrics"][token] = *value;
        }
    }
    nlohmann::json manifest =
        makeManifest(Kind::Run, m_tool.slug + (' ' + withoutFolders(result.externalId)),
                     result.subject.title, spec);
    if (!result.labels.empty())
        manifest["metadata"]["labels"] = result.labels;
    if (!result.commit.isEmpty())
        manifest["metadata"]["labels"][commitLabel] = result.commit.toStdString();
    if (withoutPseudonyms(result.subject.title) != result.subject.title)
        manifest["metadata"]["labels"][placeLabel] =
            std::to_string(m_collector.batch().runs.size());
    if (!m_collector.addMade(manifest, field))
        return nullptr;
    RunRecord &run = m_collector.batch().runs.back();
    if (!result.failure.isEmpty())
        run.remarks.push_back(
            {Remark::Topic::Failure, result.failure.trimmed().left(2000).toStdString()});
    return &run;
}

} // namespace ks
