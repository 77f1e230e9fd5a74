#pragma once

#include "cuda/kernels/launch.cuh"
#include "cuda/recipe/chain.h"

#include <cmath>

namespace ks::kernels {

template <int Count, typename Function>
__device__ inline void combineEach(float (&values)[Count], const float (&others)[Count],
                                   bool reversed, Function function)
{
#pragma unroll
    for (int i = 0; i < Count; ++i)
        values[i] = function(reversed ? others[i] : values[i], reversed ? values[i] : others[i]);
}

/// Applies one instruction to values in registers. All threads take the same branch, once for
/// `Count` elements, which costs little beside the memory traffic.
template <int Count>
__device__ inline void apply(const Instruction &instruction, float (&values)[Count],
                             const float (&others)[Count])
{
    const bool reversed = instruction.reversed;
    switch (instruction.code) {
    case Arithmetic::Add:
        combineEach(values, others, false, [](float a, float b) { return a + b; });
        break;
    case Arithmetic::Subtract:
        combineEach(values, others, reversed, [](float a, float b) { return a - b; });
        break;
    case Arithmetic::Multiply:
        combineEach(values, others, false, [](float a, float b) { return a * b; });
        break;
    case Arithmetic::Divide:
        combineEach(values, others, reversed, [](float a, float b) { return a / b; });
        break;
    case Arithmetic::Power:
        // PyTorch squares by multiplying, too.
        if (!reversed && instruction.input == Instruction::noInput && instruction.constant == 2)
            combineEach(values, others, false, [](float a, float) { return a * a; });
        else
            combineEach(values, others, reversed, [](float a, float b) { return powf(a, b); });
        break;
    case Arithmetic::SquareRoot:
        combineEach(values, others, false, [](float a, float) { return sqrtf(a); });
        break;
    }
}

/// Runs a chain. `fetch(input, others)` reads the elements of another input.
template <int Count, typename Fetch>
__device__ inline void run(const Chain &chain, float (&values)[Count], Fetch fetch)
{
#pragma unroll 1
    for (int step = 0; step < chain.length; ++step) {
        const Instruction instruction = chain.instructions[step];
        float others[Count];
#pragma unroll
        for (int i = 0; i < Count; ++i)
            others[i] = instruction.constant;
        if (instruction.input != Instruction::noInput)
            fetch(instruction.input, others);
        apply(instruction, values, others);
    }
}

/// Runs a chain whose instructions all take constants.
template <int Count> __device__ inline void run(const Chain &chain, float (&values)[Count])
{
    run(chain, values, [](int, float (&)[Count]) {});
}

} // namespace ks::kernels
