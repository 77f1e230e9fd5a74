#pragma once

// All that the page of one of the user's kernels shows.

#include "models/base/section.h"
#include "models/present/figures.h"
#include "models/present/kernels/insight.h"
#include "models/present/plots/plot.h"
#include "models/rerun/result/versions.h"

namespace ks {

/// One entry of the list of versions.
struct VersionEntry {
    int number = 0; ///< It is 0 for the file as it is now, where that has not become a version.
    QString name, note;
    Cell time, change;
    std::optional<Row> run;
};

struct KernelReport {
    /// The latest attempt, where that left nothing in the library.
    struct Attempt {
        NamedSources sources;        ///< These are the kernel's files.
        NamedSources problemSources; ///< These are shown if a message is about one of them.
        QString reason;              ///< It is empty for a file that has not been tried yet.
        QStringList log;
        wire::Status status = wire::Status::Unavailable;
        bool compiles = false;
        /// These are what the compiler made of the files, and of the last different ones before.
        std::shared_ptr<const Inspected> compiled, compiledBefore;
    };
    struct Choice {
        /// The page shows the version of this run, or else the latest entry.
        std::optional<Row> run;
        /// The number of the version to compare with. 0 means the last earlier one with a time.
        int against = 0;
        double margin = defaultMargin;
    };

    QString subtitle;
    std::vector<VersionEntry> versions;
    std::size_t shown = 0; ///< The index in `versions` of the entry that is shown.
    int against = 0;       ///< The shown version is set against this one, or 0 for none.
    Plot trend;
    std::vector<Figure> figures;
    Cell reason;
    Sheet context;
    std::optional<Row> nearest;
    InsightSubject insight;
    QStringList log; ///< This is what the compiler said.
    Section details;

    static KernelReport of(const Catalog &catalog, const OwnKernel &kernel,
                           const std::optional<Attempt> &attempt, const Choice &choice);
};

/// Lists the versions, the latest first, each with its change from the last one before it that has
/// a comparable time.
std::vector<VersionEntry> entriesOf(const Catalog &catalog,
                                    const std::vector<KernelVersion> &versions, double margin);
/// Draws the times of the versions that can be compared with this run.
Plot versionsPlot(const Run &shown, const std::vector<KernelVersion> &versions,
                  std::optional<double> floorNs);

} // namespace ks
