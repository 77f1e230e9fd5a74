#pragma once

#include "tests/support/boards.h"

namespace ks::test {

/// A made-up catalog whose entries a loopback site serves, and the command that replays them.
class ReplayFixture {
protected:
    void offer(const std::vector<BoardEntry> &entries);
    /// Reruns on the CPU, with three trials and JSON as the format.
    Output rerun(const QStringList &more) const;
    /// Returns the result of such a rerun. The test fails unless it passed.
    nlohmann::json passed(const QStringList &more) const;
    /// Returns the result of an entry with this code, whatever its status.
    nlohmann::json resultOfEntry(const std::string &code, const QStringList &more = {});

    Folder m_folder;
    WebServer m_site;
    BoardEntry::Source m_source = BoardEntry::GpuMode;
};

} // namespace ks::test
