#pragma once

#include "models/catalog/catalog.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace ks {

class DistributionChart;
class SideBySideModel;
class TableView;

/// The pinned runs and the selected one side by side, each against the baseline. Pins outlast
/// a reload.
class ComparePane : public QWidget {
    Q_OBJECT

public:
    explicit ComparePane(QWidget *parent);

    /// For a menu: pinning the baseline, adding a run, and clearing.
    QList<QAction *> pinActions() const { return {m_pinBaseline, m_add, m_clear}; }
    void showRun(const CatalogPtr &catalog, std::optional<Row> row);

    /// Keeps the selected run in the comparison.
    void pin(bool asBaseline);

Q_SIGNALS:
    void pinned();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QAction *addPinAction(const QString &name, const QString &text, const QKeySequence &shortcut);

    void refresh();

    CatalogPtr m_catalog;
    std::optional<Row> m_selected;
    Rows m_pinned; ///< The baseline first.
    QAction *m_pinBaseline;
    QAction *m_add;
    QAction *m_clear;
    QCheckBox *m_onlyDifferences;
    QLabel *m_caption;
    SideBySideModel *m_model;
    TableView *m_table;
    QLabel *m_chartCaption;
    DistributionChart *m_chart;
};

} // namespace ks
