#include "tests/emulation/stand_ins.h"

#include <algorithm>
#include <cublas_v2.h>

using namespace ks::emulation;

struct cublasContext { // NOLINT(readability-identifier-naming): the type behind cuBLAS's handle.
    cudaStream_t stream = nullptr;
    bool tf32 = false;
};

namespace {

cublasStatus_t injected(std::string_view function)
{
    return shouldFail(function) ? CUBLAS_STATUS_EXECUTION_FAILED : CUBLAS_STATUS_SUCCESS;
}

/// op(X), of `rows` by `columns`, for a column-major X with a leading dimension.
struct Operand {
    const float *data;
    bool transposed;
    std::int64_t rows, columns, leading, batchStride;

    std::int64_t offset(std::int64_t batch, std::int64_t row, std::int64_t column) const
    {
        return batch * batchStride + (transposed ? column + row * leading : row + column * leading);
    }

    bool isValid(int batches) const
    {
        const std::int64_t last = offset(batches - 1, rows - 1, columns - 1);
        return leading >= std::max<std::int64_t>(1, transposed ? columns : rows) &&
               isDeviceRange(data, (last + 1) * std::int64_t{sizeof(float)});
    }
};

} // namespace

const char *cublasGetStatusString(cublasStatus_t status)
{
    return status == CUBLAS_STATUS_INVALID_VALUE ? "an unsupported value or parameter"
                                                 : "an error of the stand-in";
}

cublasStatus_t cublasGetProperty(libraryPropertyType, int *value)
{
    *value = 0;
    return injected(__func__);
}

cublasStatus_t cublasCreate(cublasHandle_t *handle)
{
    if (shouldFail(__func__))
        return CUBLAS_STATUS_ALLOC_FAILED;
    *handle = new cublasContext;
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasDestroy(cublasHandle_t handle)
{
    delete handle;
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasSetStream(cublasHandle_t handle, cudaStream_t streamId)
{
    handle->stream = streamId;
    return injected(__func__);
}

cublasStatus_t cublasSetMathMode(cublasHandle_t handle, cublasMath_t mode)
{
    handle->tf32 = mode == CUBLAS_TF32_TENSOR_OP_MATH;
    return injected(__func__);
}

// NOLINTBEGIN(readability-identifier-naming): the parameters are named as in cuBLAS's header.
cublasStatus_t cublasSgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transa,
                                         cublasOperation_t transb, int m, int n, int k,
                                         const float *alpha, const float *A, int lda,
                                         long long strideA, const float *B, int ldb,
                                         long long strideB, const float *beta, float *C, int ldc,
                                         long long strideC, int batchCount)
{
    const Operand a{A, transa != CUBLAS_OP_N, m, k, lda, strideA};
    const Operand b{B, transb != CUBLAS_OP_N, k, n, ldb, strideB};
    const Operand c{C, false, m, n, ldc, strideC};
    if (!a.isValid(batchCount) || !b.isValid(batchCount) || !c.isValid(batchCount))
        return CUBLAS_STATUS_INVALID_VALUE;
    enqueue(handle->stream, [=, alpha = *alpha, beta = *beta, tf32 = handle->tf32] {
        const auto read = [tf32](float value) { return tf32 ? toTf32(value) : value; };
        for (std::int64_t element = 0; element < std::int64_t{batchCount} * m * n; ++element) {
            const std::int64_t row = element % m;
            const std::int64_t column = element / m % n;
            const std::int64_t batch = element / m / n;
            float sum = 0;
            for (int i = 0; i < k; ++i)
                sum += read(A[a.offset(batch, row, i)]) * read(B[b.offset(batch, i, column)]);
            float &out = C[c.offset(batch, row, column)];
            out = alpha * sum + (beta == 0 ? 0 : beta * out); // With beta 0, C need not be valid.
        }
    });
    return injected(__func__);
}

cublasStatus_t cublasSgemm(cublasHandle_t handle, cublasOperation_t transa,
                           cublasOperation_t transb, int m, int n, int k, const float *alpha,
                           const float *A, int lda, const float *B, int ldb, const float *beta,
                           float *C, int ldc)
{
    return cublasSgemmStridedBatched(handle, transa, transb, m, n, k, alpha, A, lda, 0, B, ldb, 0,
                                     beta, C, ldc, 0, 1);
}
// NOLINTEND(readability-identifier-naming)
