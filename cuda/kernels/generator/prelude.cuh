// Every generated kernel starts with this. It includes nothing, so that NVRTC needs no headers.
// A user's starting file gets those definitions that it names, so a blank line must separate them.

/// This does what __uint_as_float() does, and also compiles for a CPU.
__device__ inline float fromBits(unsigned bits)
{
    const union {
        unsigned bits;
        float value;
    } both = {bits};
    return both.value;
}

__device__ inline unsigned toBits(float value)
{
    const union {
        float value;
        unsigned bits;
    } both = {value};
    return both.bits;
}

__device__ inline float infinity()
{
    return fromBits(0x7f800000U);
}

// Each number type turns the low bits of a word into a float, and back.

struct Fp32 {
    static constexpr int bits = 32;
    __device__ static float decode(unsigned word) { return fromBits(word); }
    __device__ static unsigned encode(float value) { return toBits(value); }
};

struct Fp16 {
    static constexpr int bits = 16;

    __device__ static float decode(unsigned word)
    {
#ifdef __CUDA_ARCH__
        float value;
        asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(static_cast<unsigned short>(word)));
        return value;
#else
        return emulatedHalfToFloat(word);
#endif
    }

    __device__ static unsigned encode(float value)
    {
#ifdef __CUDA_ARCH__
        unsigned short half;
        asm("cvt.rn.f16.f32 %0, %1;" : "=h"(half) : "f"(value));
        return half;
#else
        return emulatedFloatToHalf(value);
#endif
    }
};

struct Bf16 {
    static constexpr int bits = 16;
    __device__ static float decode(unsigned word) { return fromBits(word << 16); }

    __device__ static unsigned encode(float value)
    {
#if __CUDA_ARCH__ >= 800
        unsigned short half;
        asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(half) : "f"(value));
        return half;
#else
        const unsigned word = toBits(value);
        return value != value ? 0x7fc0 : (word + 0x7fff + (word >> 16 & 1)) >> 16;
#endif
    }
};

/// `Largest` is the code of the largest finite value, at which encoding saturates. `Nan` is that of
/// NaN, or 0 where there is none. Seeded inputs are finite, so decoding expects no other code.
template <int Exponent, int Fraction, unsigned Bias, unsigned Largest, unsigned Nan>
struct Minifloat {
    static constexpr int bits = 1 + Exponent + Fraction;
    static constexpr unsigned signBit = 1U << (bits - 1);

    __device__ static float decode(unsigned word)
    {
        const unsigned placed = (word & signBit) << (32 - bits) | (word & (signBit - 1))
                                                                      << (23 - Fraction);
        return fromBits(placed) * fromBits((254 - Bias) << 23);
    }

    __device__ static unsigned encode(float value)
    {
        const float size = fminf(fabsf(value), decode(Largest));
        const unsigned own = toBits(size) >> 23;
        const unsigned exponent = own > 128 - Bias ? own : 128 - Bias;
        // Adding 2^23 steps leaves the rounded count of steps in the low bits.
        const unsigned steps = toBits(size + fromBits((exponent + 23 - Fraction) << 23)) & 0xff;
        const unsigned code = ((exponent + Bias - 128) << Fraction) + steps;
        const bool negative = toBits(value) >> 31 != 0 && (code > 0 || Nan != signBit);
        return value != value ? Nan : code | (negative ? signBit : 0);
    }
};

struct E8m0 {
    static constexpr int bits = 8;

    __device__ static float decode(unsigned word)
    {
        const unsigned code = word & 0xff;
        return fromBits(code << 23 | (code == 0 || code == 0xff ? 1U << 22 : 0));
    }

    __device__ static unsigned encode(float value)
    {
        const unsigned size = toBits(value) & 0x7fffffff;
        const unsigned code = size < 3U << 21 ? 0 : (size + (1U << 22)) >> 23;
        return value != value ? 0xff : (code < 0xfe ? code : 0xfe);
    }
};

/// Values lie within 2^24, so the low word of a 64-bit one holds all of it.
template <typename T> struct Whole {
    static constexpr int bits = 8 * sizeof(T);
    __device__ static float decode(unsigned word)
    {
        return static_cast<float>(static_cast<int>(static_cast<T>(word)));
    }

    __device__ static unsigned encode(float value)
    {
        return static_cast<unsigned>(static_cast<int>(value)) & (bits < 32 ? 0xffU : ~0U);
    }
};

template <typename T> __device__ inline float rounded(float value)
{
    return T::decode(T::encode(value));
}

// The types that follow load and store elements.

/// This holds `Count` adjacent elements as they lie in memory, and moves them in as few accesses as
/// it can. Converting an element waits for its load, so several are loaded first.
template <typename T, int Count> struct Packed {
    static constexpr int bytes = (Count * T::bits + 7) / 8;
    unsigned words[(bytes + 3) / 4];

    __device__ void load(const void *tensor, unsigned long long offset)
    {
        const char *from = static_cast<const char *>(tensor) + byteOf(offset);
        if constexpr (bytes >= 16) {
#pragma unroll
            for (int i = 0; i < bytes / 4; i += 4) {
                const uint4 four = __ldg(reinterpret_cast<const uint4 *>(from) + i / 4);
                words[i] = four.x;
                words[i + 1] = four.y;
                words[i + 2] = four.z;
                words[i + 3] = four.w;
            }
        } else if constexpr (bytes == 8) {
            const uint2 two = __ldg(reinterpret_cast<const uint2 *>(from));
            words[0] = two.x;
            words[1] = two.y;
        } else if constexpr (bytes == 4) {
            words[0] = __ldg(reinterpret_cast<const unsigned *>(from));
        } else if constexpr (bytes == 2) {
            words[0] = __ldg(reinterpret_cast<const unsigned short *>(from));
        } else {
            words[0] = __ldg(reinterpret_cast<const unsigned char *>(from)) >>
                       (Count * T::bits < 8 ? offset % 2 * 4 : 0);
        }
    }

    /// The compiler may split a plain assignment of a vector, and cannot split the intrinsic.
    __device__ void store(void *tensor, unsigned long long offset) const
    {
        char *to = static_cast<char *>(tensor) + byteOf(offset);
        if constexpr (bytes >= 16) {
#pragma unroll
            for (int i = 0; i < bytes / 4; i += 4)
                __stwb(reinterpret_cast<uint4 *>(to) + i / 4,
                       uint4{words[i], words[i + 1], words[i + 2], words[i + 3]});
        } else if constexpr (bytes == 8) {
            __stwb(reinterpret_cast<uint2 *>(to), uint2{words[0], words[1]});
        } else if constexpr (bytes == 4) {
            __stwb(reinterpret_cast<unsigned *>(to), words[0]);
        } else if constexpr (bytes == 2) {
            __stwb(reinterpret_cast<unsigned short *>(to), static_cast<unsigned short>(words[0]));
        } else {
            __stwb(reinterpret_cast<unsigned char *>(to), static_cast<unsigned char>(words[0]));
        }
    }

    __device__ float operator[](int i) const
    {
        return T::decode(words[i * T::bits / 32] >> i * T::bits % 32);
    }

    /// The calls must come in rising order of `i`.
    __device__ void set(int i, float value)
    {
        const int word = i * T::bits / 32;
        const int shift = i * T::bits % 32;
        words[word] = (shift > 0 ? words[word] : 0) | T::encode(value) << shift;
        if constexpr (T::bits == 64)
            words[word + 1] = value < 0 ? ~0U : 0;
    }

    __device__ static unsigned long long byteOf(unsigned long long offset)
    {
        return T::bits < 8 ? offset / 2 : offset * (T::bits / 8);
    }
};

/// This holds elements that lie `Stride` apart.
template <typename T, int Count, long long Stride> struct Strided {
    Packed<T, 1> elements[Count];

    __device__ void load(const void *tensor, unsigned long long offset)
    {
#pragma unroll
        for (int i = 0; i < Count; ++i)
            elements[i].load(tensor, offset + i * Stride);
    }

    __device__ void store(void *tensor, unsigned long long offset) const
    {
#pragma unroll
        for (int i = 0; i < Count; ++i)
            elements[i].store(tensor, offset + i * Stride);
    }

    __device__ float operator[](int i) const { return elements[i][0]; }
    __device__ void set(int i, float value) { elements[i].set(0, value); }
};

template <typename T>
__device__ inline float elementAt(const void *tensor, unsigned long long offset)
{
    Packed<T, 1> element;
    element.load(tensor, offset);
    return element[0];
}

// The functions that follow work on single elements. As in PyTorch, a NaN stays one.

__device__ inline float larger(float a, float b)
{
    return a > b || a != a ? a : b;
}

__device__ inline float clamped(float x, float low, float high)
{
    const float raised = x < low ? low : x;
    return raised > high ? high : raised;
}

/// This is x·tanh(log(1 + exp(x))), with the tanh and the log cancelled.
__device__ inline float mish(float x)
{
    const float power = expf(fminf(x, 20));
    const float excess = power * (power + 2);
    return x * (excess / (excess + 2));
}

__device__ inline float powerOfTwo(float x, float upFrom)
{
    const float below = fromBits(toBits(x) & 0x7f800000U);
    if (below == 0 || below == infinity())
        return fabsf(x);
    return fabsf(x) >= upFrom * below ? 2 * below : below;
}

/// Dropout chooses from the same seeded bits as the CPU reference takes.
__device__ inline float dropoutMask(unsigned long long stream, unsigned threshold,
                                    unsigned long long index)
{
    unsigned long long bits = ((stream << 48) + index + 1) * 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebULL;
    return bits >> 40 < threshold ? 0 : 1;
}

/// A kernel's one argument lists the step's inputs and outputs, and then its scratch memory.
struct Tensors {
    void *at[13];
};
