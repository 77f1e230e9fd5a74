#pragma once

#include "models/import/collect/raw_samples.h"
#include "models/items/roles.h"
#include "models/present/plots/sample_plots.h"
#include "models/rerun/result/stored_rerun.h"
#include "views/widgets/pane.h"

class QComboBox;

namespace ks {

/// The selected run's timings and its rerun's, under a sentence that says exactly what is drawn.
class DistributionPane : public Pane {
    Q_OBJECT

public:
    DistributionPane(Workspace &workspace, QWidget *parent);

private:
    void refresh() override;

    /// Caches what is read from disk for the selected run, as a rerun in progress redraws several
    /// times a second.
    struct Read {
        RawSamples own;
        std::optional<StoredRerun> rerun;
    };

    struct Drawn {
        std::shared_ptr<const Read> read;
        Plot plot;
        Tone tone = Tone::Quiet;
        bool hasSamples = false;
    };

    std::size_t samplesToDraw(const Run &run, const std::optional<RerunSummary> &live) const;
    /// `live` is this window's own rerun of the run. Any thread may call this.
    static Drawn draw(const Run &run, std::shared_ptr<const Read> read,
                      const std::optional<RerunSummary> &live, SampleView view);

    std::shared_ptr<const Read> m_read;
    QComboBox *m_view;
    PlotPanel *m_chart;
};

} // namespace ks
