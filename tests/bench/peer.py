"""The same work in DuckDB, in process. It checks no schema and no digest."""

import statistics
import time
from pathlib import Path

import duckdb

# One typed read is DuckDB's quickest way through a file that mixes tables.
LOAD = """
CREATE TEMP TABLE lines AS SELECT "table" AS kind, unnest(row)
FROM read_json(?, format = 'newline_delimited', columns = {'table': 'VARCHAR', 'row': 'STRUCT(
    id VARCHAR, name VARCHAR, title VARCHAR, family VARCHAR, runDigest VARCHAR, workloadId VARCHAR,
    implementationId VARCHAR, operationId VARCHAR, status VARCHAR, observedAt TIMESTAMP,
    hardwareModel VARCHAR, comparisonKey VARCHAR, primaryValue DOUBLE, manifest JSON)'})
"""
RANK = """
CREATE TEMP TABLE runs AS SELECT r.runDigest, r.status, r.observedAt, r.hardwareModel AS gpu,
    r.primaryValue AS latency, r.manifest,
    r.manifest ->> '$.run.spec.sourceNative.externalId' AS externalId,
    o.name AS operation, o.family, i.title AS implementation,
    CASE WHEN r.status = 'passed' THEN dense_rank() OVER (
        PARTITION BY r.comparisonKey, r.status = 'passed' ORDER BY r.primaryValue) END AS rank
FROM lines r
JOIN lines w ON w.kind = 'workloads' AND w.id = r.workloadId
JOIN lines o ON o.kind = 'operations' AND o.id = w.operationId
JOIN lines i ON i.kind = 'implementations' AND i.id = r.implementationId
WHERE r.kind = 'benchmark_runs'
"""

QUERIES = {
    "flash_ring": " OR ".join(
        f"{column} ILIKE '%flash\\_ring%' ESCAPE '\\'"
        for column in ("operation", "implementation", "gpu", "externalId")
    ),
    "impl:triton": "implementation ILIKE '%triton%'",
    "family=gemm gpu:b200 latency<2ms": "family = 'gemm' AND gpu ILIKE '%b200%' AND latency < 2e6",
    "latency<2ms": "latency < 2e6",
}
SORTS = {
    "latency": "latency",
    "implementation": "implementation",
    "observedAt": "observedAt",
    "rank": "rank",
}


class Peer:
    def __init__(self, path: Path) -> None:
        self.connection = duckdb.connect()
        self.connection.execute("SET enable_progress_bar = false")
        start = time.perf_counter()
        self.connection.execute(LOAD, [str(path)])
        self.connection.execute(RANK)
        self.load_seconds = time.perf_counter() - start

    def count(self, condition: str = "true") -> int:
        return int(
            self.connection.execute(f"SELECT count(*) FROM runs WHERE {condition}").fetchall()[0][0]
        )

    def milliseconds(self, clause: str) -> float:
        """For all the row numbers, which a table that can be scrolled needs."""
        times = []
        for _ in range(5):
            start = time.perf_counter()
            self.connection.execute(
                f"CREATE OR REPLACE TEMP TABLE shown AS SELECT rowid AS id FROM runs {clause}"
            )
            times.append(1000 * (time.perf_counter() - start))
        return statistics.median(times)
