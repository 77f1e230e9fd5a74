#pragma once

#include "app/rerun/parts.h"
#include "models/session/rerun_controller.h"

#include <QEventLoop>
#include <set>

namespace ks::app {

/// Is to a controller what the Rerun tab is in the window: it asks for consent on the terminal,
/// tells the progress on standard error, and prints the results.
class RerunConsole : public QObject {
public:
    RerunConsole(RerunController &controller, const CommandLine &line);

    /// Returns when the controller has finished, or consent was refused. With `--watch` it returns
    /// only when nobody reads the output any more.
    void wait() { m_loop.exec(); }
    /// Whether each rerun passed and was saved, and none was slower where that must not be.
    bool allWentWell() const { return m_allSaved && !m_anyFailed; }

private:
    void announce(std::size_t index);
    void conclude(std::size_t index, const RerunOutcome &outcome, const QString &notSaved);
    void printResults();

    RerunController &m_controller;
    const CommandLine &m_line;
    QEventLoop m_loop;
    std::multimap<std::size_t, RerunEntry> m_entries;
    std::set<std::pair<std::size_t, QString>> m_said;
    /// Under --watch, this has the kernels of each candidate's last save.
    std::map<std::string, InspectedKernels> m_lastKernels;
    bool m_allSaved = true, m_anyFailed = false;
};

} // namespace ks::app
