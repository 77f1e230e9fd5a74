#pragma once

// Changes to a graph's seeded values that make a check stronger or quicker.

#include "cuda/recipe/graph/graph.h"

namespace ks {

/// Gives the graph other weights, and inputs from the lower three quarters of their ranges. A mean
/// over many values hardly depends on the seed, so only another range changes it.
Graph withOtherValues(Graph graph);

/// Gives the inputs a new seed and a new part of their range for each `round`. The weights stay.
Graph withValuesOfRound(Graph graph, std::uint32_t round);

/// Gives negative values to the inputs that have none. Returns nullopt if there is no such input.
std::optional<Graph> withSignedValues(Graph graph);

/// Gives one input of 16 bits or more a hundred times its range, which overflows an exponential.
/// It scales the first input, or the largest if `withBothSigns` is set. The others stay, as they
/// may be weights, whose product would overflow.
Graph withLargeValues(Graph graph, bool withBothSigns);

/// A loss or a norm over a billion values would take the CPU half a minute. Where one element of a
/// reduction over the first dimension takes more than `work`, this lets the inputs repeat after a
/// few rows, so that the exact answer follows from those. Other graphs stay as they are.
Graph withRepeatingRows(Graph graph, double work);

} // namespace ks
