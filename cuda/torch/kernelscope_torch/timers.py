"""Times one trial, in each of the ways that docs/rerunning.md describes."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median
from time import perf_counter_ns
from typing import Any

import torch

from kernelscope_torch import activity
from kernelscope_torch.messages import Failure, Keys, send

# One sample of the graph timer takes about so long, which hides the events and the launch.
GRAPH_NS = 5e6
MOST_ROUNDS = 100
MOST_ATTEMPTS = 6

Flush = Callable[[], object]


@dataclass
class Timed:
    call: Callable[[], object]
    before: Callable[[], None] = lambda: None
    after: Callable[[Any], None] = lambda _: None
    """Gets the call's output as soon as the timer has stopped, before any wait."""
    finish: Callable[[], None] = lambda: None
    """Follows each call that counts, once the host's clock has stopped too."""
    calls: int = 1
    """How many calls of the timed code `call` makes."""
    graphs: "Graphs | None" = None

    def untimed(self) -> None:
        self.before()
        self.call()


def on_cpu(work: Timed, _: Flush) -> Keys:
    work.before()
    started = perf_counter_ns()
    output = work.call()
    elapsed = perf_counter_ns() - started
    work.after(output)
    return {"ns": elapsed, "host_ns": elapsed, "aside_ns": 0}


def between_events(work: Timed, flush: Flush, announces: bool = True) -> Keys:
    """Times a call after a wait and between two CUDA events, as KernelBench and GPU MODE do."""
    work.before()
    start, stop = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    torch.cuda.synchronize()
    started = perf_counter_ns()
    flush()
    start.record()
    output = work.call()
    stop.record()
    launched = perf_counter_ns()
    work.after(output)
    if announces:
        send("launched")
    aside = perf_counter_ns() - launched
    # This waits for all streams, so that the host's clock also sees work outside the events.
    torch.cuda.synchronize()
    elapsed = perf_counter_ns() - started
    return {"ns": float(start.elapsed_time(stop)) * 1e6, "host_ns": elapsed, "aside_ns": aside}


def by_wall_clock(work: Timed, flush: Flush) -> Keys:
    work.before()
    flush()
    torch.cuda.synchronize()
    started = perf_counter_ns()
    output = work.call()
    torch.cuda.synchronize()
    elapsed = perf_counter_ns() - started
    work.after(output)
    work.finish()
    # The runner must not ask the driver within the span, so it asks during one more call.
    work.untimed()
    send("launched")
    torch.cuda.synchronize()
    return {"ns": elapsed, "host_ns": elapsed, "aside_ns": 0}


def by_activity(work: Timed, flush: Flush) -> Keys:
    """Times from the start of the first kernel or copy to the end of the last. As in
    SOL-ExecBench, the work is queued behind the flush with no wait between them."""

    def call(marker: Callable[[], None]) -> None:
        work.before()
        torch.cuda.synchronize()
        flush()
        marker()
        output = work.call()
        send("launched")
        torch.cuda.synchronize()
        marker()
        work.after(output)

    started = perf_counter_ns()
    spans = [each.time_range for each in activity.whole_record_of(call)]
    elapsed = perf_counter_ns() - started
    microseconds = max(each.end for each in spans) - min(each.start for each in spans)
    # The profiler's own time cannot be told apart, so the host's clock is no check here.
    return {"ns": microseconds * 1e3, "host_ns": elapsed, "aside_ns": elapsed}


class Graphs:
    """Many flushes and calls, the flushes alone, and one call whose output is checked."""

    def __init__(self, work: Timed, flush: Flush) -> None:
        def both() -> object:
            flush()
            return work.call()

        once = between_events(Timed(both, work.before), lambda: None, False)["ns"]
        self.rounds = int(min(max(GRAPH_NS / max(once, 1), 1), MOST_ROUNDS))
        self.with_work, _ = self._capture(both, self.rounds)
        self.flushes = None if flush() is None else self._capture(flush, self.rounds)[0]
        self.single, self.output = self._capture(work.call, 1)
        self._flush_ns: deque[float] = deque(maxlen=3)
        self.time_flushes()
        self.time_flushes()

    def time_flushes(self) -> float:
        """Gives the median of the latest three, so that one stall makes no sample fast."""
        if self.flushes is None:
            return 0
        self._flush_ns.append(between_events(Timed(self.flushes.replay), lambda: None, False)["ns"])
        return median(self._flush_ns)

    @staticmethod
    def _capture(call: Callable[[], object], rounds: int) -> tuple[Any, object]:
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph):
            for _ in range(rounds):
                output = call()
        # The first launch of a graph also uploads it.
        graph.replay()
        return graph, output


def in_graph(work: Timed, flush: Flush) -> Keys:
    graphs = work.graphs = work.graphs or Graphs(work, flush)
    for _ in range(MOST_ATTEMPTS):
        flushes = graphs.time_flushes()
        whole = between_events(Timed(graphs.with_work.replay, work.before), lambda: None)
        if whole["ns"] > flushes:
            break
    else:
        raise Failure("unavailable", "lost-in-flushes")
    work.before()
    graphs.single.replay()
    work.after(graphs.output)
    whole["ns"], whole["aside_ns"] = whole["ns"] - flushes, whole["aside_ns"] + flushes
    return {key: ns / graphs.rounds for key, ns in whole.items()}


BY_NAME: dict[str, Callable[[Timed, Flush], Keys]] = {
    "events": between_events,
    "wall": by_wall_clock,
    "cupti": by_activity,
    "graph": in_graph,
}
