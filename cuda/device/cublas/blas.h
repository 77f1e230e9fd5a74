#pragma once

#include "cuda/device/runtime.h"

#include <cublas_v2.h>

namespace ks::device {

void check(cublasStatus_t status, const char *call);

/// A product step in cuBLAS's terms. cuBLAS is column-major, so it sees a row-major matrix as its
/// transpose. Asking it for outᵀ = rightᵀ · leftᵀ therefore gives a row-major `out` and moves no
/// data.
struct Gemm {
    struct Factor {
        const void *data;
        cublasOperation_t operation;
        int leading;
        std::int64_t batchStride;
        cudaDataType type;
    };

    /// The step must be a Matmul or a ScaledMatmul.
    Gemm(const Step &step, const StepData &data);

    Factor a, b;
    void *c;
    int m, n, k;
    int batches = 1;
    cudaDataType type; ///< The type of the result.
    float alpha = 1;
};

/// Device memory that a library may use as it likes during a call.
struct Workspace {
    void *data = nullptr;
    std::uint64_t bytes = 0;
};

/// Matrix products through the cuBLAS calls that PyTorch makes for them.
class Blas {
public:
    Blas(cudaStream_t stream, Workspace workspace, bool allowTf32);

    static std::string version();
    void multiply(const Gemm &gemm) const;

private:
    Owned<cublasHandle_t, cublasDestroy> m_handle;
};

} // namespace ks::device
