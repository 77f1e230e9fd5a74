#include "models/rerun/starter/helpers.h"

#include "cuda/recipe/text.h"
#include "cuda/wire/notice.h"

namespace ks::starter {
namespace {

struct Helper {
    const char *usedAs, *code;
};

/// Each may use those before it.
constexpr auto helpers = std::to_array<Helper>({
    {"threadNumber(", R"(constexpr int threadsInBlock = 256;
int blocksFor(int64_t threads) { return int(std::min<int64_t>((threads - 1) / threadsInBlock + 1, 1 << 20)); }
__device__ int64_t threadNumber() { return int64_t(blockIdx.x) * blockDim.x + threadIdx.x; }
__device__ int64_t threadCount() { return int64_t(gridDim.x) * blockDim.x; }
)"},
    {"infinity(", "__host__ __device__ float infinity() { return INFINITY; }\n"},
    {"larger(", "// As in PyTorch, a NaN stays one.\n__device__ float larger(float a, float b) { "
                "return a > b || a != a ? a : b; }\n"},
    {"clamped(", "__device__ float clamped(float x, float low, float high) { return x < low ? low "
                 ": x > high ? high : x; }\n"},
    {"mish(",
     "__device__ float mish(float x) { return x * tanhf(x > 20 ? x : log1pf(expf(x))); }\n"},
    {"powerOfTwo(", R"(__device__ float powerOfTwo(float x, float upFrom)
{
    if (fabsf(x) < 0x1p-126F)
        return fabsf(x);
    const float below = ldexpf(1, ilogbf(x));
    return fabsf(x) >= upFrom * below ? 2 * below : below;
}
)"},
    {"dropoutMask(", R"(// The same seeded choice as the reference makes.
__device__ float dropoutMask(uint64_t stream, unsigned threshold, uint64_t index)
{
    uint64_t bits = ((stream << 48) + index + 1) * 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebULL;
    return bits >> 40 < threshold ? 0 : 1;
}
)"},
    {"decode<", R"(// A float of 8 or 4 bits, by the widths of its exponent and its fraction.
template <int Exponent, int Fraction, int Bias> __device__ float decode(unsigned code)
{
    const int exponent = code >> Fraction & ((1 << Exponent) - 1);
    const int steps = (code & ((1 << Fraction) - 1)) + (exponent > 0 ? 1 << Fraction : 0);
    const float size = ldexpf(steps, (exponent > 0 ? exponent : 1) - Bias - Fraction);
    return code >> (Exponent + Fraction) & 1 ? -size : size;
}
)"},
    {"encode<", R"(// To the nearest, with ties to even. It saturates.
template <int Exponent, int Fraction, int Bias> __device__ uint8_t encode(float value, float largest)
{
    const float size = fminf(fabsf(value), largest);
    const int exponent = ilogbf(fmaxf(size, ldexpf(1, 1 - Bias)));
    const int code = ((exponent + Bias - 1) << Fraction) + int(rintf(ldexpf(size, Fraction - exponent)));
    return code | (value < 0 && code > 0 ? 1 << (Exponent + Fraction) : 0);
}
)"},
    {"encodeExponent(", R"(// A power of two, as its exponent plus 127. A tie rounds up.
__device__ uint8_t encodeExponent(float value)
{
    const float size = fminf(fmaxf(fabsf(value), 0x1p-127F), 0x1p127F);
    return ilogbf(size) + (size >= ldexpf(1.5F, ilogbf(size)) ? 128 : 127);
}
)"},
    {"fold(", R"(// The threads of a block join `count` terms, and each gets the result.
template <typename Term, typename Join> __device__ double fold(int64_t count, double start, Term term, Join join)
{
    __shared__ double parts[1024];
    double own = start;
    for (int64_t j = threadIdx.x; j < count; j += blockDim.x)
        own = join(own, term(j));
    __syncthreads(); // All have read the last result.
    parts[threadIdx.x] = own;
    __syncthreads();
    for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {
        if (threadIdx.x < half)
            parts[threadIdx.x] = join(parts[threadIdx.x], parts[threadIdx.x + half]);
        __syncthreads();
    }
    return parts[0];
}
)"},
    {"sumOf(", R"(template <typename Term> __device__ double sumOf(int64_t count, Term term)
{
    return fold(count, 0, term, [](double a, double b) { return a + b; });
}
)"},
    {"largestOf(", R"(template <typename Term> __device__ double largestOf(int64_t count, Term term)
{
    return fold(count, -INFINITY, term, [](double a, double b) { return a > b || a != a ? a : b; });
}
)"},
    {"scratch<",
     R"(// Memory for intermediate results. It is kept between calls, so that no timed call allocates.
template <int Slot> float *scratch(int64_t floats)
{
    static void *memory = nullptr;
    static int64_t capacity = 0;
    if (floats > capacity) {
        if (memory)
            cudaFree(memory);
        capacity = cudaMalloc(&memory, floats * sizeof(float)) == cudaSuccess ? floats : 0;
    }
    return static_cast<float *>(memory);
}
)"},
    {"sortFloats(", R"(void sortFloats(float *values, int64_t count, cudaStream_t stream)
{
    float *sorted = scratch<-1>(count);
    size_t bytes = 0;
    cub::DeviceRadixSort::SortKeys(nullptr, bytes, values, sorted, int(count), 0, 32, stream);
    float *workspace = scratch<-2>(bytes / sizeof(float) + 1);
    cub::DeviceRadixSort::SortKeys(workspace, bytes, values, sorted, int(count), 0, 32, stream);
    cudaMemcpyAsync(values, sorted, count * sizeof(float), cudaMemcpyDeviceToDevice, stream);
}
)"},
    {"sumPrefixes(", R"(void sumPrefixes(float *values, int64_t count, cudaStream_t stream)
{
    size_t bytes = 0;
    cub::DeviceScan::InclusiveSum(nullptr, bytes, values, values, int(count), stream);
    float *workspace = scratch<-2>(bytes / sizeof(float) + 1);
    cub::DeviceScan::InclusiveSum(workspace, bytes, values, values, int(count), stream);
}
)"},
});

struct Conversion {
    const char *element, *toFloat, *fromFloat;
};

Conversion conversionOf(DataType type)
{
    using enum DataType;
    switch (type) {
    case Fp32: return {"float", "%1", "%1"};
    case Fp16: return {"__half", "__half2float(%1)", "__float2half_rn(%1)"};
    case Bf16: return {"__nv_bfloat16", "__bfloat162float(%1)", "__float2bfloat16_rn(%1)"};
    case Bool: return {"bool", "float(%1)", "bool(%1)"};
    case Int64: return {"int64_t", "float(%1)", "int64_t(%1)"};
    case Int32: return {"int32_t", "float(%1)", "int32_t(%1)"};
    case Int8: return {"int8_t", "float(%1)", "int8_t(%1)"};
    case Uint8: return {"uint8_t", "float(%1)", "uint8_t(%1)"};
    case E4m3: return {"uint8_t", "decode<4, 3, 7>(%1)", "encode<4, 3, 7>(%1, 448)"};
    case E4m3Fnuz: return {"uint8_t", "decode<4, 3, 8>(%1)", "encode<4, 3, 8>(%1, 240)"};
    case E5m2: return {"uint8_t", "decode<5, 2, 15>(%1)", "encode<5, 2, 15>(%1, 57344)"};
    case E2m1: return {"uint8_t", "decode<2, 1, 1>(%1)", "encode<2, 1, 1>(%1, 6)"};
    case E8m0: return {"uint8_t", "ldexpf(1, %1 - 127)", "encodeExponent(%1)"};
    }
    return {};
}

} // namespace

std::string includesFor(const std::string &code)
{
    std::string lines =
        "#include <algorithm>\n#include <cmath>\n#include <cstdint>\n#include <cuda_runtime.h>\n";
    for (const auto &[use, header] : {std::pair("__half", "cuda_fp16.h"),
                                      {"bfloat16", "cuda_bf16.h"},
                                      {"cub::DeviceRadixSort", "cub/device/device_radix_sort.cuh"},
                                      {"cub::DeviceScan", "cub/device/device_scan.cuh"}}) {
        if (code.find(use) != std::string::npos)
            lines += concat("#include <", header, ">\n");
    }
    return lines;
}

std::string helpersFor(const std::string &code)
{
    std::string needed;
    for (auto helper = helpers.rbegin(); helper != helpers.rend(); ++helper) {
        if (code.find(helper->usedAs) != std::string::npos ||
            needed.find(helper->usedAs) != std::string::npos)
            needed = concat(helper->code, '\n', needed);
    }
    return needed;
}

const char *elementTypeOf(DataType type)
{
    return conversionOf(type).element;
}

std::string loaded(DataType type, const std::string &tensor, const std::string &index)
{
    const std::string element = bitsOf(type) == 4
                                    ? concat(tensor, "[", index, " / 2] >> ", index, " % 2 * 4")
                                    : concat(tensor, '[', index, ']');
    return wire::fillIn(conversionOf(type).toFloat, {element});
}

std::string encoded(DataType type, const std::string &value)
{
    return wire::fillIn(conversionOf(type).fromFloat, {value});
}

std::string rounded(DataType type, const std::string &value)
{
    return isNarrowFloat(type) ? wire::fillIn(conversionOf(type).toFloat, {encoded(type, value)})
                               : value;
}

} // namespace ks::starter
