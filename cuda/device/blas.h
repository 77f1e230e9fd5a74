#pragma once

#include "cuda/device/runtime.h"

#include <cublas_v2.h>

namespace ks::device {

/// Matrix products through cuBLAS.
class Blas {
public:
    Blas(cudaStream_t stream, bool allowTf32);

    static std::string version();
    /// Enqueues `out = left · right` for a dense `out`. The pointers are those of the views.
    void multiply(const View &left, const float *leftData, const View &right,
                  const float *rightData, float *out) const;

private:
    Owned<cublasHandle_t, cublasDestroy> m_handle;
};

} // namespace ks::device
