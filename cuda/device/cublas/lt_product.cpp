#include "cuda/device/cublas/lt_product.h"

namespace ks::device {
namespace {

std::uint32_t alignmentOf(const void *pointer)
{
    const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(pointer) | 256U;
    return static_cast<std::uint32_t>(address & -address);
}

} // namespace

bool LtProduct::hasScaledModes()
{
    return std::min<std::size_t>(CUBLAS_VERSION, cublasLtGetVersion()) >= 120900;
}

LtProduct::LtProduct(cublasLtHandle_t handle, const Gemm &gemm, const Extras &extras,
                     Workspace workspace)
    : m_gemm(gemm), m_workspace(workspace), m_handle(handle), m_a(describe(gemm.a, gemm.m, gemm.k)),
      m_b(describe(gemm.b, gemm.k, gemm.n)),
      m_c(describe({gemm.c, CUBLAS_OP_N, gemm.m, 0, gemm.type}, gemm.m, gemm.n))
{
    const bool tf32 = extras.allowTf32 && gemm.a.type == CUDA_R_32F;
    cublasLtMatmulDesc_t operation = nullptr;
    check(cublasLtMatmulDescCreate(
              &operation, tf32 ? CUBLAS_COMPUTE_32F_FAST_TF32 : CUBLAS_COMPUTE_32F, CUDA_R_32F),
          "cublasLtMatmulDescCreate");
    m_operation.reset(operation);
    const auto set = [&]<typename T>(cublasLtMatmulDescAttributes_t name, T value) {
        check(cublasLtMatmulDescSetAttribute(operation, name, static_cast<const void *>(&value),
                                             sizeof(T)),
              "cublasLtMatmulDescSetAttribute");
    };
    set(CUBLASLT_MATMUL_DESC_TRANSA, gemm.a.operation);
    set(CUBLASLT_MATMUL_DESC_TRANSB, gemm.b.operation);
    if (extras.bias) {
        set(CUBLASLT_MATMUL_DESC_EPILOGUE,
            extras.relu ? CUBLASLT_EPILOGUE_RELU_BIAS : CUBLASLT_EPILOGUE_BIAS);
        set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, extras.bias);
    } else if (extras.relu) {
        set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_RELU);
    }
#if CUBLAS_VERSION >= 120900
    if (extras.scaling) {
        // Each pair is for cuBLASLt's A, which is the step's right factor, and for its B.
        constexpr std::array<std::array<std::int32_t, 2>, 3> modes = {
            {{CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3, CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3},
             {CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0, CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0},
             {CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F,
              CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F}}};
        const auto [aMode, bMode] = modes.at(static_cast<std::size_t>(*extras.scaling));
        set(CUBLASLT_MATMUL_DESC_A_SCALE_MODE, aMode);
        set(CUBLASLT_MATMUL_DESC_B_SCALE_MODE, bMode);
        set(CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, extras.aScales);
        set(CUBLASLT_MATMUL_DESC_B_SCALE_POINTER, extras.bScales);
    }
#endif
    chooseAlgorithm(extras);
}

/// `rows` and `columns` are those after the matrix's operation.
LtProduct::Layout LtProduct::describe(const Gemm::Factor &matrix, int rows, int columns)
{
    if (matrix.operation != CUBLAS_OP_N)
        std::swap(rows, columns);
    cublasLtMatrixLayout_t layout = nullptr;
    check(cublasLtMatrixLayoutCreate(&layout, matrix.type, rows, columns, matrix.leading),
          "cublasLtMatrixLayoutCreate");
    return Layout(layout);
}

void LtProduct::chooseAlgorithm(const Extras &extras)
{
    cublasLtMatmulPreference_t preference = nullptr;
    check(cublasLtMatmulPreferenceCreate(&preference), "cublasLtMatmulPreferenceCreate");
    const Owned<cublasLtMatmulPreference_t, cublasLtMatmulPreferenceDestroy> owner(preference);
    const auto set = [&](cublasLtMatmulPreferenceAttributes_t name, auto value) {
        check(cublasLtMatmulPreferenceSetAttribute(preference, name, &value, sizeof(value)),
              "cublasLtMatmulPreferenceSetAttribute");
    };
    set(CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, m_workspace.bytes);
    set(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, alignmentOf(m_gemm.a.data));
    set(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, alignmentOf(m_gemm.b.data));
    set(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, alignmentOf(m_gemm.c));
    set(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES,
        std::min(alignmentOf(m_gemm.c), alignmentOf(extras.bias)));

    cublasLtMatmulHeuristicResult_t best{};
    int found = 0;
    const cublasStatus_t status =
        cublasLtMatmulAlgoGetHeuristic(m_handle, m_operation.get(), m_a.get(), m_b.get(), m_c.get(),
                                       m_c.get(), preference, 1, &best, &found);
    if (status == CUBLAS_STATUS_NOT_SUPPORTED || (status == CUBLAS_STATUS_SUCCESS && found == 0)) {
        throw RunnerError(wire::Status::Unavailable, extras.scaling
                                                         ? wire::NoticeCode("no-scaled-product")
                                                         : wire::NoticeCode("no-biased-product"));
    }
    check(status == CUBLAS_STATUS_SUCCESS ? best.state : status, "cublasLtMatmulAlgoGetHeuristic");
    m_algorithm = best.algo;
}

void LtProduct::enqueue(cudaStream_t stream) const
{

    const float zero = 0;
    check(cublasLtMatmul(m_handle, m_operation.get(), &m_gemm.alpha, m_gemm.a.data, m_a.get(),
                         m_gemm.b.data, m_b.get(), &zero, m_gemm.c, m_c.get(), m_gemm.c, m_c.get(),
                         &m_algorithm, m_workspace.data, m_workspace.bytes, stream),
          "cublasLtMatmul");
}

} // namespace ks::device
