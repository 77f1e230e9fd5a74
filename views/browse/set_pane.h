#pragma once

#include "models/analysis/sets/run_sets.h"
#include "models/analysis/sets/set_comparison.h"
#include "views/widgets/pane.h"

class QComboBox;
class QLabel;

namespace ks {

class PairModel;
class TableView;

/// Two sets of the runs that the search finds, workload by workload.
class SetPane : public Pane {
    Q_OBJECT

public:
    SetPane(Workspace &workspace, QWidget *parent);

    /// The comparison is empty while it is being computed.
    const SetComparison &comparison() const;
    /// Returns the kind of set, and the two sets that the user chose.
    QStringList state() const;
    void restoreState(const QStringList &state);
    /// Returns a title such as "torch.compile against PyTorch eager".
    QString title() const;

private:
    void refresh() override;
    void showEvent(QShowEvent *event) override;
    void compare(const CatalogPtr &catalog, SetChoice choice);
    void showComparison(const CatalogPtr &catalog, std::shared_ptr<const SetComparison> pairs);
    void showSelection();
    void pinPair(const QModelIndex &index);

    QStringList m_baselineNames, m_candidateNames; ///< The names behind the boxes' items.
    QString m_chosenBaseline, m_chosenCandidate;   ///< The user's choices outlast searches.
    LatestJob m_plotting{this};
    QComboBox *m_kind;
    QComboBox *m_baseline;
    QComboBox *m_candidate;
    QLabel *m_figures;
    QLabel *m_note;
    PlotPanel *m_scatter;
    PlotPanel *m_speedups;
    PairModel *m_model;
    TableView *m_table;
};

} // namespace ks
