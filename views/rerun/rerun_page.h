#pragma once

#include "models/present/rerun/rerun_report.h"
#include "views/widgets/page_pane.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QToolButton;

namespace ks {

class CardFrame;
class ChartPane;
class FigureCards;
class Fold;
class Launcher;
class OptionsCard;
class RichTextView;
class SheetView;

/// A rerun of the selected run against its report: before it starts, live, and afterwards.
class RerunPage : public PagePane {
    Q_OBJECT

public:
    RerunPage(Workspace &workspace, QWidget *parent);

    void rerun();
    void exportShown() override;

private:
    void addControls();
    void addContent();
    Expected<QueueState> withSubject(QueueState request) const;
    void refresh() override;
    void showReport(RerunReport report, const std::vector<Section> &ofOutcome);
    void listReruns(const Run &run);

    OptionsCard *m_options;
    Launcher *m_launcher;
    QComboBox *m_earlier;
    QToolButton *m_showOptions = nullptr;
    QBoxLayout *m_content = nullptr;
    FigureCards *m_figures;
    QLabel *m_reason, *m_warnings;
    RichTextView *m_log;
    PlotPanel *m_distribution;
    QComboBox *m_view;
    QWidget *m_pair; ///< It holds the conditions and the samples in order.
    CardFrame *m_conditionsCard;
    SheetView *m_conditions;
    PlotPanel *m_inOrder;
    ChartPane *m_others;
    RichTextView *m_kernels, *m_plan;
    Fold *m_kernelsFold, *m_planFold;
    std::optional<bool> m_hadResult;
};

} // namespace ks
