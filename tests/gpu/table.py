"""The figures of each recipe, and how they stand to the targets, as Markdown."""

import statistics
from dataclasses import dataclass

HEADING = """\
| Recipe | Unfused | Eager | Ratio | Fused | Compiled | Ratio | Share of copy rate | Error |
|---|---:|---:|---:|---:|---:|---:|---:|---:|"""


def quotient(above: float | None, below: float | None) -> float | None:
    return None if above is None or below is None else above / below


def text(value: float | None) -> str:
    return "not measured" if value is None else f"{value:.4g}"


@dataclass
class Row:
    """Times are means in nanoseconds."""

    name: str
    unfused: float | None
    eager: float | None
    fused: float | None
    compiled: float | None
    memory_bound: bool
    share_of_copy: float | None  # The least bytes over the fused time, over the copy's rate.
    error: float | None

    def __str__(self) -> str:
        cells = [
            *(text(quotient(ns, 1e6)) for ns in (self.unfused, self.eager)),
            text(quotient(self.unfused, self.eager)),
            *(text(quotient(ns, 1e6)) for ns in (self.fused, self.compiled)),
            text(quotient(self.fused, self.compiled)),
            text(self.share_of_copy) if self.memory_bound else "",
            text(self.error),
        ]
        return f"| {self.name} | {' | '.join(cells)} |"


def summary(rows: list[Row]) -> list[str]:
    to_eager = [ratio for row in rows if (ratio := quotient(row.unfused, row.eager))]
    to_compiled = [ratio for row in rows if (ratio := quotient(row.fused, row.compiled))]
    shares = [row.share_of_copy for row in rows if row.memory_bound and row.share_of_copy]
    mean = statistics.geometric_mean(to_compiled) if to_compiled else None
    return [
        f"Unfused within 10% of eager: {sum(0.9 <= each <= 1.1 for each in to_eager)} of "
        f"{len(to_eager)} measured; {sum(each < 0.9 for each in to_eager)} are faster.",
        f"Fused at 85% or more of the copy rate: {sum(each >= 0.85 for each in shares)} of "
        f"{len(shares)} measured that have no product or convolution.",
        f"Fused over torch.compile, geometric mean of {len(to_compiled)}: {text(mean)}.",
    ]
