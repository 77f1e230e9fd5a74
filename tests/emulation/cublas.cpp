// cuBLAS's products, and cuBLASLt's with a bias, a ReLU or block scales.

#include "cuda/recipe/types/data_type.h"
#include "tests/emulation/stand_ins.h"

#include <algorithm>
#include <cstring>
#include <cublasLt.h>
#include <cublas_v2.h>
#include <map>
#include <vector>

using namespace ks::emulation;

struct cublasContext { // NOLINT(readability-identifier-naming): the type behind cuBLAS's handle.
    cudaStream_t stream = nullptr;
    bool tf32 = false;
    bool hasWorkspace = false;
};

namespace {

cublasStatus_t cublasFault(std::string_view function)
{
    return shouldFail(function) ? CUBLAS_STATUS_EXECUTION_FAILED : CUBLAS_STATUS_SUCCESS;
}

/// op(X), of `rows` by `columns`, for a column-major X with a leading dimension.
struct Matrix {
    const void *data;
    cudaDataType library;
    bool transposed;
    std::int64_t rows, columns, leading, batchStride;

    ks::DataType type() const
    {
        static const std::map<cudaDataType, ks::DataType> types = {
            {CUDA_R_32F, ks::DataType::Fp32},
            {CUDA_R_16F, ks::DataType::Fp16},
            {CUDA_R_16BF, ks::DataType::Bf16},
            {CUDA_R_8F_E4M3, ks::DataType::E4m3},
            {CUDA_R_4F_E2M1, ks::DataType::E2m1}};
        return types.at(library);
    }

    /// Narrow types need each column to start on 16 bytes.
    bool isAligned() const
    {
        return reinterpret_cast<std::uintptr_t>(data) % 16 == 0 &&
               leading * bitsOf(type()) % 128 == 0;
    }

    std::int64_t offset(std::int64_t batch, std::int64_t row, std::int64_t column) const
    {
        return batch * batchStride + (transposed ? column + row * leading : row + column * leading);
    }

    float at(std::int64_t batch, std::int64_t row, std::int64_t column) const
    {
        return readElement(type(), data, offset(batch, row, column));
    }

    bool isValid(int batches) const
    {
        return leading >= std::max<std::int64_t>(1, transposed ? columns : rows) &&
               isDeviceRange(data, bytesOf(type(), offset(batches - 1, rows - 1, columns - 1) + 1));
    }
};

/// One factor's block scales, in the layouts of cuBLAS's documentation. `outer` counts the rows of
/// op(A) or the columns of op(B), and `inner` counts along k.
struct Scales {
    std::int32_t mode = CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F;
    const void *data = nullptr;

    bool isTiled() const
    {
        return mode == CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3 ||
               mode == CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0;
    }
    ks::DataType type() const
    {
        if (!isTiled())
            return ks::DataType::Fp32;
        return mode == CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3 ? ks::DataType::E4m3
                                                                : ks::DataType::E8m0;
    }

    std::int64_t offset(std::int64_t outer, std::int64_t inner, std::int64_t outers,
                        std::int64_t k) const
    {
        const int tiledLength = mode == CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3 ? 16 : 32;
        const std::int64_t length = isTiled() ? tiledLength : 128;
        const std::int64_t block = inner / length;
        const std::int64_t paddedBlocks = (k + 4 * length - 1) / (4 * length) * 4;
        if (isTiled())
            return (block / 4 * 4 + outer / 128 * paddedBlocks) * 128 + outer % 32 * 16 +
                   outer % 128 / 32 * 4 + block % 4;
        return mode == CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F ? outer + block * outers
                                                               : block + outer / 128 * paddedBlocks;
    }

    float at(std::int64_t outer, std::int64_t inner, std::int64_t outers, std::int64_t k) const
    {
        if (!data)
            return 1;
        const float scale = readElement(type(), data, offset(outer, inner, outers, k));
        return isTiled() ? std::abs(scale) : scale; // Those types are unsigned.
    }

    /// Whole tiles must be there.
    bool isValid(std::int64_t outers, std::int64_t k) const
    {
        const std::int64_t last = offset(outers - 1, k - 1, outers, k);
        return reinterpret_cast<std::uintptr_t>(data) % 16 == 0 &&
               isDeviceRange(data, isTiled() ? (last / 512 + 1) * 512 : 4 * (last + 1));
    }
};

/// C = alpha · op(A) · op(B) + beta · C, and a bias with one value for each row of C.
struct Product {
    Matrix a, b, c;
    float alpha, beta;
    int batches = 1;
    const void *bias = nullptr;
    bool relu = false;
    Scales aScales, bScales;

    /// The combinations of types, scales, layouts and GPUs that the documentation lists.
    bool isSupported() const
    {
        if (!aScales.data && !bScales.data)
            return isFloating(a.type()) && (c.library == a.library || c.library == CUDA_R_32F);
        const auto has = [&](std::int32_t aMode, std::int32_t bMode, cudaDataType type) {
            return aScales.mode == aMode && bScales.mode == bMode && a.library == type;
        };
        const bool onBlackwell = architecture() >= 100 &&
                                 (has(CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3,
                                      CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3, CUDA_R_4F_E2M1) ||
                                  has(CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0,
                                      CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0, CUDA_R_8F_E4M3));
        const bool onHopper = architecture() == 90 && c.rows % 4 == 0 && c.columns % 4 == 0 &&
                              has(CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F,
                                  CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F, CUDA_R_8F_E4M3);
        return (onBlackwell || onHopper) && a.transposed && !b.transposed && a.isAligned() &&
               b.isAligned() && c.isAligned() && isFloating(c.type()) &&
               a.columns * bitsOf(a.type()) % 128 == 0 && aScales.isValid(c.rows, a.columns) &&
               bScales.isValid(c.columns, a.columns);
    }

    cublasStatus_t enqueueOn(cudaStream_t stream, bool tf32) const
    {
        if (!a.isValid(batches) || !b.isValid(batches) || !c.isValid(batches) || a.rows != c.rows ||
            a.columns != b.rows || b.columns != c.columns || a.library != b.library ||
            (bias && !isDeviceRange(bias, c.rows * bytesOf(c.type()))))
            return CUBLAS_STATUS_INVALID_VALUE;
        if (!isSupported())
            return CUBLAS_STATUS_NOT_SUPPORTED;
        enqueue(stream, [*this, tf32] { run(tf32 && a.library == CUDA_R_32F); });
        return cublasFault("cublasGemm");
    }

    void run(bool tf32) const
    {
        const auto read = [tf32](float value) { return tf32 ? toTf32(value) : value; };
        for (std::int64_t element = 0; element < batches * c.rows * c.columns; ++element) {
            const std::int64_t row = element % c.rows;
            const std::int64_t column = element / c.rows % c.columns;
            const std::int64_t batch = element / c.rows / c.columns;
            float sum = 0;
            for (std::int64_t i = 0; i < a.columns; ++i)
                sum += read(a.at(batch, row, i)) * read(b.at(batch, i, column)) *
                       aScales.at(row, i, c.rows, a.columns) *
                       bScales.at(column, i, c.columns, a.columns);
            // With beta 0, C need not be valid.
            sum = alpha * sum + (beta == 0 ? 0 : beta * c.at(batch, row, column));
            sum += bias ? readElement(c.type(), bias, row) : 0;
            writeElement(c.type(), const_cast<void *>(c.data), c.offset(batch, row, column),
                         relu ? std::max(sum, 0.0F) : sum);
        }
    }
};

struct LtOperation {
    bool tf32;
    std::int32_t transposeA = CUBLAS_OP_N, transposeB = CUBLAS_OP_N;
    std::uint32_t epilogue = CUBLASLT_EPILOGUE_DEFAULT;
    const void *bias = nullptr;
    Scales aScales, bScales;
};

template <typename Own, typename Handle> cublasStatus_t create(Handle *handle, const Own &value)
{
    if (shouldFail("cublasLt*Create"))
        return CUBLAS_STATUS_ALLOC_FAILED;
    *handle = reinterpret_cast<Handle>(new Own(value));
    return CUBLAS_STATUS_SUCCESS;
}

template <typename Own, typename Handle> cublasStatus_t destroy(Handle handle)
{
    delete reinterpret_cast<Own *>(handle);
    return CUBLAS_STATUS_SUCCESS;
}

template <typename T> cublasStatus_t assign(T &to, const void *from, std::size_t bytes)
{
    if (bytes != sizeof(T))
        return CUBLAS_STATUS_INVALID_VALUE;
    std::memcpy(static_cast<void *>(&to), from, bytes);
    return cublasFault("cublasLt*SetAttribute");
}

Matrix matrixOf(cublasLtMatrixLayout_t layout, const void *data,
                std::int32_t operation = CUBLAS_OP_N)
{
    Matrix matrix = *reinterpret_cast<Matrix *>(layout);
    matrix.data = data;
    matrix.transposed = operation != CUBLAS_OP_N;
    if (matrix.transposed)
        std::swap(matrix.rows, matrix.columns);
    return matrix;
}

constexpr std::uint64_t offeredAlgorithm = 17;

std::int64_t ltWorkspace = 0;

} // namespace

std::int64_t ks::emulation::offeredLtWorkspace()
{
    return ltWorkspace;
}

const char *cublasGetStatusString(cublasStatus_t status)
{
    return status == CUBLAS_STATUS_INVALID_VALUE ? "an unsupported value or parameter"
                                                 : "an error of the stand-in";
}

cublasStatus_t cublasGetProperty(libraryPropertyType, int *value)
{
    *value = 0;
    return cublasFault(__func__);
}

cublasStatus_t cublasCreate(cublasHandle_t *handle)
{
    return create(handle, cublasContext());
}

cublasStatus_t cublasDestroy(cublasHandle_t handle)
{
    return destroy<cublasContext>(handle);
}

cublasStatus_t cublasSetStream(cublasHandle_t handle, cudaStream_t streamId)
{
    handle->stream = streamId;
    handle->hasWorkspace = false;
    return cublasFault(__func__);
}

cublasStatus_t cublasSetWorkspace(cublasHandle_t handle, void *workspace,
                                  std::size_t workspaceSizeInBytes)
{
    handle->hasWorkspace =
        isDeviceRange(workspace, static_cast<std::int64_t>(workspaceSizeInBytes));
    return cublasFault(__func__);
}

cublasStatus_t cublasSetMathMode(cublasHandle_t handle, cublasMath_t mode)
{
    handle->tf32 = mode == CUBLAS_TF32_TENSOR_OP_MATH;
    return cublasFault(__func__);
}

// NOLINTBEGIN(readability-identifier-naming): the parameters are named as in cuBLAS's headers.
cublasStatus_t cublasGemmStridedBatchedEx(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const void *alpha, const void *A, cudaDataType Atype, int lda, long long strideA, const void *B,
    cudaDataType Btype, int ldb, long long strideB, const void *beta, void *C, cudaDataType Ctype,
    int ldc, long long strideC, int batchCount, cublasComputeType_t computeType, cublasGemmAlgo_t)
{
    if (computeType != CUBLAS_COMPUTE_32F || !handle->hasWorkspace)
        return CUBLAS_STATUS_NOT_SUPPORTED;
    return Product{{A, Atype, transa != CUBLAS_OP_N, m, k, lda, strideA},
                   {B, Btype, transb != CUBLAS_OP_N, k, n, ldb, strideB},
                   {C, Ctype, false, m, n, ldc, strideC},
                   *static_cast<const float *>(alpha),
                   *static_cast<const float *>(beta),
                   batchCount}
        .enqueueOn(handle->stream, handle->tf32);
}

cublasStatus_t cublasGemmEx(cublasHandle_t handle, cublasOperation_t transa,
                            cublasOperation_t transb, int m, int n, int k, const void *alpha,
                            const void *A, cudaDataType Atype, int lda, const void *B,
                            cudaDataType Btype, int ldb, const void *beta, void *C,
                            cudaDataType Ctype, int ldc, cublasComputeType_t computeType,
                            cublasGemmAlgo_t algo)
{
    return cublasGemmStridedBatchedEx(handle, transa, transb, m, n, k, alpha, A, Atype, lda, 0, B,
                                      Btype, ldb, 0, beta, C, Ctype, ldc, 0, 1, computeType, algo);
}

cublasStatus_t cublasSgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transa,
                                         cublasOperation_t transb, int m, int n, int k,
                                         const float *alpha, const float *A, int lda,
                                         long long strideA, const float *B, int ldb,
                                         long long strideB, const float *beta, float *C, int ldc,
                                         long long strideC, int batchCount)
{
    return cublasGemmStridedBatchedEx(handle, transa, transb, m, n, k, alpha, A, CUDA_R_32F, lda,
                                      strideA, B, CUDA_R_32F, ldb, strideB, beta, C, CUDA_R_32F,
                                      ldc, strideC, batchCount, CUBLAS_COMPUTE_32F,
                                      CUBLAS_GEMM_DEFAULT);
}

cublasStatus_t cublasSgemm(cublasHandle_t handle, cublasOperation_t transa,
                           cublasOperation_t transb, int m, int n, int k, const float *alpha,
                           const float *A, int lda, const float *B, int ldb, const float *beta,
                           float *C, int ldc)
{
    return cublasSgemmStridedBatched(handle, transa, transb, m, n, k, alpha, A, lda, 0, B, ldb, 0,
                                     beta, C, ldc, 0, 1);
}

std::size_t cublasLtGetVersion()
{
    return CUBLAS_VERSION;
}

cublasStatus_t cublasLtCreate(cublasLtHandle_t *lightHandle)
{
    return create(lightHandle, 0);
}

cublasStatus_t cublasLtDestroy(cublasLtHandle_t lightHandle)
{
    return destroy<int>(lightHandle);
}

cublasStatus_t cublasLtMatrixLayoutCreate(cublasLtMatrixLayout_t *matLayout, cudaDataType type,
                                          std::uint64_t rows, std::uint64_t cols, std::int64_t ld)
{
    return create(matLayout, Matrix{nullptr, type, false, static_cast<std::int64_t>(rows),
                                    static_cast<std::int64_t>(cols), ld, 0});
}

cublasStatus_t cublasLtMatrixLayoutDestroy(cublasLtMatrixLayout_t matLayout)
{
    return destroy<Matrix>(matLayout);
}

cublasStatus_t cublasLtMatmulDescCreate(cublasLtMatmulDesc_t *matmulDesc,
                                        cublasComputeType_t computeType, cudaDataType_t scaleType)
{
    if (scaleType != CUDA_R_32F)
        return CUBLAS_STATUS_NOT_SUPPORTED;
    return create(matmulDesc, LtOperation{computeType == CUBLAS_COMPUTE_32F_FAST_TF32});
}

cublasStatus_t cublasLtMatmulDescDestroy(cublasLtMatmulDesc_t matmulDesc)
{
    return destroy<LtOperation>(matmulDesc);
}

cublasStatus_t cublasLtMatmulDescSetAttribute(cublasLtMatmulDesc_t matmulDesc,
                                              cublasLtMatmulDescAttributes_t attr, const void *buf,
                                              std::size_t sizeInBytes)
{
    auto &operation = *reinterpret_cast<LtOperation *>(matmulDesc);
    switch (attr) {
    case CUBLASLT_MATMUL_DESC_TRANSA: return assign(operation.transposeA, buf, sizeInBytes);
    case CUBLASLT_MATMUL_DESC_TRANSB: return assign(operation.transposeB, buf, sizeInBytes);
    case CUBLASLT_MATMUL_DESC_EPILOGUE: return assign(operation.epilogue, buf, sizeInBytes);
    case CUBLASLT_MATMUL_DESC_BIAS_POINTER: return assign(operation.bias, buf, sizeInBytes);
    case CUBLASLT_MATMUL_DESC_A_SCALE_MODE: return assign(operation.aScales.mode, buf, sizeInBytes);
    case CUBLASLT_MATMUL_DESC_A_SCALE_POINTER:
        return assign(operation.aScales.data, buf, sizeInBytes);
    case CUBLASLT_MATMUL_DESC_B_SCALE_MODE: return assign(operation.bScales.mode, buf, sizeInBytes);
    case CUBLASLT_MATMUL_DESC_B_SCALE_POINTER:
        return assign(operation.bScales.data, buf, sizeInBytes);
    default: return CUBLAS_STATUS_NOT_SUPPORTED;
    }
}

// A preference is the workspace that it allows.
cublasStatus_t cublasLtMatmulPreferenceCreate(cublasLtMatmulPreference_t *pref)
{
    return create(pref, std::uint64_t{0});
}

cublasStatus_t cublasLtMatmulPreferenceDestroy(cublasLtMatmulPreference_t pref)
{
    return destroy<std::uint64_t>(pref);
}

cublasStatus_t cublasLtMatmulPreferenceSetAttribute(cublasLtMatmulPreference_t pref,
                                                    cublasLtMatmulPreferenceAttributes_t attr,
                                                    const void *buf, std::size_t sizeInBytes)
{
    if (attr == CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES)
        return assign(*reinterpret_cast<std::uint64_t *>(pref), buf, sizeInBytes);
    std::uint32_t alignment = 0;
    return assign(alignment, buf, sizeInBytes);
}

cublasStatus_t cublasLtMatmulAlgoGetHeuristic(
    cublasLtHandle_t, cublasLtMatmulDesc_t operationDesc, cublasLtMatrixLayout_t,
    cublasLtMatrixLayout_t, cublasLtMatrixLayout_t, cublasLtMatrixLayout_t,
    cublasLtMatmulPreference_t preference, int,
    cublasLtMatmulHeuristicResult_t heuristicResultsArray[], int *returnAlgoCount)
{
    *returnAlgoCount = hasFault("no-scaled-product") &&
                               reinterpret_cast<LtOperation *>(operationDesc)->aScales.data
                           ? 0
                           : 1;
    ltWorkspace = *reinterpret_cast<std::int64_t *>(preference);
    heuristicResultsArray[0] = {
        .algo = {{offeredAlgorithm, *reinterpret_cast<std::uint64_t *>(preference)}}};
    return cublasFault(__func__);
}

cublasStatus_t cublasLtMatmul(cublasLtHandle_t, cublasLtMatmulDesc_t computeDesc, const void *alpha,
                              const void *A, cublasLtMatrixLayout_t Adesc, const void *B,
                              cublasLtMatrixLayout_t Bdesc, const void *beta, const void *C,
                              cublasLtMatrixLayout_t, void *D, cublasLtMatrixLayout_t Ddesc,
                              const cublasLtMatmulAlgo_t *algo, void *workspace,
                              std::size_t workspaceSizeInBytes, cudaStream_t stream)
{
    const auto &operation = *reinterpret_cast<LtOperation *>(computeDesc);
    if (C != D || algo->data[0] != offeredAlgorithm || workspaceSizeInBytes < algo->data[1] ||
        !isDeviceRange(workspace, static_cast<std::int64_t>(workspaceSizeInBytes)))
        return CUBLAS_STATUS_INVALID_VALUE;
    return Product{matrixOf(Adesc, A, operation.transposeA),
                   matrixOf(Bdesc, B, operation.transposeB),
                   matrixOf(Ddesc, D),
                   *static_cast<const float *>(alpha),
                   *static_cast<const float *>(beta),
                   1,
                   (operation.epilogue & CUBLASLT_EPILOGUE_BIAS) != 0 ? operation.bias : nullptr,
                   (operation.epilogue & CUBLASLT_EPILOGUE_RELU) != 0,
                   operation.aScales,
                   operation.bScales}
        .enqueueOn(stream, operation.tf32);
}
// NOLINTEND(readability-identifier-naming)
