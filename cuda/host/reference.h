#pragma once

#include "cuda/host/tile.h"

namespace ks {

/// The CPU reference for a part of a graph's output. It computes only what that part needs.
class Reference {
public:
    /// Generates the inputs, so that timing evaluate() leaves them out. `graph` must be unfused,
    /// and outlive this object.
    Reference(const Graph &graph, Box outputBox);

    Tile evaluate() const;

private:
    const Graph &m_graph;
    Box m_outputBox;
    std::vector<std::optional<Box>> m_boxes;
    std::vector<Tile> m_sources;
    std::vector<NodeId> m_lastReader;
};

} // namespace ks
