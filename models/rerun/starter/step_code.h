#pragma once

// These write the plainest CUDA for each step, as lines that are not yet indented.

#include "cuda/recipe/types/data_type.h"
#include "models/rerun/starter/symbolic_graph.h"

#include <string>

namespace ks::starter {

/// The statements lead to the value of the element whose row-major index is `i`.
struct ElementCode {
    std::string statements;
    Formula value;
};
/// For a source, the value is the element's place in memory.
ElementCode elementCodeOf(const SymbolicStep &step);

struct KernelCode {
    std::string statements, launch; ///< `launch` has the numbers of blocks and threads.
    std::string then;               ///< This function is then called with the array and its length.
};
/// A step whose elements depend on each other has no ElementCode.
bool needsKernel(const Node &node);
/// The kernel fills an array of floats with all of the step's elements.
KernelCode kernelCodeOf(const SymbolicStep &step, const std::string &array);
/// Runs the statements in one thread for each `i` below `count`.
KernelCode forEachElement(const Formula &count, const std::string &statements);

std::string loopOver(const std::string &variable, const Formula &count, const std::string &body);

// These are the parts of a starting file that do not depend on the workload.

/// Puts the `#include` lines and the helpers that the code uses in front of it.
std::string withHelpers(std::string code);

/// A tensor's elements have the C++ type `element`. The two patterns convert their %1.
struct Conversion {
    std::string element, toFloat, fromFloat;
};
Conversion conversionOf(DataType type);

} // namespace ks::starter
