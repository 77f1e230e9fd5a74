#pragma once

// A graph holds plain numbers, and a starting file should follow its sizes. So the recipe is built
// at several sizes, and each number gets a formula that gives it at all of them.

#include "cuda/recipe/graph/graph.h"
#include "cuda/recipe/parse/recipe.h"

#include <functional>
#include <set>

namespace ks::starter {

/// A whole number as C++, with its value in each graph.
struct Formula {
    std::string text;
    std::vector<std::int64_t> values;
};

Formula operator+(const Formula &left, const Formula &right);
Formula operator-(const Formula &left, const Formula &right);
Formula operator*(const Formula &left, const Formula &right);
Formula operator/(const Formula &left, const Formula &right);

/// In brackets, unless it is a single name or number.
std::string enclosed(const std::string &expression);

/// Equal for graphs that differ only in their numbers.
std::string structureOf(const Graph &graph);

/// Numbers are members of a `Problem` called `p`.
class Formulas {
public:
    /// The cases have all their sizes, and one structure.
    Formulas(const Recipe &recipe, const std::vector<Sizes> &cases);

    /// That of the first case.
    const Graph &graph() const { return m_graphs.front(); }

    const std::vector<Formula> &shapeOf(NodeId id) const { return m_shapes[id]; }
    /// A number that a node has. `hints` are tried first.
    Formula whole(NodeId id, const std::function<std::int64_t(const Node &)> &read,
                  std::vector<Formula> hints = {});
    std::string real(NodeId id, const std::function<float(const Node &)> &read);

    struct WindowFormulas {
        Formula size, stride, padding, dilation;
    };
    /// For each dimension of a convolution's or a pool's window.
    std::vector<WindowFormulas> windowOf(NodeId id);

    struct Member {
        std::string type, name, value;
    };
    /// The sizes, and then what follows from them.
    const std::vector<Member> &members() const { return m_members; }
    /// A member's name that no other has.
    std::string newName(std::string wanted);
    /// True only at that case's sizes. It reads the entry point's `sizes`.
    static std::string conditionFor(const Recipe &recipe, const Sizes &sizes);
    /// Whether a number has no formula, or other sizes give another graph.
    bool isInexact() const { return m_isInexact; }

private:
    void addProbes();
    void addShape(NodeId id);
    std::vector<Formula> hintsFor(NodeId id, std::size_t dim);
    Formula constant(std::int64_t value) const;
    std::vector<Formula> withProducts(std::vector<Formula> hints) const;
    std::optional<Formula> derivedFrom(const Formula &base,
                                       const std::vector<std::int64_t> &values) const;
    std::string byCase(const std::function<std::string(std::size_t)> &textOf);
    std::string addMember(const char *type, const char *stem, const std::string &value);

    const Recipe &m_recipe;
    std::size_t m_caseCount;
    std::vector<Sizes> m_sizes; ///< The cases', and then those of the probes.
    std::vector<Graph> m_graphs;
    std::vector<Formula> m_known; ///< The members that are whole.
    std::vector<std::vector<Formula>> m_shapes;
    std::vector<Member> m_members;
    std::set<std::string> m_names;
    bool m_isInexact = false;
};

} // namespace ks::starter
