#pragma once

#include "models/analysis/distribution.h"

#include <QWidget>

class QChartView;

namespace ks {

/// Histograms of the samples that exist, under the reported figures as bars. With no samples it
/// draws the bars alone, and never a curve.
class DistributionChart : public QWidget {
    Q_OBJECT

public:
    explicit DistributionChart(QWidget *parent);

    void setDistribution(Distribution distribution);
    const Distribution &distribution() const { return m_distribution; }

private:
    QChartView *m_view;
    Distribution m_distribution;
};

} // namespace ks
