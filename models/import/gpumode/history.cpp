#include "models/import/gpumode/history.h"

#include <QDateTime>

namespace ks::gpumode {
namespace {

using wire::Timer;

constexpr std::int64_t clearedBytes = 256 << 20;
// Harnesses queue one of these two amounts of random floats just before their first event.
constexpr std::int64_t smallQueue = std::int64_t{4} * 1024 * 1024 * 1024;
constexpr std::int64_t largeQueue = std::int64_t{4} * 16000 * 1024 * 1024;

struct Harness {
    const char *boards; ///< Matches every board whose name contains this.
    const char *since;  ///< In UTC. Empty means from the board's start.
    Timer timer = Timer::Events;
    std::int64_t flushBytes = 0;
    std::int64_t queuedBytes = 0;
    int calls = 1;
};

/// The last row that matches a run applies.
constexpr auto harnesses = std::to_array<Harness>({
    {"-v2", "", Timer::Wall},
    {"-v2", "2025-09-11T17:00", Timer::Events, clearedBytes},
    {"trimul", ""},
    {"amd-fp8-mm", "", Timer::Wall},
    {"amd-mla-decode", "", Timer::Wall},
    {"amd-moe", "", Timer::Wall},
    {"amd-mixed-mla", "", Timer::Events, 0, largeQueue},
    {"amd-moe-mxfp4", "", Timer::Events, 0, largeQueue},
    {"amd-mxfp4-mm", "", Timer::Events, 0, largeQueue},
    {"causal-conv1d", "", Timer::Graph, clearedBytes},
    {"fp8-quant", "", Timer::Graph, clearedBytes},
    {"gated-deltanet", "", Timer::Graph, clearedBytes},
    {"nvfp4-gemv", "", Timer::Events, 0, smallQueue},
    {"nvfp4-gemm", "", Timer::Events, 0, smallQueue},
    {"nvfp4-gemm", "2025-11-30T15:17", Timer::Events, 0, smallQueue, 50},
    {"nvfp4-gemm", "2025-12-02T18:56", Timer::Events, 0, largeQueue, 50},
    {"nvfp4-dual-gemm", "", Timer::Events, 0, largeQueue, 50},
    {"nvfp4-group-gemm", "", Timer::Events, clearedBytes},
    {"nvfp4-group-gemm", "2026-01-25T00:05", Timer::Events, 0, largeQueue, 15},
});

qint64 momentOf(const char *utc)
{
    return *utc ? QDateTime::fromString(QString(utc) + 'Z', Qt::ISODate).toMSecsSinceEpoch() : 0;
}

} // namespace

void addHarnessOf(const QString &board, qint64 observedMs, HarnessFacts &facts)
{
    const Harness *harness = nullptr;
    for (const Harness &each : harnesses) {
        if (board.contains(QLatin1String(each.boards)) && momentOf(each.since) <= observedMs)
            harness = &each;
    }
    if (!harness) {
        // The protocol says `wall_clock` for every board, so an unlisted board's timer is unknown.
        facts.timer = Timer::Events;
        facts.timerIsInDoubt = true;
        facts.cache = wire::Cache::Cold;
        facts.cacheIsAssumed = true;
        return;
    }
    facts.timer = harness->timer;
    facts.cache =
        harness->flushBytes + harness->queuedBytes > 0 ? wire::Cache::Cold : wire::Cache::Warm;
    facts.flushBytes = harness->flushBytes;
    facts.queuedBytes = harness->queuedBytes;
    facts.callsPerSample = harness->calls;
}

qint64 lastChangeOf(const QString &board)
{
    static const std::map<QString, const char *> changes = {
        {"amd-fp8-mm", "2025-04-16T21:48"},                   // The tolerance.
        {"amd-mixed-mla", "2026-03-18T15:20"},                // The tolerance.
        {"amd-mla-decode", "2025-05-26T01:46"},               // The tolerance.
        {"amd-moe-mxfp4", "2026-03-23T03:16"},                // The tolerance.
        {"amd-mxfp4-mm", "2026-03-11T19:10"},                 // The quantisation.
        {"causal-conv1d", "2026-03-14T18:56"},                // The tolerance.
        {"fp8-quant", "2026-03-14T17:30"},                    // The sizes.
        {"gated-deltanet-chunk-fwd-h", "2026-03-14T18:56"},   // The tolerance.
        {"gated-deltanet-chunk-fwd-o", "2026-03-14T18:56"},   // The tolerance.
        {"gated-deltanet-recompute-w-u", "2026-03-14T18:56"}, // The tolerance.
        {"histogram-v2", "2025-08-27T22:35"},                 // The check.
        {"matmul-v2", "2025-11-01T18:46"},                    // The reference.
        {"nvfp4-dual-gemm", "2025-12-23T15:56"},              // The inputs' ranges.
        {"nvfp4-gemm", "2025-12-03T20:54"},                   // The inputs' ranges.
        {"nvfp4-gemv", "2025-11-11T19:32"},                   // The inputs' ranges.
        {"nvfp4-group-gemm", "2026-01-26T00:47"},             // The inputs' ranges.
        {"prefixsum-v2", "2025-10-16T22:04"}};                // The tolerance.
    const auto found = changes.find(board);
    return found == changes.end() ? 0 : momentOf(found->second);
}

} // namespace ks::gpumode
