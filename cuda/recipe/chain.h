#pragma once

#include <array>
#include <cstdint>

namespace ks {

enum class Arithmetic : std::uint8_t { Add, Subtract, Multiply, Divide, Power, SquareRoot };

/// `value = value OP other`, where the other side is a constant or one of the node's inputs.
struct Instruction {
    static constexpr int noInput = -1;

    Arithmetic code = Arithmetic::Add;
    bool reversed = false; ///< `value = other OP value`.
    int input = noInput;
    float constant = 0;
};

/// Elementwise work on one running value, which starts as the first input. It is plain data so
/// that a kernel takes it as an argument: fusing operators needs no compiler at run time.
struct Chain {
    static constexpr int maxLength = 12;
    static constexpr int maxInputs = 4;

    int length = 0;
    std::array<Instruction, maxLength> instructions{};

    constexpr void append(const Instruction &instruction) { instructions[length++] = instruction; }
};

} // namespace ks
