#pragma once

#include "views/widgets/page_pane.h"

namespace ks {

class DiagnosticModel;

/// What the readers had to say about the open files.
class MessagesPage : public PagePane {
    Q_OBJECT

public:
    MessagesPage(Workspace &workspace, QWidget *parent);

private:
    void refresh() override;

    DiagnosticModel *m_model;
};

} // namespace ks
