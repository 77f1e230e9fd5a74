#pragma once

#include "views/widgets/pane.h"

class QMenu;
class QPlainTextEdit;

namespace ks {

class ManifestPane : public Pane {
    Q_OBJECT

public:
    ManifestPane(Workspace &workspace, QWidget *parent);

    /// Returns the menu that copies the citation, the digest or the manifests.
    QMenu *copyMenu() const { return m_copy; }

private:
    void refresh() override;

    QPlainTextEdit *m_manifest;
    QMenu *m_copy;
};

} // namespace ks
