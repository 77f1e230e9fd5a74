#pragma once

#include "cuda/recipe/lower/program.h"

#include <string>

namespace ks::generator {

/// This is a whole CUDA C++ file with one `extern "C"` kernel. Its argument is a Tensors.
struct Source {
    std::string name;
    std::string text;
    std::int64_t blocks = 0;
    int threads = 0;
};

/// This lists the buffers of a step's inputs and outputs, without their views' offsets. The last is
/// its scratch memory, which must start as zeros.
using Tensors = std::array<void *, fusion::maxOperands + 1>;

/// The step must be a fusion::Kernel. Every size and stride becomes a constant.
Source generate(const Step &step);

} // namespace ks::generator
