#pragma once

#include "models/base/latest_job.h"
#include "models/present/kernels/insight.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;

namespace ks {

class CardFrame;
class CodePanes;
class FigureCards;
class Fold;
class MetricModel;
class SheetView;

/// The inside of a kernel: what changed, its counters, and its source beside its machine code.
class InsightView : public QWidget {
    Q_OBJECT

public:
    /// The names of its parts start with `name`.
    InsightView(const QString &name, QWidget *parent);

    void setSubject(const InsightSubject &subject);
    /// Puts a widget of the page's own between the changes and the code.
    void addBelowChanges(QWidget *widget);

private:
    QWidget *makeCounters(const QString &name);
    QWidget *makeMetrics(const QString &name);
    void refresh();
    void showInsight(Insight insight);

    InsightSubject m_subject;
    QString m_wantedKernel;
    LatestJob m_job{this}, m_reading{this};

    QBoxLayout *m_column;
    QComboBox *m_kernel;
    CardFrame *m_summary;
    QLabel *m_findings, *m_notes;
    SheetView *m_changes, *m_resources;
    FigureCards *m_figures = nullptr;
    SheetView *m_stalls = nullptr, *m_advice = nullptr, *m_moreAdvice = nullptr;
    CodePanes *m_code;
    MetricModel *m_metrics;
    SheetView *m_foldedResources;
    Fold *m_countersFold = nullptr, *m_adviceFold = nullptr, *m_resourcesFold = nullptr,
         *m_metricsFold = nullptr;
    bool m_wasAlone = false;
};

} // namespace ks
