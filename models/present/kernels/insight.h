#pragma once

// All that the window shows of a kernel's inside, alone or against another.

#include "models/present/kernels/kernel_facts.h"
#include "models/present/kernels/machine_listing.h"

#include <memory>

namespace ks {

/// What is to be shown. The two sides are shared, as their listings can be large.
struct InsightSubject {
    std::shared_ptr<const Inspected> after = std::make_shared<Inspected>();
    std::shared_ptr<const Inspected> before; ///< It is null where there is nothing to compare with.
    QString nameAfter, nameBefore;
    QStringList messages;  ///< A compiler's message stands under the line that it names.
    double leastBytes = 0; ///< One call must move at least so many bytes, if that is known.
    Sheet times;           ///< This takes the place of the changes where no kernel is known.

    /// Whether a report of Nsight Compute has instructions that have not been read yet.
    bool lacksReportSource() const;
    /// Asks ncu for those, which takes about a second.
    InsightSubject withReportSource(const std::stop_token &stop) const;
    /// Returns about how many lines there are to list.
    std::size_t size() const;
};

struct MetricRow {
    QString name, before, after, change;
};

struct Insight {
    QStringList kernels;
    int kernel = 0; ///< This one of `kernels` is shown.

    QStringList findings, notes;
    Sheet changes, resources;
    std::vector<Figure> figures;
    Sheet stalls;
    Section advice;
    QString origin; ///< It says where the counters come from.
    std::vector<MetricRow> metrics;
    bool comparesMetrics = false;

    CodeListing source;
    QString sourceCaption;
    std::array<CodeListing, 2> assembly; ///< These are in the order of Assembly.
    std::array<QString, 2> assemblyCaptions;

    /// Shows the wanted kernel. The default is the most changed one, or else the longest.
    static Insight of(const InsightSubject &subject, const QString &wantedKernel = {});
};

/// Returns the source that a kernel's lines refer to: the user's, a generated one or a report's.
NamedSources sourcesFor(const InspectedKernel &kernel, const NamedSources &usersFiles);
/// Reads the instructions and the source of the kernels that come from reports.
void addReportSource(Inspected &inspected, const std::stop_token &stop = {});

} // namespace ks
