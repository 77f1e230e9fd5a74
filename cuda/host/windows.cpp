#include "cuda/host/operators.h"

#include <array>

namespace ks {
namespace {

constexpr std::size_t volumeRank = 3;

Box volumeOf(const Box &box)
{
    return {padded({box.origin.begin() + 2, box.origin.end()}, volumeRank, 0),
            padded({box.shape.begin() + 2, box.shape.end()}, volumeRank, 1)};
}

/// Pairs each position of a window in the coarse volume with the elements under it in the fine one.
/// Both are parts of larger volumes, and what lies outside the fine one is left out.
class Slider {
public:
    Slider(const Window &window, const Box &coarse, const Box &fine)
        : m_window(window.widened(volumeRank)), m_coarse(volumeOf(coarse)), m_fine(volumeOf(fine))
    {
        for (std::size_t dim = 0; dim < volumeRank; ++dim) {
            for (std::int64_t tap = 0; tap < m_window.size[dim]; ++tap)
                m_lines[dim].push_back(line(dim, tap));
        }
    }

    std::int64_t taps() const { return elementCount(m_window.size); }

    /// Calls `visit(tap, coarse offset, fine offset)` for each element of the window in turn.
    template <typename Visit> void slide(Visit visit) const
    {
        std::int64_t tap = 0;
        for (const Line &depth : m_lines[0]) {
            for (const Line &height : m_lines[1]) {
                for (const Line &width : m_lines[2])
                    slideTap(tap++, depth, height, width, visit);
            }
        }
    }

private:
    struct Line {
        std::int64_t first, end, shift, stride;

        std::int64_t at(std::int64_t place) const { return place * stride + shift; }
    };

    template <typename Visit>
    void slideTap(std::int64_t tap, Line depth, Line height, Line width, Visit visit) const
    {
        for (std::int64_t z = depth.first; z < depth.end; ++z) {
            for (std::int64_t y = height.first; y < height.end; ++y) {
                const std::int64_t coarse = (z * m_coarse.shape[1] + y) * m_coarse.shape[2];
                const std::int64_t fine =
                    (depth.at(z) * m_fine.shape[1] + height.at(y)) * m_fine.shape[2];
                for (std::int64_t x = width.first; x < width.end; ++x)
                    visit(tap, coarse + x, fine + width.at(x));
            }
        }
    }

    Line line(std::size_t dim, std::int64_t tap) const
    {
        const std::int64_t stride = m_window.stride[dim];
        const std::int64_t shift = m_coarse.origin[dim] * stride - m_window.padding[dim] +
                                   tap * m_window.dilation[dim] - m_fine.origin[dim];
        const auto reaching = [&](std::int64_t index) {
            return divideUp(std::max<std::int64_t>(index - shift, 0), stride);
        };
        return {reaching(0), std::min(reaching(m_fine.shape[dim]), m_coarse.shape[dim]), shift,
                stride};
    }

    Window m_window;
    Box m_coarse, m_fine;
    std::array<std::vector<Line>, volumeRank> m_lines;
};

std::int64_t volumeSize(const Tile &tile)
{
    return product(tile.box.shape, 2, tile.box.shape.size());
}

} // namespace

void poolOnHost(const op::Pool &pool, const Tile &in, Tile &out)
{
    const Slider slider(pool.window, out.box, in.box);
    const double share = 1 / static_cast<double>(slider.taps());
    std::vector<double> results(volumeSize(out));
    for (std::int64_t volume = 0; volume < product(out.box.shape, 0, 2); ++volume) {
        const float *values = in.values.data() + volume * volumeSize(in);
        std::ranges::fill(results, pool.maximum ? -infinity : 0);
        slider.slide([&](std::int64_t, std::int64_t to, std::int64_t from) {
            results[to] = pool.maximum ? evaluate(Function::Maximum, results[to], values[from])
                                       : results[to] + share * values[from];
        });
        out.store(results, volume);
    }
}

void convolveOnHost(const op::Convolution &convolution, std::int64_t channels, const Tile &in,
                    const Tile &weight, Tile &out)
{
    const bool transposed = convolution.transposed;
    const Slider slider(convolution.window, transposed ? in.box : out.box,
                        transposed ? out.box : in.box);
    const std::int64_t outs = channels / convolution.groups;
    const std::int64_t firstGroup = out.box.origin[1] / outs;
    const std::int64_t groups = (out.box.origin[1] + out.box.shape[1] - 1) / outs - firstGroup + 1;
    const std::int64_t ins = in.box.shape[1] / groups;
    const std::int64_t taps = slider.taps();
    std::vector<double> sums(volumeSize(out));
    for (std::int64_t volume = 0; volume < product(out.box.shape, 0, 2); ++volume) {
        const std::int64_t own = volume % out.box.shape[1];
        const std::int64_t channel = out.box.origin[1] + own;
        std::ranges::fill(sums, 0);
        for (std::int64_t i = 0; i < ins; ++i) {
            const std::int64_t source = (channel / outs - firstGroup) * ins + i;
            const float *values =
                in.values.data() +
                (volume / out.box.shape[1] * in.box.shape[1] + source) * volumeSize(in);
            const std::int64_t filter =
                transposed ? source * weight.box.shape[1] + channel % outs - weight.box.origin[1]
                           : own * ins + i;
            const float *factors = weight.values.data() + filter * taps;
            const auto add = [factors, values, results = sums.data()](auto tap, auto to,
                                                                      auto from) {
                results[to] += static_cast<double>(factors[tap]) * values[from];
            };
            if (transposed)
                slider.slide([add](auto tap, auto from, auto to) { add(tap, to, from); });
            else
                slider.slide(add);
        }
        out.store(sums, volume);
    }
}

} // namespace ks
