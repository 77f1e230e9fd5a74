#pragma once

#include "models/analysis/sets/run_sets.h"
#include "models/analysis/sets/set_comparison.h"
#include "views/widgets/page_pane.h"

class QComboBox;
class QLabel;

namespace ks {

class FigureCards;
class PairModel;
class TableView;

/// Two sets of the runs that the search finds, workload by workload.
class SetsPage : public PagePane {
    Q_OBJECT

public:
    SetsPage(Workspace &workspace, QWidget *parent);

    void exportShown() override;

private:
    /// The comparison is empty while it is being computed.
    const SetComparison &comparison() const;
    /// Returns a title such as "torch.compile against PyTorch eager".
    QString title() const;
    /// Remembers the kind of set and the two sets that the user chose, and compares them.
    void applyChoice();
    void refresh() override;
    void showEvent(QShowEvent *event) override;
    void compare(const CatalogPtr &catalog, SetChoice choice);
    void showComparison(const CatalogPtr &catalog, std::shared_ptr<const SetComparison> pairs);
    void showSelection();
    void comparePair(const QModelIndex &index);

    QStringList m_baselineNames, m_candidateNames; ///< The names behind the boxes' items.
    QString m_chosenBaseline, m_chosenCandidate;   ///< The user's choices outlast searches.
    /// Until the user chooses a kind, one that gives no two sets makes way for one that does.
    bool m_isKindChosen = false;
    bool m_followsSelection = false;
    LatestJob m_plotting{this};
    QComboBox *m_kind;
    QComboBox *m_baseline;
    QComboBox *m_candidate;
    FigureCards *m_figures;
    QLabel *m_note;
    PlotPanel *m_scatter;
    PlotPanel *m_speedups;
    PairModel *m_model;
    TableView *m_table;
};

} // namespace ks
