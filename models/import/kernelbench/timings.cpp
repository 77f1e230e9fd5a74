#include "models/import/readers.h"

#include "models/base/anonymous.h"
#include "models/base/text.h"
#include "models/import/kernelbench/checkout.h"
#include "models/import/kernelbench/hosts.h"
#include "models/import/kernelbench/problems.h"
#include "models/manifest/writing.h"

#include <QFileInfo>
#include <cmath>
#include <unordered_set>

namespace ks::kernelbench {
namespace {

using nlohmann::json;

// This text is part of the published protocol, and so of its digest.
constexpr const char *publishedNotes =
    "Mean of 100 timed forward passes (CUDA events, warm-up excluded) of the reference module on "
    "fixed inputs; the 95% interval is the mean's, from the reported standard deviation. The "
    "upstream JSON records no torch or CUDA version. Comparable only within one problem and one "
    "timing host.";

/// Calls `visit(path, entry)` for each problem, with paths such as `level1/19_ReLU.py`.
template <typename Visit> void forEachEntry(JsonValue document, Visit visit)
{
    document.forEachMember([&](std::string_view level, JsonValue diagnostics) {
        if (level == "meta")
            return;
        diagnostics.forEachMember([&](std::string_view name, JsonValue entry) {
            visit((withoutFolders(toQString(level)) + '/' + withoutFolders(toQString(name)))
                      .toStdString(),
                  entry);
        });
    });
}

class TimingReader {
public:
    TimingReader(Collector &collector, JsonValue document)
        : m_collector(collector), m_checkout(collector),
          m_content(Digest::of({canonicalJson(document)}).toString()),
          m_mode(Mode::fromFileName(QFileInfo(collector.context().path).fileName()))
    {
        for (const Host &host : hosts) {
            if (m_content == host.eagerFile || m_content == host.compiledFile) {
                m_host = &host;
                m_mode = m_content == host.eagerFile ? Mode::eager() : Mode::compiled();
            }
        }
        const QString &given = collector.context().kernelBenchPrecision;
        if (m_host)
            m_precision = "fp32";
        else
            m_precision = given.isEmpty() ? m_checkout.baselinePrecisions().join(" or ") : given;
    }

    void read(const std::string &path, JsonValue entry)
    {
        if (m_collector.hasTooManyFaults())
            return;
        if (!m_seen.insert(path).second) {
            m_collector.report(Severity::Warning, toQString(path),
                               Text::tr("the problem appears twice; both timings are loaded"));
        }
        if (!entry.isNull() && !isValid(path, entry))
            return;
        const Problem *known = m_host ? problemSet().problemAt(path) : m_checkout.confirm(path);
        if (known && !precisions().contains(m_precision)) {
            known = nullptr;
            ++m_ofUnknownPrecision;
        }
        const Digest operation = add(operationManifest(path, known, m_precision));
        const Digest workload = add(workloadManifest(path, known, operation, m_precision));
        const Digest implementation = add(implementationManifest(path, known, operation, m_mode));
        json spec = entry.isNull() ? json{{"status", "runtime_error"}} : timedSpec(entry);
        spec["workloadDigest"] = workload.toString();
        spec["implementationDigest"] = implementation.toString();
        spec["protocolDigest"] =
            add(protocol(known && entry["num_trials"].integer() == 100)).toString();
        spec["environmentDigest"] =
            add(environment(toQString(entry["hardware"].text()))).toString();
        addRun(path, std::move(spec), known != nullptr);
    }

    void finish()
    {
        reportUnconfirmed(m_collector, m_unconfirmed - m_ofUnknownPrecision);
        if (m_ofUnknownPrecision > 0)
            m_collector.reportOnFile(
                Severity::Note, Text::tr("the precision is unknown, as KernelBench's scripts time "
                                         "in bf16 or in fp32, so the timings are in groups of "
                                         "their own (%1 of them); name it with --precision")
                                    .arg(m_ofUnknownPrecision));
    }

private:
    bool isValid(const std::string &path, JsonValue entry)
    {
        // Times are limited to a day, so that each fits a manifest as whole nanoseconds.
        constexpr double mostMs = 8.64e7;
        for (const std::string_view key : {"mean", "std", "min", "max", "num_trials"}) {
            const JsonValue value = entry[key];
            const bool absent = !value.exists() || value.isNull();
            if ((absent && key != "mean") || (value.number() >= 0 && value.number() <= mostMs))
                continue;
            m_collector.report(Severity::Error, toQString(path + '.' + std::string(key)),
                               Text::tr("expected a number from 0 up, found %1")
                                   .arg(toQString(canonicalJson(value)).left(80)));
            return false;
        }
        const auto unless = [&](bool right, Severity severity, const char *key,
                                const QString &cause) {
            if (!right)
                m_collector.report(severity, toQString(path + key), cause);
            return right;
        };
        const double mean = entry["mean"].number().value_or(0);
        unless(entry["min"].number().value_or(mean) <= mean &&
                   entry["max"].number().value_or(mean) >= mean,
               Severity::Warning, "", Text::tr("the mean does not lie between min and max"));
        const JsonValue gpu = entry["hardware"];
        return m_collector.hasDistinctKeys(entry, toQString(path)) &&
               unless(entry["num_trials"].integer() || !entry["num_trials"].number(),
                      Severity::Error, ".num_trials", Text::tr("expected a whole number")) &&
               unless(gpu.isText() || gpu.isNull() || !gpu.exists(), Severity::Error, ".hardware",
                      Text::tr("expected the name of a GPU"));
    }

    static json timedSpec(JsonValue entry)
    {
        const auto ns = [&](const char *key) {
            return std::llround(entry[key].number().value_or(0) * 1e6);
        };
        json spec = {{"status", "passed"}, {"timing", {{"primaryStatistic", "mean"}}}};
        json &latency = spec["timing"]["latencyNs"];
        for (const auto &[key, name] : {std::pair("mean", "mean"),
                                        {"min", "minimum"},
                                        {"max", "maximum"},
                                        {"std", nullptr}}) {
            if (const std::optional<double> ms = entry[key].number()) {
                spec["sourceNative"]["metrics"][std::string(key) + "_ms"] = *ms;
                if (name)
                    latency[name] = ns(key);
            }
        }
        const std::int64_t trials = entry["num_trials"].integer().value_or(0);
        if (trials > 0)
            spec["timing"]["samples"] = trials;
        if (!entry["std"].number())
            return spec;
        spec["measurements"] = json::array(
            {{{"metric", "latency"}, {"statistic", "std"}, {"unit", "ns"}, {"value", ns("std")}}});
        if (trials > 1) {
            const long long half = std::llround(1.96 * static_cast<double>(ns("std")) /
                                                std::sqrt(static_cast<double>(trials)));
            latency["confidence95"] = {std::max(ns("mean") - half, ns("min")), ns("mean") + half};
        }
        return spec;
    }

    /// An unpublished protocol names the file's digest, which gives its runs groups of their own.
    json protocol(bool published) const
    {
        const std::string notes = published
                                      ? publishedNotes
                                      : "Comparable only within the timing file " + m_content + '.';
        return makeManifest(
            Kind::Protocol, published ? "kernelbench-timing-v1" : "kernelbench-timing-unconfirmed",
            "KernelBench baseline timing",
            {{"harness", {{"name", "KernelBench timing scripts"}, {"repository", repository}}},
             {"measurement", {{"timer", "cuda_events"}, {"primaryStatistic", "mean"}}},
             {"comparability", {{"family", "kernelbench_baseline_timing"}, {"notes", notes}}}});
    }

    json environment(const QString &gpu) const
    {
        json spec = {{"hardware", hardwareOf(gpu)}, {"software", json::object()}};
        if (gpu.isEmpty())
            spec["software"]["libraries"] = {{"timing_file", m_content}};
        const QString title = m_host ? QString("%1 (%2)").arg(m_host->gpu, m_host->provider) : gpu;
        return makeManifest(Kind::Environment,
                            "kernelbench-" + (m_host ? toQString(m_host->folder) : gpu),
                            "KernelBench host · " + (title.isEmpty() ? "unknown" : title), spec);
    }

    void addRun(const std::string &path, json spec, bool confirmed)
    {
        // An unpublished file is identified by its content, so that a copy gives the same digests.
        const std::string origin =
            m_host ? std::string(m_host->folder) : m_content.substr(digestPrefix.size(), 8);
        spec["observedAt"] = m_host ? publishedObservedAt : unknownTime;
        json &native = spec["sourceNative"];
        native["source"] = sourceSlug;
        native["externalId"] = origin + '/' + m_mode.id + '/' + path;
        QString title = titleOf(path) + " · " + m_mode.title;
        if (m_host) {
            native["benchmark"] =
                origin + (m_content == m_host->eagerFile
                              ? "/baseline_time_torch.json"
                              : "/baseline_time_torch_compile_inductor_default.json");
            title += QString(" · ") + m_host->provider;
        }
        const QString name = "kernelbench-" + toQString(origin + '-' + m_mode.id + '-') +
                             toQString(path).replace("level", "l").remove(".py");
        const bool failed = spec["status"] != "passed";
        json manifest = makeManifest(Kind::Run, name, title, std::move(spec));
        if (!m_host && !m_precision.isEmpty())
            manifest["metadata"]["labels"][precisionLabel] = m_precision.toStdString();
        if (!m_collector.addMade(manifest, toQString(path)))
            return;
        RunRecord &run = m_collector.batch().runs.back();
        run.flags.setFlag(Flag::SizeUnconfirmed, !confirmed);
        m_unconfirmed += confirmed ? 0 : 1;
        if (failed) {
            run.remarks.push_back(
                {Remark::Topic::Notice,
                 Text::tr("The file has no timing for this problem, and does not say why.")
                     .toStdString()});
        }
    }

    Digest add(const json &manifest) { return m_collector.addShared(manifest); }

    Collector &m_collector;
    Checkout m_checkout;
    std::string m_content; ///< The digest of the file.
    Mode m_mode;
    const Host *m_host = nullptr;
    std::unordered_set<std::string> m_seen;
    QString m_precision; ///< Such as `bf16`, or `fp32 or bf16`, or empty.
    int m_unconfirmed = 0;
    int m_ofUnknownPrecision = 0; ///< These also count in m_unconfirmed.
};

} // namespace

bool isTimingFile(JsonValue document)
{
    bool found = false;
    forEachEntry(document, [&](const std::string &path, JsonValue entry) {
        found |=
            (path.ends_with(".py") && (entry["mean"].exists() || entry.isNull())) ||
            (path.starts_with("level") && entry["mean"].exists() && entry["num_trials"].exists());
    });
    return found;
}

void readTimingFile(Collector &collector, JsonValue document)
{
    TimingReader reader(collector, document);
    document.forEachMember([&](std::string_view level, JsonValue diagnostics) {
        if (level.starts_with("level") && !diagnostics.isObject())
            collector.report(Severity::Error, toQString(level),
                             Text::tr("expected problems by name"));
    });
    forEachEntry(document,
                 [&](const std::string &path, JsonValue entry) { reader.read(path, entry); });
    reader.finish();
}

} // namespace ks::kernelbench
