#pragma once

#include "views/widgets/page_pane.h"

namespace ks {

class RichText;
class RichTextView;

/// Summarises everything that is open, whatever the search. Choosing a name searches for its runs.
class OverviewPage : public PagePane {
    Q_OBJECT

public:
    OverviewPage(Workspace &workspace, QWidget *parent);

private:
    void refresh() override;
    static RichText pageOf(const Catalog &catalog);

    RichTextView *m_page;
};

} // namespace ks
