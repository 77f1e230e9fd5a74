#pragma once

#include "views/widgets/pane.h"

namespace ks {

class Page;
class PageView;

/// Summarises everything that is open, whatever the search. Choosing a name searches for its runs.
class OverviewPane : public Pane {
    Q_OBJECT

public:
    OverviewPane(Workspace &workspace, QWidget *parent);

Q_SIGNALS:
    void searched();

private:
    void refresh() override;
    static Page pageOf(const Catalog &catalog);

    PageView *m_page;
};

} // namespace ks
