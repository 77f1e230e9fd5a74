#pragma once

#include "models/import/raw_samples.h"
#include "models/library/history.h"
#include "views/pane.h"

class QComboBox;

namespace ks {

/// The selected run's timings and its rerun's, under a sentence that says exactly what is drawn.
class DistributionPane : public Pane {
    Q_OBJECT

public:
    DistributionPane(Workspace &workspace, QWidget *parent);

private:
    void refresh() override;

    /// What is read from disk for the selected run. Kept, as a rerun in progress redraws several
    /// times a second.
    struct Read {
        RawSamples own;
        std::optional<StoredRerun> rerun;
    };

    std::optional<Read> m_read;
    QComboBox *m_view;
    PlotPanel *m_chart;
};

} // namespace ks
