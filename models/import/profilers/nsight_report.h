#pragma once

// Reads the reports of Nsight Compute through its own program, ncu.

#include "cuda/wire/machine_code.h"
#include "models/import/profilers/counters.h"

#include <functional>
#include <stop_token>

namespace ks {

class Collector;

/// How often the profiler found a warp waiting at one instruction.
struct Stall {
    double samples = 0;
    std::map<std::string, double> reasons; ///< By the profiler's words, such as `long_sb`.
};

/// The instructions of one launch, as a report has them.
struct ReportSource {
    std::uint64_t start = 0; ///< The address of the first.
    std::vector<wire::CodeLine> sass;
    bool isDecoded = true; ///< ncu prints question marks for an architecture that it has dropped.
    std::vector<Stall> stalls; ///< There is one for each instruction.
    /// The name and the text of each file. The text is empty where the report has only its lines.
    std::vector<std::pair<std::string, std::string>> files;
};

namespace profilers {

/// Reads the page `source` for SASS, which has one part for each launch.
std::vector<ReportSource> launchesInSourcePage(std::string_view page);

bool isReport(std::string_view start);
/// Says what to do if ncu is missing, and is otherwise empty.
QString whyNoReports();
/// Looks at the start of a file, which may be packed.
bool isReportFile(const QString &path);
/// Makes the runs of the report that the collector's context names. Throws ReadError.
void readReport(Collector &collector, const std::function<bool()> &isCancelled);
/// Asks ncu for one launch's instructions and source. Throws ReadError.
ReportSource sourceOfLaunch(const QString &report, int launch, const std::stop_token &stop);

} // namespace profilers
} // namespace ks
