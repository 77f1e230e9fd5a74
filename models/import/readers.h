#pragma once

// The tables of formats call these functions. Each format has one file, in the folder of the tool
// that writes it, with a function that recognises the format and one that reads it.

#include "models/import/collect/collector.h"
#include "models/import/piece_reader.h"

namespace ks {

/// Reads one `{table, row}` of KernelIndex's catalog export. Tables and columns that are not
/// needed, or not known, are passed over.
void readCatalogRow(Collector &collector, std::string_view table, JsonValue row);

/// These read KernelIndex's run pages, saved or pasted as text: the manifest in each, and the facts
/// that only the text has.
bool isRunPage(std::string_view text);
void readRunPages(Collector &collector, TextPiece piece);

/// These read a run page in HTML, from the text that a browser would show. No script runs, and
/// nothing that the page refers to is loaded.
bool isHtml(std::string_view start);
void readHtmlPage(Collector &collector, TextPiece piece);

/// These read what KernelIndex's site returns for `/api/v1/runs/<id>`.
bool isSiteRecord(JsonValue value);
void readSiteRecord(Collector &collector, JsonValue record);

/// Says how to get a usable file, if this is a known tool's output without usable figures.
/// Otherwise returns an empty string.
QString whyUnreadable(std::string_view start);

namespace google {
/// In Google Benchmark's JSON, the repetitions and aggregates of one name make one run.
bool isResultFile(JsonValue document);
void readResultFile(Collector &collector, JsonValue document);
/// Returns where that JSON starts in a program's output, or `npos` if it is not there.
std::size_t findResultFile(std::string_view text);
/// Google Benchmark's CSV gives the same runs.
bool isTable(std::string_view start);
void readTable(Collector &collector, TextPiece piece);
} // namespace google

namespace kernelbench {
/// `baseline_time_*.json` becomes the manifests that KernelIndex makes of it. A timing gets a
/// published problem's identity only where its size is certain; see docs/opening.md.
bool isTimingFile(JsonValue document);
void readTimingFile(Collector &collector, JsonValue document);

/// `eval_results.json`: what generated kernels did on one level's problems. A run's external id is
/// `<the file's hash>/<sample>/<level>/<problem>`.
bool isEvaluation(JsonValue document);
void readEvaluation(Collector &collector, JsonValue document);

/// These read a single result, as the script for one sample writes it.
bool isSingleEvaluation(JsonValue record);
void readSingleEvaluation(Collector &collector, JsonValue record);
} // namespace kernelbench

namespace liger {
/// Liger-Kernel's `all_benchmark_data.csv`, known by a header among its first lines.
bool isTable(std::string_view start);
void readTable(Collector &collector, TextPiece piece);
} // namespace liger

namespace nvbench {
/// In NVBench's JSON, each state is a run. The layout of 2021 is read as well as today's.
bool isResultFile(JsonValue document);
void readResultFile(Collector &collector, JsonValue document);
/// NVBench's CSV gives the same runs, with fewer figures.
bool isTable(std::string_view start);
void readTable(Collector &collector, TextPiece piece);
} // namespace nvbench

namespace profilers {
/// The CSV of Nsight Compute, Nsight Systems and rocprof, among whatever else was printed.
bool hasTable(std::string_view start);
std::unique_ptr<PieceReader> startTables(Collector &collector);
/// A Chrome trace, as PyTorch's profiler writes it.
bool isTrace(std::string_view start);
std::unique_ptr<PieceReader> startTrace(Collector &collector);
} // namespace profilers

} // namespace ks
