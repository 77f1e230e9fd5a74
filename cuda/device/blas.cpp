#include "cuda/device/blas.h"

#include "cuda/recipe/text.h"

#include <utility>

namespace ks::device {
namespace {

void check(cublasStatus_t status, const char *call)
{
    if (status == CUBLAS_STATUS_SUCCESS)
        return;
    throw RunError(status == CUBLAS_STATUS_ALLOC_FAILED ? wire::Status::ResourceExceeded
                                                        : wire::Status::RuntimeError,
                   concat(call, " failed: ", cublasGetStatusString(status), "."));
}

int narrow(std::int64_t extent)
{
    if (!std::in_range<int>(extent))
        throw RunError(wire::Status::RuntimeError, "A side of a matrix has 2^31 elements or more.");
    return static_cast<int>(extent);
}

/// cuBLAS is column-major, so it sees a row-major matrix as its transpose. Asking it for
/// outᵀ = rightᵀ · leftᵀ therefore gives a row-major `out` and moves no data.
struct TransposedOperand {
    explicit TransposedOperand(const View &view)
    {
        const std::optional<MatrixLayout> layout = matrixLayout(view);
        if (!layout)
            throw std::logic_error("a matrix was not lowered to a layout that cuBLAS reads");
        operation = layout->columnMajor ? CUBLAS_OP_T : CUBLAS_OP_N;
        leading = narrow(layout->leadingDimension);
        batchStride = layout->batchStride;
    }

    cublasOperation_t operation;
    int leading;
    std::int64_t batchStride;
};

} // namespace

Blas::Blas(cudaStream_t stream, bool allowTf32)
{
    cublasHandle_t handle = nullptr;
    check(cublasCreate(&handle), "cublasCreate");
    m_handle.reset(handle);
    check(cublasSetStream(handle, stream), "cublasSetStream");
    check(cublasSetMathMode(handle, allowTf32 ? CUBLAS_TF32_TENSOR_OP_MATH : CUBLAS_DEFAULT_MATH),
          "cublasSetMathMode");
}

std::string Blas::version()
{
    std::string text;
    for (const libraryPropertyType part : {MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL}) {
        int value = 0;
        check(cublasGetProperty(part, &value), "cublasGetProperty");
        text += concat(text.empty() ? "" : ".", value);
    }
    return text;
}

void Blas::multiply(const View &left, const float *leftData, const View &right,
                    const float *rightData, float *out) const
{
    const std::size_t rank = left.shape.size();
    const int m = narrow(left.shape[rank - 2]);
    const int k = narrow(left.shape.back());
    const int n = narrow(right.shape.back());
    const TransposedOperand a(left);
    const TransposedOperand b(right);
    const float one = 1;
    const float zero = 0;
    if (rank == 2) {
        check(cublasSgemm(m_handle.get(), b.operation, a.operation, n, m, k, &one, rightData,
                          b.leading, leftData, a.leading, &zero, out, n),
              "cublasSgemm");
        return;
    }
    check(cublasSgemmStridedBatched(m_handle.get(), b.operation, a.operation, n, m, k, &one,
                                    rightData, b.leading, b.batchStride, leftData, a.leading,
                                    a.batchStride, &zero, out, n, std::int64_t{m} * n,
                                    narrow(left.shape[0])),
          "cublasSgemmStridedBatched");
}

} // namespace ks::device
