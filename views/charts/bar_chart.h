#pragma once

#include "models/analysis/ranking_bars.h"

#include <QWidget>

class QChartView;

namespace ks {

/// A comparison group as horizontal bars from zero, the best at the top.
class BarChart : public QWidget {
    Q_OBJECT

public:
    explicit BarChart(QWidget *parent);

    /// How many bars can be labelled at the present height.
    int capacity() const;
    void setBars(RankingBars bars);
    const RankingBars &bars() const { return m_bars; }

Q_SIGNALS:
    void activated(ks::Row row);
    void capacityChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QChartView *m_view;
    RankingBars m_bars;
};

} // namespace ks
