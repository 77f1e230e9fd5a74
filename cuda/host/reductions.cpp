#include "cuda/host/operators.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace ks {
namespace {

/// Folds the inputs of each output element, in order, with `step(result, value, index)`.
template <typename Step>
std::vector<double> fold(const Tile &in, const Tile &out, double start, Step step)
{
    const Shape &shape = out.box.shape;
    std::vector<double> results(out.values.size(), start);
    const float *next = in.values.data();
    forEachRow(in.box.shape, broadcastStrides(shape, denseStrides(shape), shape.size()), 0,
               [&](std::int64_t at, std::int64_t count, std::int64_t stride) {
                   if (stride == 0) {
                       // A local variable can stay in a register.
                       double result = results[at];
                       for (std::int64_t i = 0; i < count; ++i)
                           result = step(result, next[i], at);
                       results[at] = result;
                   } else {
                       for (std::int64_t i = 0; i < count; ++i)
                           results[at + i] = step(results[at + i], next[i], at + i);
                   }
                   next += count;
               });
    return results;
}

std::vector<double> extremes(const Tile &in, const Tile &out, bool largest)
{
    return fold(in, out, largest ? -infinity : infinity, [=](double most, double x, std::int64_t) {
        return std::isnan(x) || (largest ? x > most : x < most) ? x : most;
    });
}

/// Returns the sum of `term(value, index)`, times `scale`.
template <typename Term>
std::vector<double> sums(const Tile &in, const Tile &out, double scale, Term term)
{
    return fold(in, out, 0,
                [&](double sum, double x, std::int64_t at) { return sum + scale * term(x, at); });
}

std::vector<double> results(const op::Reduce &reduce, const Tile &in, const Tile &out)
{
    const double share =
        static_cast<double>(out.values.size()) / static_cast<double>(in.values.size());
    const auto itself = [](double x, std::int64_t) { return x; };
    switch (reduce.kind) {
    case Reduction::Sum: return sums(in, out, 1, itself);
    case Reduction::Mean: return sums(in, out, share, itself);
    case Reduction::Maximum: return extremes(in, out, true);
    case Reduction::Minimum: return extremes(in, out, false);
    case Reduction::ArgMaximum:
    case Reduction::ArgMinimum: {
        const std::vector<double> wanted = extremes(in, out, reduce.kind == Reduction::ArgMaximum);
        std::vector<bool> found(wanted.size(), false);
        return sums(in, out, 1, [&](double x, std::int64_t at) {
            found[at] = found[at] || x == wanted[at];
            return found[at] ? 0 : 1;
        });
    }
    case Reduction::InverseDeviation: {
        const std::vector<double> means = sums(in, out, share, itself);
        std::vector<double> scales = sums(in, out, share, [&](double x, std::int64_t at) {
            return (x - means[at]) * (x - means[at]);
        });
        for (double &scale : scales)
            scale = 1 / std::sqrt(scale + reduce.epsilon);
        return scales;
    }
    case Reduction::ExpSum: {
        const std::vector<double> largest = extremes(in, out, true);
        return sums(in, out, 1,
                    [&](double x, std::int64_t at) { return std::exp(x - largest[at]); });
    }
    }
    return {};
}

} // namespace

void reduceOnHost(const op::Reduce &reduce, const Tile &in, Tile &out)
{
    out.store(results(reduce, in, out), 0);
}

void scanOnHost(const op::Scan &scan, const Tile &in, Tile &out)
{
    const Shape &shape = in.box.shape;
    // Only the steps that were asked for are kept, as those before them can take a gigabyte.
    Box wanted = in.box;
    wanted.origin[scan.dim] = out.box.origin[scan.dim];
    wanted.shape[scan.dim] = out.box.shape[scan.dim];
    const std::int64_t first = wanted.origin[scan.dim] - in.box.origin[scan.dim];
    const std::int64_t end = first + wanted.shape[scan.dim];
    Tile kept(wanted);
    auto from = in.values.begin();
    auto to = kept.values.begin();
    for (std::int64_t outer = 0; outer < product(shape, 0, scan.dim); ++outer) {
        std::vector<double> totals(product(shape, scan.dim + 1, shape.size()),
                                   scan.product ? 1 : 0);
        for (std::int64_t step = 0; step < shape[scan.dim]; ++step) {
            for (double &total : totals) {
                const float value = *from++;
                total = scan.product ? total * value : total + value;
                if (step >= first && step < end)
                    *to++ = static_cast<float>(total);
            }
        }
    }
    out = kept.cropped(out.box);
}

void sortOnHost(const Tile &in, Tile &out)
{
    // Counting by a value's leading bits tells which values can fall within the box. Only those are
    // sorted.
    const auto bucketOf = [](float value) {
        const auto bits = std::bit_cast<std::uint32_t>(value);
        return (bits ^ ((0U - (bits >> 31U)) | 1U << 31U)) >> 16U; // This needs no branch.
    };
    std::vector<std::int32_t> ends(std::size_t{1} << 16U);
    for (const float value : in.values)
        ++ends[bucketOf(value)];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    const std::int64_t first = out.box.origin[0];
    const std::size_t lowest = std::ranges::upper_bound(ends, first) - ends.begin();
    const std::size_t highest =
        std::ranges::lower_bound(ends, first + out.box.shape[0]) - ends.begin();
    std::vector<float> near;
    std::ranges::copy_if(in.values, std::back_inserter(near),
                         [&](float value) { return bucketOf(value) - lowest <= highest - lowest; });
    std::ranges::sort(near);
    std::copy_n(near.begin() + (first - (lowest > 0 ? ends[lowest - 1] : 0)), out.values.size(),
                out.values.begin());
}

} // namespace ks
