#pragma once

#include "models/base/section.h"
#include "views/widgets/pane.h"

#include <QSet>

class QLabel;
class QToolButton;

namespace ks {

class Page;
class PageView;

/// Shows the main facts about the selected run first, and everything else in folded sections.
class SummaryPane : public Pane {
    Q_OBJECT

public:
    SummaryPane(Workspace &workspace, QWidget *parent);

    /// Puts a button for the action under the page, with the reason when it is disabled.
    void offerRerun(QAction *action);
    /// Opens every section, or goes back to the usual ones.
    void toggleAll();

private:
    void refresh() override;
    bool isOpen(const Section &section) const;
    void addCases(Page &page, const Run &run) const;

    PageView *m_page;
    QToolButton *m_rerun;
    QLabel *m_reason;
    bool m_allOpen = false;
    QSet<QString> m_toggled; ///< The titles of the sections that the user has toggled.
};

} // namespace ks
