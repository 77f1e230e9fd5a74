// A starting file gets those of these definitions that it names, as it does from the generator's
// prelude.cuh. A blank line separates them, and each may use those before it.

inline int blocksFor(int64_t count, int inEachBlock)
{
    return int(std::min<int64_t>((count - 1) / inEachBlock + 1, 1 << 20));
}

__device__ inline int64_t threadNumber()
{
    return int64_t(blockIdx.x) * blockDim.x + threadIdx.x;
}

__device__ inline int64_t threadCount()
{
    return int64_t(gridDim.x) * blockDim.x;
}

/// The threads of a block join `count` terms, and each gets the result.
template <typename Term, typename Join>
__device__ double fold(int64_t count, double start, Term term, Join join)
{
    __shared__ double parts[1024];
    double own = start;
    for (int64_t j = threadIdx.x; j < count; j += blockDim.x)
        own = join(own, term(j));
    __syncthreads(); // Every thread has now read the last result.
    parts[threadIdx.x] = own;
    __syncthreads();
    for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {
        if (threadIdx.x < half)
            parts[threadIdx.x] = join(parts[threadIdx.x], parts[threadIdx.x + half]);
        __syncthreads();
    }
    return parts[0];
}

template <typename Term> __device__ double sumOf(int64_t count, Term term)
{
    return fold(count, 0, term, [](double a, double b) { return a + b; });
}

template <typename Term> __device__ double largestOf(int64_t count, Term term)
{
    return fold(count, -INFINITY, term, [](double a, double b) { return a > b || a != a ? a : b; });
}

/// This memory for intermediate results is kept between calls, so that no timed call allocates.
template <int Slot> static float *scratch(int64_t floats)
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

static void sortFloats(float *values, int64_t count, cudaStream_t stream)
{
    float *sorted = scratch<-1>(count);
    size_t bytes = 0;
    cub::DeviceRadixSort::SortKeys(nullptr, bytes, values, sorted, int(count), 0, 32, stream);
    float *workspace = scratch<-2>(bytes / sizeof(float) + 1);
    cub::DeviceRadixSort::SortKeys(workspace, bytes, values, sorted, int(count), 0, 32, stream);
    cudaMemcpyAsync(values, sorted, count * sizeof(float), cudaMemcpyDeviceToDevice, stream);
}

static void sumPrefixes(float *values, int64_t count, cudaStream_t stream)
{
    size_t bytes = 0;
    cub::DeviceScan::InclusiveSum(nullptr, bytes, values, values, int(count), stream);
    float *workspace = scratch<-2>(bytes / sizeof(float) + 1);
    cub::DeviceScan::InclusiveSum(workspace, bytes, values, values, int(count), stream);
}
