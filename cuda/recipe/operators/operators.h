#pragma once

#include "cuda/recipe/operators/composer.h"

#include <functional>
#include <map>

namespace ks {

/// Checks its arguments, and adds its primitives to the graph.
class Operator {
public:
    template <typename Compose> Operator(Compose compose)
    {
        if constexpr (std::is_same_v<std::invoke_result_t<Compose, Composer &>, NodeId>)
            m_compose = [compose](Composer &call) -> Value { return TensorValue{compose(call)}; };
        else
            m_compose = compose;
    }

    Value operator()(Composer &call) const { return m_compose(call); }

    /// This is set if PyTorch's kernel makes more passes than ours, fills the chip less, or is
    /// fused where ours is not. Other operators are memory-bound in both, or are library calls.
    bool isUnlikeEager = false;

private:
    std::function<Value(Composer &)> m_compose;
};

inline Operator unlikeEager(Operator each)
{
    each.isUnlikeEager = true;
    return each;
}

/// Maps names to operators. Names, arguments and defaults follow PyTorch; see docs/recipes.md.
using Operators = std::map<std::string, Operator>;
const Operators &allOperators();

Operators pointwiseOperators();
Operators reductionOperators();
Operators normOperators();
Operators lossOperators();
Operators productOperators();
Operators scaledProductOperators();
Operators attentionOperators();
Operators windowOperators();
Operators layoutOperators();

/// What a loss does with its terms. A recipe writes the names in lower case.
enum class LossReduction : std::uint8_t { None, Mean, Sum, BatchMean };

} // namespace ks
