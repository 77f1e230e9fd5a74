#pragma once

#include "cuda/device/cublas/blas.h"

#include <cublasLt.h>

namespace ks::device {

/// One product through cuBLASLt, which can apply block scales, or add a bias and a ReLU, in the
/// same kernel.
class LtProduct {
public:
    struct Extras {
        const void *bias = nullptr;
        bool relu = false;
        bool allowTf32 = false;
        std::optional<op::ScaledMatmul::Mode> scaling;
        const void *aScales = nullptr, *bScales = nullptr;
    };

    /// `handle` must outlive this.
    LtProduct(cublasLtHandle_t handle, const Gemm &gemm, const Extras &extras, Workspace workspace);

    /// Whether this build and the library both have the modes for block scales.
    static bool hasScaledModes();

    void enqueue(cudaStream_t stream) const;

private:
    using Layout = Owned<cublasLtMatrixLayout_t, cublasLtMatrixLayoutDestroy>;

    static Layout describe(const Gemm::Factor &matrix, int rows, int columns);
    void chooseAlgorithm(const Extras &extras);

    Gemm m_gemm;
    Workspace m_workspace;
    cublasLtHandle_t m_handle;
    Owned<cublasLtMatmulDesc_t, cublasLtMatmulDescDestroy> m_operation;
    Layout m_a, m_b, m_c;
    cublasLtMatmulAlgo_t m_algorithm{};
};

} // namespace ks::device
