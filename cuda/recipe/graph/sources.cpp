#include "cuda/recipe/graph/call.h"

#include "cuda/recipe/text.h"

#include <algorithm>
#include <numeric>

namespace ks {
namespace {

using Pattern = RandomFill::Pattern;

RandomFill wholeNumbers(Call &call, std::uint64_t stream, std::int64_t low, std::int64_t high)
{
    call.require(std::max({-low, high, high - low}) <= largestExactInteger,
                 "the range must lie within 2^24");
    return {stream, static_cast<float>(low), static_cast<float>(high),
            static_cast<std::uint32_t>(high - low)};
}

RandomFill randomIntegers(Call &call, std::uint64_t stream)
{
    const std::int64_t low = call.integer("low");
    RandomFill fill = wholeNumbers(call, stream, low, call.integer("high"));
    const double share = call.number("contention", 0);
    call.require(share >= 0 && share <= 1, "'contention' must be from 0 to 1");
    fill.contended = static_cast<std::uint32_t>(share * 0x1p24);
    return fill;
}

RandomFill offsets(Call &call, const Shape &shape)
{
    const std::int64_t total = call.integer("total");
    call.require(shape.size() == 1 && shape[0] >= 2 && shape[0] - 1 <= total,
                 concat("a tensor of ", toString(shape), " cannot divide ", total,
                        " into parts that are not empty"));
    RandomFill fill = wholeNumbers(call, 0, 0, total + 1);
    fill.pattern = Pattern::Offsets;
    fill.total = total;
    fill.step = shape[0] - 1;
    return fill;
}

RandomFill scattered(Call &call)
{
    const std::int64_t total = call.integer("total");
    RandomFill fill = wholeNumbers(call, 0, 0, total);
    fill.pattern = Pattern::Scattered;
    fill.total = total;
    // Steps in the golden ratio spread most evenly.
    fill.step = total * 618 / 1000 + 1;
    while (total > 0 && std::gcd(fill.step, total) != 1)
        ++fill.step;
    return fill;
}

} // namespace

RandomFill readFill(Call &call, const Node &source, std::uint64_t stream)
{
    RandomFill fill{stream};
    if (call.name() == "uniform") {
        fill.low = static_cast<float>(call.number("low", 0));
        fill.high = static_cast<float>(call.number("high", 1));
    } else if (call.name() == "randint") {
        fill = randomIntegers(call, stream);
    } else if (call.name() == "signs") {
        fill = {stream, -1, 3, 2};
    } else if (call.name() == "full") {
        const std::int64_t value = call.integer("value");
        fill = wholeNumbers(call, stream, value, value + 1);
    } else if (call.name() == "offsets") {
        fill = offsets(call, source.shape);
    } else if (call.name() == "scattered") {
        fill = scattered(call);
    } else {
        throw StatementError(
            "expected 'uniform(low, high)', 'randint(low, high)', 'signs()', 'full(value)', "
            "'offsets(total)' or 'scattered(total)' after the shape");
    }
    call.require(fill.low < fill.high, "'low' must be below 'high'");
    call.expectNoMore();
    return fill;
}

void requireFitting(const RandomFill &fill, DataType type)
{
    if (isWhole(type) && fill.levels == 0)
        throw StatementError(concat("a tensor of ", nameOf(type), " needs 'randint(low, high)'"));
    if (type == DataType::Bool && (fill.low < 0 || fill.high > 2))
        throw StatementError("a tensor of bool holds only 0 and 1");
    const float least = type == DataType::Int8 ? -128 : 0;
    if ((type == DataType::Int8 || type == DataType::Uint8) &&
        (fill.low < least || fill.high > least + 256))
        throw StatementError(
            concat("a tensor of ", nameOf(type), " holds only ", least, " to ", least + 255));
}

} // namespace ks
