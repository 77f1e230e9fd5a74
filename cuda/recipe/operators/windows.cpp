// Convolutions and pooling, over [batch, channels] and one to three further dimensions.

#include "cuda/recipe/operators/operators.h"
#include "cuda/recipe/text.h"

namespace ks {
namespace {

// This limit lets the positions that one thread reaches fit in an int.
constexpr std::int64_t windowLimit = 1 << 12;

NodeId readInput(Composer &call, std::size_t rank)
{
    const NodeId input = call.floating("input");
    call.require(call.rank(input) == rank + 2, concat("expected [batch, channels] and ", rank,
                                                      " more, not ", toString(call.shape(input))));
    return input;
}

Shape readFigures(Composer &call, const char *keyword, std::size_t rank, std::int64_t least,
                  std::optional<Shape> fallback)
{
    Shape figures = call.list(keyword, std::move(fallback));
    if (figures.size() == 1)
        figures = Shape(rank, figures[0]);
    call.require(figures.size() == rank, concat("'", keyword, "' must be one number or ", rank));
    call.require(std::ranges::min(figures) >= least && std::ranges::max(figures) < windowLimit,
                 concat("'", keyword, "' must be from ", least, " to ", windowLimit - 1));
    return figures;
}

/// Returns the shape after sliding the window over the last dimensions.
Shape slid(Composer &call, Shape shape, const Window &window)
{
    for (std::size_t dim = 0; dim < window.size.size(); ++dim) {
        const std::int64_t room = shape[2 + dim] + 2 * window.padding[dim] - window.span(dim);
        call.require(room >= 0, "the input is smaller than the window");
        shape[2 + dim] = room / window.stride[dim] + 1;
    }
    return shape;
}

Shape spread(Composer &call, Shape shape, const Window &window, const Shape &outputPadding)
{
    for (std::size_t dim = 0; dim < window.size.size(); ++dim) {
        call.require(outputPadding[dim] < window.stride[dim],
                     "'output_padding' must be below the stride");
        shape[2 + dim] = (shape[2 + dim] - 1) * window.stride[dim] - 2 * window.padding[dim] +
                         window.span(dim) + outputPadding[dim];
    }
    return shape;
}

NodeId addBias(Composer &call, NodeId x, NodeId bias)
{
    Shape shape(call.rank(x) - 1, 1);
    shape[0] = call.shape(x)[1];
    call.require(call.shape(bias) == Shape{shape[0]}, concat("the bias must be [", shape[0], "]"));
    return call.store(call.combine(Function::Add, x, call.reshape(bias, shape)), call.type(x),
                      "bias");
}

NodeId convolve(Composer &call, std::size_t rank, bool transposed)
{
    const NodeId input = readInput(call, rank);
    const NodeId weight = call.floating("weight");
    const std::optional<NodeId> bias = call.optionalTensor("bias");
    const Shape w = call.shape(weight);
    call.require(w.size() == rank + 2 && call.type(weight) == call.type(input),
                 "the weight must have the input's type and as many dimensions");

    op::Convolution convolution{.transposed = transposed};
    Window &window = convolution.window;
    window.size.assign(w.begin() + 2, w.end());
    call.require(std::ranges::max(window.size) < windowLimit, "the window is too large");
    window.stride = readFigures(call, "stride", rank, 1, Shape{1});
    window.padding = readFigures(call, "padding", rank, 0, Shape{0});
    Shape outputPadding;
    if (transposed) {
        outputPadding = readFigures(call, "output_padding", rank, 0, Shape{0});
        convolution.groups = call.integer("groups", 1);
    }
    window.dilation = readFigures(call, "dilation", rank, 1, Shape{1});
    if (!transposed)
        convolution.groups = call.integer("groups", 1);

    Shape shape = call.shape(input);
    const std::int64_t groups = convolution.groups;
    call.require(groups > 0 && w[0] % groups == 0 &&
                     shape[1] == (transposed ? w[0] : w[1] * groups),
                 concat("a weight of ", toString(w), " in ", groups, " groups does not fit ",
                        toString(shape)));
    shape[1] = transposed ? w[1] * groups : w[0];
    shape = transposed ? spread(call, shape, window, outputPadding) : slid(call, shape, window);
    const NodeId result =
        call.store(call.add(convolution, {input, weight}, shape), call.type(input));
    return bias ? addBias(call, result, *bias) : result;
}

/// Convolves each channel by itself, and each output from its own position and earlier ones.
NodeId causalConvolution(Composer &call)
{
    const NodeId input = readInput(call, 1);
    const NodeId weight = call.floating("weight");
    const std::optional<NodeId> bias = call.optionalTensor("bias");
    const Shape shape = call.shape(input);
    const Shape w = call.shape(weight);
    call.require(w.size() == 2 && w[0] == shape[1] && w[1] < windowLimit &&
                     call.type(weight) == call.type(input),
                 "the weight must be [channels, taps], of the input's type");
    const op::Convolution convolution{
        .window = {{w[1]}, {1}, {w[1] - 1}, {1}}, .groups = w[0], .causal = true};
    const NodeId filters = call.reshape(weight, {w[0], 1, w[1]});
    const NodeId result =
        call.store(call.add(convolution, {input, filters}, shape), call.type(input));
    return bias ? addBias(call, result, *bias) : result;
}

NodeId addPool(Composer &call, NodeId input, const op::Pool &pool)
{
    return call.store(call.add(pool, {input}, slid(call, call.shape(input), pool.window)),
                      call.type(input));
}

NodeId pool(Composer &call, std::size_t rank, bool maximum)
{
    const NodeId input = readInput(call, rank);
    Window window;
    window.size = readFigures(call, "kernel_size", rank, 1, std::nullopt);
    window.stride = readFigures(call, "stride", rank, 1, window.size);
    window.padding = readFigures(call, "padding", rank, 0, Shape{0});
    window.dilation = maximum ? readFigures(call, "dilation", rank, 1, Shape{1}) : Shape(rank, 1);
    for (std::size_t dim = 0; dim < rank; ++dim) {
        call.require(2 * window.padding[dim] <= window.size[dim],
                     "the padding exceeds half the window");
        // This is PyTorch's rule for 3D averages. It also keeps a window from being all padding.
        call.require(call.shape(input)[2 + dim] >= (maximum ? window.dilation : window.size)[dim],
                     "the input is smaller than the window");
    }
    return addPool(call, input, {window, maximum});
}

NodeId adaptivePool(Composer &call, std::size_t rank)
{
    const NodeId input = readInput(call, rank);
    const Shape wanted = readFigures(call, "output_size", rank, 1, std::nullopt);
    // Eager takes a mean for this case, too.
    if (elementCount(wanted) == 1) {
        return call.store(call.reduce(Reduction::Mean, input, dimensionsFrom(2, rank + 2)),
                          call.type(input));
    }
    Shape size;
    for (std::size_t dim = 0; dim < rank; ++dim) {
        const std::int64_t extent = call.shape(input)[2 + dim];
        call.require(
            extent % wanted[dim] == 0 && extent / wanted[dim] < windowLimit,
            concat("'output_size' must divide the input into windows below ", windowLimit));
        size.push_back(extent / wanted[dim]);
    }
    return addPool(call, input, {{size, size, Shape(rank, 0), Shape(rank, 1)}});
}

} // namespace

Operators windowOperators()
{
    Operators result = {{"causal_conv1d", causalConvolution}};
    for (std::size_t rank = 1; rank <= 3; ++rank) {
        const auto add = [&](const char *stem, auto compose, auto... options) {
            const auto bound = [=](Composer &call) { return compose(call, rank, options...); };
            return &result.emplace(concat(stem, rank, "d"), bound).first->second;
        };
        add("conv", convolve, false);
        add("conv_transpose", convolve, true);
        add("avg_pool", pool, false)->isUnlikeEager = true;
        add("max_pool", pool, true)->isUnlikeEager = true;
        add("adaptive_avg_pool", adaptivePool);
    }
    return result;
}

} // namespace ks
