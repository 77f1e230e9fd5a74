#pragma once

#include "models/catalog/run.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace ks::test {

/// `{run, protocol, environment}` for a made-up run. `changes` is merged into the run's spec.
nlohmann::json bundle(const std::string &externalId, std::int64_t meanNs,
                      const nlohmann::json &changes = nlohmann::json::object());
/// Returns a made-up report on RMSNorm, with its workload, at a size that the emulator can run.
nlohmann::json smallRmsNormReport(const QString &gpu, std::int64_t meanNs, int trials);
/// Returns a made-up fp16 product of [m, 512] and [256, 512] with all its manifests, on an H100
/// PCIe. `changes` is merged into the operation's manifest.
nlohmann::json gemmReport(const std::string &implementation, std::int64_t m, std::int64_t meanNs,
                          const nlohmann::json &changes = nlohmann::json::object());
inline constexpr std::array suiteRows = {1, 3, 8};
/// Returns gemmReport()'s product as a suite with a case for each of suiteRows, reported at 1 µs.
nlohmann::json suiteReport(const std::string &rule, const char *gpu = nullptr,
                           const char *comparator = "not_asserted");
/// The name that the stand-ins give their device.
inline constexpr const char *emulatedGpu = "Emulated stand-in (no GPU)";

QByteArray jsonLines(const std::vector<nlohmann::json> &values);
/// A made-up file of Google Benchmark from that day of March 2026, with a time for each name.
QByteArray nightlyResult(int day, const std::map<std::string, double> &ns,
                         const char *host = "builder");
/// Returns the text of a saved page, as the site lays it out.
QByteArray pageOf(const nlohmann::json &bundle, int rank);

class Folder {
public:
    QString write(const QString &name, const QByteArray &content) const;
    QString path(const QString &name = {}) const { return m_folder.path() + '/' + name; }
    /// Writes a file and opens it alone.
    CatalogPtr open(const QByteArray &content, const QString &name = "input") const;

private:
    QTemporaryDir m_folder;
};

Run runNamed(const Catalog &catalog, const QString &id);
QString diagnosticsOf(const Catalog &catalog);

} // namespace ks::test
