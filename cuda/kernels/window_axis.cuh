#pragma once

#include "cuda/kernels/launch.cuh"
#include "cuda/recipe/graph/graph.h"

namespace ks::kernels {

/// A sliding window along one dimension. Size, stride, padding and dilation are below 2^12.
struct WindowAxis {
    std::int64_t from = 1, to = 1; ///< The extents of the input and the output.
    int size = 1, stride = 1, padding = 0, dilation = 1;

    __device__ std::int64_t source(std::int64_t place, int tap) const
    {
        return place * stride - padding + std::int64_t{tap} * dilation;
    }
    __device__ bool has(std::int64_t index) const { return index >= 0 && index < from; }
    __device__ std::int64_t nearest(std::int64_t index) const
    {
        if (index < 0)
            return 0;
        return index < from ? index : from - 1;
    }
};

/// Returns the last `Count` axes. An axis that the window lacks has one element.
template <std::size_t Count>
std::array<WindowAxis, Count> windowAxes(const Window &window, const Shape &from, const Shape &to)
{
    std::array<WindowAxis, Count> axes;
    const auto narrow = [](std::int64_t figure) { return static_cast<int>(figure); };
    for (std::size_t dim = 0; dim < window.size.size(); ++dim) {
        axes[Count - window.size.size() + dim] = {from[2 + dim],
                                                  to[2 + dim],
                                                  narrow(window.size[dim]),
                                                  narrow(window.stride[dim]),
                                                  narrow(window.padding[dim]),
                                                  narrow(window.dilation[dim])};
    }
    return axes;
}

} // namespace ks::kernels
