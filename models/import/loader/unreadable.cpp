// Recognises the binary reports of known tools, and says how to export a file that we can read.

#include "models/import/readers.h"

#include "models/base/text.h"

#include <QRegularExpression>

namespace ks {
namespace {

QString whyReportIsUnreadable(std::string_view start)
{
    const auto has = [&](std::string_view part) {
        return start.find(part) != std::string_view::npos;
    };
    const bool isDatabase = start.starts_with("SQLite format 3");
    if (start.starts_with("NVIDIA Tegra Profiler Report") || (isDatabase && has("StringIds")))
        return Text::tr(
            "this is a report of Nsight Systems; open what this command writes: "
            "nsys stats --report cuda_gpu_trace --format csv --output . REPORT.nsys-rep");
    if (isDatabase && has("rocpd_"))
        return Text::tr("this is a database of rocprof; open the kernel trace that this command "
                        "writes: rocpd convert --input FILE.db --output-format csv");
    return {};
}

QString whyTableIsUnreadable(const QString &text)
{
    const auto has = [&](const char *pattern) {
        return text.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
    };
    if (text.contains("| Noise") && has(R"(\| *(GPU|CPU) Time *\| *Noise)"))
        return Text::tr("this is NVBench's console table, whose figures are rounded; run the "
                        "benchmark with --json FILE or --csv FILE");
    if (text.contains("Iterations") &&
        has(R"(^Benchmark +Time(\(\w+\))? +CPU(\(\w+\))? +Iterations)"))
        return Text::tr("this is Google Benchmark's console table, whose figures are rounded; run "
                        "the benchmark with --benchmark_out=FILE");
    if (text.contains("==PROF==") || text.contains("Section: GPU Speed Of Light"))
        return Text::tr(
            "this is output of Nsight Compute with no table in CSV; run ncu with --csv");
    if (text.contains("Total Time") && has(R"(Time ?\(%\).*Total Time)"))
        return Text::tr("this is a table of Nsight Systems, but none of kernels in CSV; run "
                        "nsys stats --report cuda_gpu_trace --format csv");
    if (text.contains("Self CPU %"))
        return Text::tr("this is the summary of PyTorch's profiler; open the file that its "
                        "export_chrome_trace() writes");
    if (text.contains("Kernel") &&
        has(R"(\A\W?(Index|Dispatch_I[Dd]|Correlation_Id)\W.*Kernel_?Name)"))
        return Text::tr(
            "this table of rocprof has no timestamps; run rocprofv3 with --kernel-trace, "
            "or rocprof with --timestamp on");
    if (text.contains("triton", Qt::CaseInsensitive) &&
        has(R"((?i)^.{0,200}triton.{0,200}\R *\d[\d.e+-]*([ ,;\t]+(\d[\d.e+-]*|nan))+\h*\r?$)"))
        return Text::tr(
            "this is a table of Triton's perf_report, which does not say what was "
            "measured: a time or a rate, its unit and statistic, and the GPU; write the "
            "times with those facts in the columns of Liger-Kernel's CSV");
    return {};
}

} // namespace

QString whyUnreadable(std::string_view start)
{
    const QString ofReport = whyReportIsUnreadable(start);
    return ofReport.isEmpty() ? whyTableIsUnreadable(toQString(start.substr(0, 65'536))) : ofReport;
}

} // namespace ks
