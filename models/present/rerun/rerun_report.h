#pragma once

#include "models/base/section.h"
#include "models/present/figures.h"
#include "models/present/plots/sample_plots.h"
#include "models/rerun/result/stored_rerun.h"

namespace ks {

/// All that the page of a rerun shows, whether that is still to come, under way, or has ended.
struct RerunReport {
    /// What this window's own rerun of a run has given so far.
    struct Recent {
        RerunSummary summary;
        bool isRunning = false;
        VersionStanding versions;
    };

    QString title, subtitle;
    std::vector<Figure> figures;
    QString reason; ///< It explains the verdict, or names the cause of a failure.
    bool hasResult = false, hasFailed = false, hasSamples = false, isStepOfRange = false;
    Plot distribution, inOrder;
    Sheet conditions;
    /// These hold the rest of the verdict and, for a stored rerun, its log.
    std::vector<Section> details;

    /// Without `recent`, it reports on the run's latest stored rerun or, if the run is one, on
    /// itself. Any thread may call this.
    static RerunReport of(const Run &run, const std::optional<Recent> &recent, SampleView view,
                          double margin);
};

} // namespace ks
