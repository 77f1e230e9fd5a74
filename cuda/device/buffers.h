#pragma once

#include "cuda/device/runtime.h"

namespace ks::device {

/// A program's tensors in device memory, with the inputs and parameters filled.
class Buffers {
public:
    /// Where `first` is given, only the inputs and outputs are allocated, and all other buffers are
    /// shared with `first`. The arguments must outlive this.
    Buffers(const Program &program, cudaStream_t stream, const Buffers *first = nullptr);

    StepData dataFor(const Step &step) const;
    /// Reads by plain copies, so that a check does not rest on the kernels that it checks.
    Tile read(const View &view, const Box &box) const;

    char *dataOf(int buffer) const;
    void fill(int buffer, const RandomFill &values) const;
    void poison(int buffer) const;
    /// Notes any poison or NaN in the buffer, for foundAny().
    void searchForPoison(int buffer) const;
    /// Notes where the buffer, as a dense tensor, differs from a view of other memory.
    void searchForDifference(int buffer, const View &view, const void *other, float tolerance,
                             float scale) const;
    /// Says whether a search has found anything. Waits for the stream, and forgets what was found.
    bool foundAny() const;

private:
    void clearFlag() const;

    const Program &m_program;
    cudaStream_t m_stream;
    Memory m_flag;
    std::vector<std::shared_ptr<void>> m_allocations;
};

} // namespace ks::device
