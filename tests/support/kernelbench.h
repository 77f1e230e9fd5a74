#pragma once

#include "models/import/kernelbench/problems.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"

namespace ks::test {

/// A made-up KernelBench checkout with one problem, and the command that reruns it on the CPU.
class KernelBenchFixture {
protected:
    static constexpr const char *problemPath = "level9/1_Small.py";

    static QString python();
    static QByteArray problemSource();
    /// Returns a problem whose inputs are from 0 to 1, as most of KernelBench's are.
    static QByteArray problemOf(const QByteArray &result, const QByteArray &arguments = "x",
                                const QByteArray &moreInputs = {});
    /// Returns the problem's own model, with another `forward`.
    static QByteArray candidateWith(const char *forward);
    static nlohmann::json reportOn(const QByteArray &source,
                                   const kernelbench::Mode &mode = kernelbench::Mode::eager(),
                                   const char *path = problemPath);

    void setProblem(const QByteArray &source,
                    const kernelbench::Mode &mode = kernelbench::Mode::eager()) const;
    /// Several test problems report what they did through files, so this uses no sandbox.
    Output rerun(const QStringList &more) const;
    Output confinedRerun(const QStringList &more) const;

    Folder m_folder;
};

} // namespace ks::test
