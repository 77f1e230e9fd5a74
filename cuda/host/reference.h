#pragma once

#include "cuda/host/tile.h"

#include <functional>

namespace ks {

/// Gives part of a node that is op::Given.
using Supply = std::function<Tile(NodeId, const Box &)>;

/// The CPU reference for a part of a graph's output. It computes only what that part needs.
class Reference {
public:
    /// Generates the inputs, so that timing evaluate() leaves them out. `graph` must outlive this.
    Reference(const Graph &graph, const Box &outputBox, const Supply &supply = {});

    Tile evaluate() const;

private:
    const Graph &m_graph;
    std::vector<std::optional<Box>> m_boxes;
    std::vector<Tile> m_sources;
    std::vector<NodeId> m_lastReader;
};

/// Computes the same as Reference, in bounded memory: a sum, mean, extreme or scan over more than
/// `most` elements is taken in parts, and repeating rows are read only once. `progress` is called
/// for each part.
Tile evaluateInParts(const Graph &graph, const Box &box, const Supply &supply,
                     const std::function<void()> &progress, std::int64_t most = 1 << 22);

} // namespace ks
