#pragma once

#include "views/widgets/pane.h"

class QPlainTextEdit;

namespace ks {

class ManifestPane : public Pane {
    Q_OBJECT

public:
    ManifestPane(Workspace &workspace, QWidget *parent);

private:
    void refresh() override;

    QPlainTextEdit *m_manifest;
};

} // namespace ks
