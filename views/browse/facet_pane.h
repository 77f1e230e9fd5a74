#pragma once

#include "models/catalog/query/facets.h"
#include "views/widgets/pane.h"

#include <QSet>
#include <map>

class QTreeWidget;
class QTreeWidgetItem;

namespace ks {

/// Lists the values of the main keys, each with its count of runs. Ticking one edits the query.
class FacetPane : public Pane {
    Q_OBJECT

public:
    FacetPane(Workspace &workspace, QWidget *parent);

private:
    using Counts = std::map<QueryTerm::Subject, std::vector<ValueCount>>;

    /// The values are those of the chosen sources or, on a group's page, of that group.
    using Listed = std::pair<std::shared_ptr<const std::vector<std::uint8_t>>, const Group *>;

    void refresh() override;
    static Counts countsFor(const Catalog &catalog, const Query &query);
    void listValues(const Counts &all);
    void showTicks();
    void showCounts(const Counts &found);
    void hideWhatIsNotNeeded(QTreeWidgetItem *facet);
    void toggle(const QTreeWidgetItem *item, bool negated);

    QTreeWidget *m_tree;
    std::weak_ptr<const Catalog> m_catalog;
    Listed m_listed;
    std::int64_t m_total = 0;              ///< The facets count among this many runs.
    QSet<const QTreeWidgetItem *> m_whole; ///< The facets that show all their values.
};

} // namespace ks
