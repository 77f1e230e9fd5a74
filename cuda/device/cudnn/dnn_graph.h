#pragma once

#include "cuda/device/cudnn/dnn_descriptor.h"

#include <map>
#include <variant>

namespace ks::device {

/// The GPU to plan for: a live handle or, where there is no GPU, a device-property descriptor.
using PlanTarget = std::variant<cudnnHandle_t, DnnDescriptor>;

struct DnnPlan {
    DnnDescriptor descriptor;
    std::int64_t engine = 0;
    std::int64_t workspaceBytes = 0;
    bool tensorCores = false;
    int passedOver = 0; ///< Engines that cuDNN liked better, but that could not be used.
};

/// Turns a plan down by throwing RunnerError.
using AdoptPlan = std::function<void(const DnnPlan &)>;

struct DnnTensor {
    DnnDescriptor descriptor;
    Shape shape;
};

cudnnDataType_t dnnTypeOf(DataType type);

/// An operation graph of cuDNN's, while it is put together.
class DnnGraph {
public:
    /// A tensor that a variant pack names by `id`, which is above 0.
    struct Argument {
        std::int64_t id = 0;
        Shape shape;
        Shape strides; ///< A dense tensor has none.
        cudnnDataType_t type = CUDNN_DATA_FLOAT;
        std::int64_t alignment = 16;
        bool byValue = false; ///< A scalar in host memory.
        /// Where each of its sequences starts, in elements.
        const DnnTensor *raggedOffsets = nullptr;
    };

    static DnnTensor argument(const Argument &argument);
    /// A tensor that exists only inside cuDNN's kernel.
    DnnTensor inner(const Shape &shape, cudnnDataType_t type = CUDNN_DATA_FLOAT,
                    const Shape &strides = {});

    void add(const DnnDescriptor &operation) { m_operations.push_back(operation); }
    /// Adds an operation with one to three inputs, and gives `out`.
    DnnTensor pointwise(cudnnPointwiseMode_t mode, const std::vector<DnnTensor> &inputs,
                        DnnTensor out, cudnnDataType_t arithmetic = CUDNN_DATA_FLOAT,
                        std::int64_t axis = 0);

    /// Plans as PyTorch does by default, with the first engine of cuDNN's heuristics that keeps the
    /// precision and that `adopt` can use, with no autotuning. Gives nothing where cuDNN has none.
    /// Where `adopt` turns all down, its first error is passed on.
    std::optional<DnnPlan> plan(const PlanTarget &target, bool allowTensorCores,
                                const AdoptPlan &adopt) const;

private:
    std::vector<DnnDescriptor> m_operations;
    std::int64_t m_nextInner = 1000;
};

/// A handle on a stream, and the plan that it has adopted, with all that this needs to run.
class DnnCall {
public:
    explicit DnnCall(cudaStream_t stream);

    cudnnHandle_t handle() const { return m_handle.get(); }
    /// Like PyTorch, it runs the plan once: only that shows that it can run.
    void adopt(const DnnPlan &plan, const std::map<std::int64_t, void *> &tensors);
    void enqueue() const;

private:
    Owned<cudnnHandle_t, cudnnDestroy> m_handle;
    Memory m_workspace;
    std::optional<DnnDescriptor> m_plan, m_pointers;
};

} // namespace ks::device
