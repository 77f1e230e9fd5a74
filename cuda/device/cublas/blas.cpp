#include "cuda/device/cublas/blas.h"

#include "cuda/recipe/text.h"

namespace ks::device {
namespace {

cudaDataType libraryType(DataType type)
{
    switch (type) {
    case DataType::Fp32: return CUDA_R_32F;
    case DataType::Fp16: return CUDA_R_16F;
    case DataType::Bf16: return CUDA_R_16BF;
    // The product's alpha makes up for the other bias of e4m3fnuz.
    case DataType::E4m3:
    case DataType::E4m3Fnuz: return CUDA_R_8F_E4M3;
#if CUBLAS_VERSION >= 120900
    case DataType::E2m1: return CUDA_R_4F_E2M1;
#endif
    default: throw std::logic_error("a matrix was not lowered to a type that cuBLAS reads");
    }
}

Gemm::Factor transposed(const View &view, const void *data)
{
    const std::optional<MatrixLayout> layout = matrixLayout(view);
    if (!layout)
        throw std::logic_error("a matrix was not lowered to a layout that cuBLAS reads");
    return {data, layout->columnMajor ? CUBLAS_OP_T : CUBLAS_OP_N,
            static_cast<int>(layout->leadingDimension), layout->batchStride,
            libraryType(view.type)};
}

} // namespace

void check(cublasStatus_t status, const char *call)
{
    if (status == CUBLAS_STATUS_SUCCESS)
        return;
    throw RunnerError(status == CUBLAS_STATUS_ALLOC_FAILED ? wire::Status::ResourceExceeded
                                                           : wire::Status::RuntimeError,
                      "call-failed", call, concat(cublasGetStatusString(status), "."));
}

// A recipe with a side that does not fit an int is refused.
Gemm::Gemm(const Step &step, const StepData &data)
    : a(transposed(step.inputs[1].view, data.inputs[1])),
      b(transposed(step.inputs[0].view, data.inputs[0])), c(data.outputs[0])
{
    const View &out = step.outputs[0].view;
    m = static_cast<int>(out.shape.back());
    n = static_cast<int>(out.shape[out.shape.size() - 2]);
    k = static_cast<int>(step.inputs[0].view.shape.back());
    if (out.shape.size() == 3)
        batches = static_cast<int>(out.shape[0]);
    type = libraryType(out.type);
    const auto *scaled = step.as<op::ScaledMatmul>();
    alpha = scaled ? scaled->alpha : std::get<op::Matmul>(step.task).alpha;
    // A scaled product's right factor is [n, k].
    if (scaled)
        a.operation = CUBLAS_OP_T;
}

Blas::Blas(cudaStream_t stream, Workspace workspace, bool allowTf32)
{
    cublasHandle_t handle = nullptr;
    check(cublasCreate(&handle), "cublasCreate");
    m_handle.reset(handle);
    check(cublasSetStream(handle, stream), "cublasSetStream");
    // With a workspace of ours, cuBLAS allocates none inside a CUDA graph.
    check(cublasSetWorkspace(handle, workspace.data, workspace.bytes), "cublasSetWorkspace");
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

void Blas::multiply(const Gemm &gemm) const
{
    const auto &[a, b, c, m, n, k, batches, type, alpha] = gemm;
    cublasHandle_t handle = m_handle.get();

    const float zero = 0;
    const std::int64_t cStride = std::int64_t{m} * n;
    const auto *aFloats = static_cast<const float *>(a.data);
    const auto *bFloats = static_cast<const float *>(b.data);
    if (a.type == CUDA_R_32F && batches == 1) {
        check(cublasSgemm(handle, a.operation, b.operation, m, n, k, &alpha, aFloats, a.leading,
                          bFloats, b.leading, &zero, static_cast<float *>(c), m),
              "cublasSgemm");
    } else if (a.type == CUDA_R_32F) {
        check(cublasSgemmStridedBatched(handle, a.operation, b.operation, m, n, k, &alpha, aFloats,
                                        a.leading, a.batchStride, bFloats, b.leading, b.batchStride,
                                        &zero, static_cast<float *>(c), m, cStride, batches),
              "cublasSgemmStridedBatched");
    } else if (batches == 1) {
        check(cublasGemmEx(handle, a.operation, b.operation, m, n, k, &alpha, a.data, a.type,
                           a.leading, b.data, b.type, b.leading, &zero, c, type, m,
                           CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT),
              "cublasGemmEx");
    } else {
        check(cublasGemmStridedBatchedEx(handle, a.operation, b.operation, m, n, k, &alpha, a.data,
                                         a.type, a.leading, a.batchStride, b.data, b.type,
                                         b.leading, b.batchStride, &zero, c, type, m, cStride,
                                         batches, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT),
              "cublasGemmStridedBatchedEx");
    }
}

} // namespace ks::device
