#pragma once

#include "cuda/device/cublas/lt_product.h"
#include "cuda/wire/memory_plan.h"

namespace ks::device {

/// Prepares a program's matrix products, which share the libraries' handles and one workspace.
class Products {
public:
    Products(cudaStream_t stream, const Program &program, const ProductWorkspaces &sizes,
             bool allowTf32);

    /// This and `step` must outlive the result.
    Prepared prepare(const Step &step, const StepData &data);

private:
    Prepared prepareScaled(const Step &step, const StepData &data);
    std::function<void()> prepareLt(const Gemm &gemm, const LtProduct::Extras &extras);

    cudaStream_t m_stream;
    ProductWorkspaces m_sizes;
    bool m_allowTf32;
    Memory m_workspace;
    std::unique_ptr<Blas> m_blas;
    Owned<cublasLtHandle_t, cublasLtDestroy> m_lt;
};

} // namespace ks::device
