#pragma once

#include "models/import/raw_samples.h"
#include "models/rerun/result.h"

#include <QWidget>

class QLabel;

namespace ks {

class DistributionChart;

/// The distribution chart, under a sentence that says exactly what it shows.
class DistributionPane : public QWidget {
    Q_OBJECT

public:
    explicit DistributionPane(QWidget *parent);

    /// Reads the run's figures and samples. draw() shows them.
    void setRun(const std::optional<Run> &run);
    /// With a rerun of that run, finished or not, unless it is null.
    void draw(const RerunOutcome *rerun);

private:
    QString describeReport() const;

    std::optional<Measurement> m_reported;
    RawSamples m_published;
    QLabel *m_caption;
    DistributionChart *m_chart;
};

} // namespace ks
