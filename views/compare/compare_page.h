#pragma once

#include "models/present/reports/side_by_side.h"
#include "views/widgets/page_pane.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace ks {

class CardFrame;
class FigureCards;
class InsightView;
class Fold;
class SheetView;

/// Two to eight runs against the first: their speedups, their distributions, and what differs.
class ComparePage : public PagePane {
    Q_OBJECT

public:
    ComparePage(Workspace &workspace, QWidget *parent);

    void exportShown() override;

private:
    void refresh() override;
    void showComparison(const SideBySide &content);

    QComboBox *m_baseline;
    QToolButton *m_remove;
    FigureCards *m_figures;
    QLabel *m_caveats;
    PlotPanel *m_chart;
    QComboBox *m_view;
    CardFrame *m_conditions;
    SheetView *m_differing, *m_shared;
    Fold *m_sharedFold;
    InsightView *m_insight;
};

} // namespace ks
