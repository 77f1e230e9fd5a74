#pragma once

// NVIDIA's real tools, and scripts that take their place.

#include "cuda/system/toolkit.h"
#include "tests/support/files.h"
#include "tests/support/program.h"

namespace ks::test {

/// Returns the path of one of the sample reports that come with Nsight Compute, such as
/// `sobelFloat`. They are NVIDIA's, and are only read where they lie.
QString sampleReport(const QString &name);

/// Returns a kernel's registers, spill stores, stack frame and shared memory from `ptxas -v`.
nlohmann::json statedByPtxas(const std::string &log, const std::string &symbol);

/// Writes a script into the folder's `bin`. With that folder as CUDA_HOME, it is found first.
void writeTool(const Folder &toolkit, const QString &name, const QByteArray &script);

/// While it lives, a `.cu` candidate runs on the stand-ins, and the real nvcc makes its machine
/// code. Its ncu runs the program, logs the request, and gives made-up pages for `rectify`.
class ToolkitOverStandIns {
public:
    ToolkitOverStandIns();

    /// Copies tests/cases/kernels/rectify.cu behind these lines, and returns the copy's path.
    QString save(const QByteArray &firstLines) const;
    /// Runs that file on the recipe `relu`, and returns the result.
    nlohmann::json bench(const QByteArray &firstLines) const;

    Folder folder;

private:
    ScopedVariable m_nvcc, m_home;
};

} // namespace ks::test

#define REQUIRE_TOOL(name)                                                                         \
    if (ks::system::findNvidiaTool(name).empty())                                                  \
    QSKIP("NVIDIA's " name " is not installed.")
