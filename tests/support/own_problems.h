#pragma once

#include "tests/support/program.h"

namespace ks::test {

/// A folder with copies of tests/cases/own, which a test may edit, and the command that runs them.
class OwnProblemFixture {
protected:
    void copyOwnFiles();
    QString path(const QString &name) const { return m_ownFolder->path(name); }
    QString write(const QString &name, const QByteArray &content) const;
    /// Replaces a text that the file must hold.
    void edit(const QString &name, const QByteArray &before, const QByteArray &after) const;

    /// Gives the arguments of `bench` on the CPU with JSON as the format. Files are in the folder.
    QStringList benchLine(const QString &problem, const QStringList &candidates) const;
    /// Runs that line with three trials.
    Output bench(const QString &problem, const QStringList &candidates = {},
                 const QStringList &more = {}) const;
    /// Returns the first result of such a run. The test fails unless it passed.
    nlohmann::json passed(const QString &problem, const QStringList &candidates = {},
                          const QStringList &more = {}) const;

private:
    std::unique_ptr<Folder> m_ownFolder;
};

/// Returns a problem in the plain form that takes `x` of 8 × 16 and a square `w`.
QByteArray problemReturning(const QByteArray &result);

} // namespace ks::test
