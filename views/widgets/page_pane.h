#pragma once

#include "models/analysis/sets/set_comparison.h"
#include "views/widgets/pane.h"

class QBoxLayout;
class QLabel;
class QSplitter;
class QToolButton;

namespace ks {

/// A pane that fills the middle of the window, under a line with its title and its controls.
class PagePane : public Pane {
    Q_OBJECT

public:
    /// Asks where to save what the page shows. By default, that is every run that matches.
    virtual void exportShown();
    void exportRuns(const Rows &rows, const QString &title, const QString &query);
    /// Hides the table, so that the charts have the whole page, or shows it again.
    void toggleTable();
    void resetLayout();

protected:
    /// One step of the way to the page.
    struct Crumb {
        QString text;
        Page page = Page::Operations;
    };

    PagePane(Workspace &workspace, const QString &name, std::initializer_list<Change> changes,
             QWidget *parent);

    void setTitle(const QString &title, const QString &subtitle = {});
    void setCrumbs(const std::vector<Crumb> &crumbs);
    /// Returns the crumb of the list that was shown last.
    Crumb listCrumb() const;
    /// Puts a control right after the title.
    void addBesideTitle(QWidget *control);
    /// Puts a control at the right, after the earlier ones.
    void addControl(QWidget *control);
    /// Adds a control for each of the other lists.
    void offerOtherLists(Page own);

    QBoxLayout *body() const { return m_body; }
    /// Returns a layout for the rest of the page, which scrolls if it must.
    QBoxLayout *addScrollingBody();
    /// Shares the rest of the page between a table and charts, in the order of `side`, where the
    /// charts are.
    void addTableAndCharts(QWidget *table, const QList<QWidget *> &charts, Qt::Edge side);

    void exportPairs(const SetComparison &comparison, const QString &title, const QString &query);
    /// Selects the run of a list's first row, unless the list already has the selected run.
    void selectFirstUnless(bool hasSelected, const QModelIndex &first);

    void tellOfExport(const QString &path, const QString &failure, const QStringList &remarks = {});

private:
    QBoxLayout *m_header;
    QBoxLayout *m_body;
    std::array<QToolButton *, 2> m_crumbs{};
    std::array<Page, 2> m_crumbPages{};
    QLabel *m_title;
    QLabel *m_subtitle;
    QSplitter *m_split = nullptr;
    QWidget *m_table = nullptr;
};

} // namespace ks
