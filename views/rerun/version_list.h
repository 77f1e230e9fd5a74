#pragma once

#include "models/present/rerun/kernel_report.h"

#include <QListWidget>

namespace ks {

/// Lists a kernel's versions on two lines each: the name and the time, and the note and the change.
class VersionList : public QListWidget {
    Q_OBJECT

public:
    explicit VersionList(QWidget *parent);

    void setVersions(std::vector<VersionEntry> versions, std::size_t current);
    const std::vector<VersionEntry> &versions() const { return m_versions; }

Q_SIGNALS:
    /// Only the user's own choice emits this.
    void chosen(const ks::VersionEntry &version);

private:
    std::vector<VersionEntry> m_versions;
};

} // namespace ks
