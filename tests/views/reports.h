#pragma once

// Variations on the made-up reports of tests/support/runs.h.

#include "tests/support/runs.h"

namespace ks::test {

nlohmann::json onGpu(nlohmann::json report, const QString &gpu);

/// Returns the report with a status that excludes it from the ranking.
nlohmann::json failing(nlohmann::json report);

/// Returns a gemmReport() whose operation has another title, and so is another operation.
nlohmann::json reportOn(const std::string &operation, std::int64_t m, std::int64_t meanNs);

/// Returns the reports in the form of KernelIndex's export, with their operations tagged as the
/// model's.
QByteArray exportOfModel(const std::string &model, const std::vector<nlohmann::json> &reports);

/// Stores a made-up rerun of the sample's eager RMSNorm, which is reported at 21.7 ms on an H100
/// PCIe.
void keepRmsNormRerun(const char *gpu, double ms, const std::string &device = "cuda:0");

} // namespace ks::test
