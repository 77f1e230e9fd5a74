// Kernels that reduce or scan have this after the prelude.

// A fold is what a thread knows so far of one reduction. It takes in elements with add(), and after
// seal() the others' folds with merge().

struct Sum {
    static constexpr int size = 1;
    float state[size] = {0};

    __device__ void add(float x) { state[0] += x; }
    __device__ void seal() {}
    __device__ void merge(const Sum &other) { add(other.state[0]); }
};

struct Extreme {
    static constexpr int size = 1;
    float state[size] = {-infinity()};

    __device__ void add(float x) { state[0] = larger(state[0], x); }
    __device__ void seal() {}
    __device__ void merge(const Extreme &other) { add(other.state[0]); }
};

/// The state is the largest value, and where it first occurs.
struct ExtremePlace {
    static constexpr int size = 2;
    float state[size] = {-infinity(), infinity()};

    __device__ void add(float x, float place)
    {
        const bool wins = x > state[0] || (x == state[0] && place < state[1]);
        state[0] = wins ? x : state[0];
        state[1] = wins ? place : state[1];
    }

    __device__ void seal() {}
    __device__ void merge(const ExtremePlace &other) { add(other.state[0], other.state[1]); }
};

/// Once sealed, the state is the mean, the sum of squared deviations, and the count. Before that it
/// sums distances from the first element, which do not cancel as plain squares would.
struct Moments {
    static constexpr int size = 3;
    float state[size] = {0, 0, 0};
    float first = 0;

    __device__ void add(float x)
    {
        first = state[2] == 0 ? x : first;
        state[0] += x - first;
        state[1] += (x - first) * (x - first);
        state[2] += 1;
    }

    __device__ void seal()
    {
        const float shift = state[0] / fmaxf(state[2], 1);
        state[1] = larger(state[1] - shift * state[0], 0);
        state[0] = first + shift;
    }

    /// This is the parallel variance algorithm of Chan et al.
    __device__ void merge(const Moments &other)
    {
        const float weight = other.state[2] / fmaxf(state[2] + other.state[2], 1);
        const float gap = other.state[0] - state[0];
        state[0] += gap * weight;
        state[1] += other.state[1] + gap * gap * state[2] * weight;
        state[2] += other.state[2];
    }
};

/// The state is the maximum, and the sum of exp(x − maximum).
struct Exponentials {
    static constexpr int size = 2;
    /// The maximum starts finite, as rescaling the empty sum from minus infinity would give a NaN.
    float state[size] = {-3.40282347e38F, 0};

    __device__ void add(float x, float weight = 1)
    {
        const float smaller = expf(-fabsf(x - state[0]));
        state[1] = x > state[0] ? state[1] * smaller + weight : state[1] + weight * smaller;
        state[0] = larger(state[0], x);
    }

    __device__ void seal() {}
    __device__ void merge(const Exponentials &other) { add(other.state[0], other.state[1]); }
};

/// A team shares rows among a block's threads. `Lanes` adjacent threads take adjacent rows,
/// `Members` threads at that distance share a row, and `Splits` blocks do too. The whole block must
/// call each function that takes `shared` memory.
template <unsigned Threads, unsigned Lanes, unsigned Members, unsigned Splits> struct Team {
    static constexpr unsigned rowsPerBlock = Threads / Members;
    static constexpr unsigned span = Lanes * Members;

    __device__ static unsigned member() { return threadIdx.x / Lanes % Members; }
    __device__ static unsigned rowInBlock()
    {
        return threadIdx.x / span * Lanes + threadIdx.x % Lanes;
    }
    __device__ static unsigned rowBlock() { return blockIdx.x / Splits; }
    __device__ static unsigned split() { return blockIdx.x % Splits; }

    template <typename Fold, int Count> __device__ static void shareInWarp(Fold (&folds)[Count])
    {
#pragma unroll
        for (unsigned distance = Lanes; distance < span && distance < 32; distance *= 2) {
#pragma unroll
            for (Fold &fold : folds) {
                Fold other;
#pragma unroll
                for (int i = 0; i < Fold::size; ++i)
                    other.state[i] = __shfl_xor_sync(0xffffffffU, fold.state[i], distance);
                fold.merge(other);
            }
        }
    }

    /// Gives every member the folds of all.
    template <typename Fold, int Count>
    __device__ static void share(Fold (&folds)[Count], float *shared)
    {
        shareInWarp(folds);
        if constexpr (span > 32) {
            const auto place = [](int figure, unsigned warp) {
                return (figure * (Threads / 32) + warp) * Lanes + threadIdx.x % Lanes;
            };
            if (threadIdx.x % 32 < Lanes) {
#pragma unroll
                for (int i = 0; i < Count * Fold::size; ++i)
                    shared[place(i, threadIdx.x / 32)] =
                        folds[i / Fold::size].state[i % Fold::size];
            }
            __syncthreads(); // Every warp has offered its folds.
#pragma unroll
            for (int result = 0; result < Count; ++result) {
                folds[result] = Fold();
                for (unsigned warp = threadIdx.x % 32 / Lanes; warp < span / 32;
                     warp += 32 / Lanes) {
                    Fold other;
#pragma unroll
                    for (int i = 0; i < Fold::size; ++i)
                        other.state[i] = shared[place(result * Fold::size + i,
                                                      threadIdx.x / span * (span / 32) + warp)];
                    folds[result].merge(other);
                }
            }
            __syncthreads(); // Every thread has taken them.
            shareInWarp(folds);
        }
    }

    /// Leaves this block's shared folds for the other blocks of the row. The one that comes last
    /// takes them all in, and is the only one to return true.
    template <typename Fold, int Count>
    __device__ static bool meetOtherSplits(Fold (&folds)[Count], float *shared, void *scratch,
                                           unsigned rowBlocks)
    {
        const auto partialsOf = [&](unsigned long long other) {
            return static_cast<float *>(scratch) + rowBlocks +
                   ((rowBlock() * Splits + other) * rowsPerBlock + rowInBlock()) * Count *
                       Fold::size;
        };
        if (member() == 0) {
#pragma unroll
            for (int i = 0; i < Count * Fold::size; ++i)
                partialsOf(split())[i] = folds[i / Fold::size].state[i % Fold::size];
        }
        __threadfence();
        __syncthreads();
        __shared__ bool isLast;
        if (threadIdx.x == 0) {
            // The counter wraps to 0 with the last block, ready for the next launch.
            isLast =
                atomicInc(static_cast<unsigned *>(scratch) + rowBlock(), Splits - 1) == Splits - 1;
            __threadfence();
        }
        __syncthreads();
        if (!isLast)
            return false;
#pragma unroll
        for (int result = 0; result < Count; ++result) {
            folds[result] = Fold();
            for (unsigned other = member(); other < Splits; other += Members) {
                Fold partial;
#pragma unroll
                for (int i = 0; i < Fold::size; ++i)
                    partial.state[i] = __ldcg(partialsOf(other) + result * Fold::size + i);
                folds[result].merge(partial);
            }
        }
        share(folds, shared);
        return true;
    }

    /// Turns one step's values into running sums or products, and adds the step to `totals`. With
    /// one total, the values follow each other in one row.
    template <bool Product, int Width, int Count>
    __device__ static void scan(float (&values)[Width], float (&totals)[Count], float *shared)
    {
        const auto join = [](float a, float b) { return Product ? a * b : a + b; };
#pragma unroll
        for (int i = Count; i < Width; ++i)
            values[i] = join(values[i - 1], values[i]);
#pragma unroll
        for (int result = 0; result < Count; ++result) {
            float all = values[Width - Count + result];
            float before = totals[result];
#pragma unroll
            for (unsigned distance = Lanes; distance < span; distance *= 2) {
                const float other = exchange(all, distance, shared);
                before = (threadIdx.x & distance) != 0 ? join(other, before) : before;
                all = join(all, other);
            }
            totals[result] = join(totals[result], all);
#pragma unroll
            for (int i = result; i < Width; i += Count)
                values[i] = join(before, values[i]);
        }
    }

    /// Gives the value of the thread whose number differs in the bit `distance`.
    __device__ static float exchange(float value, unsigned distance, float *shared)
    {
        if (distance < 32)
            return __shfl_xor_sync(0xffffffffU, value, distance);
        shared[threadIdx.x] = value;
        __syncthreads();
        value = shared[threadIdx.x ^ distance];
        __syncthreads();
        return value;
    }
};
