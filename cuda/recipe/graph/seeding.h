#pragma once

// Changes to a graph's seeded values that make a check stronger or quicker.

#include "cuda/recipe/graph/graph.h"

namespace ks {

/// Other weights, and inputs from the lower three quarters of their ranges. A mean over many values
/// hardly depends on the seed, so only another range gives it another answer.
Graph withOtherValues(Graph graph);

/// New inputs for each `round`, from a part of their ranges that differs too. The weights stay.
Graph withValuesOfRound(Graph graph, std::uint32_t round);

/// Inputs that are never negative get negative values too. Nothing where there is no such input.
std::optional<Graph> withSignedValues(Graph graph);

/// One input of 16 bits or more gets a hundred times its range, which overflows an exponential. It
/// is the first one, or for both signs the largest. Others may be weights, whose product would
/// overflow.
Graph withLargeValues(Graph graph, bool withBothSigns);

/// A loss or a norm over a billion values would take the CPU half a minute. Where one element of a
/// reduction over the first dimension takes more than `work`, this lets the inputs repeat after a
/// few rows, so that the exact answer follows from those. Other graphs stay as they are.
Graph withRepeatingRows(Graph graph, double work);

} // namespace ks
