#include "cuda/host/gather.h"

#include <cstring>

namespace ks {
namespace {

void gatherInto(Tile &tile, const View &view, const Box &part, const Download &download)
{
    const Shape &strides = view.strides;
    const auto reach = [&](std::size_t dim) {
        return (part.shape[dim] - 1) * std::abs(strides[dim]);
    };
    std::int64_t span = 1;
    std::int64_t before = 0; // How far negative strides lead back from the first element.
    std::size_t widest = 0;
    for (std::size_t dim = 0; dim < strides.size(); ++dim) {
        span += reach(dim);
        before += strides[dim] < 0 ? reach(dim) : 0;
        widest = reach(dim) > reach(widest) ? dim : widest;
    }
    // One copy includes the gaps, so it must be neither huge nor mostly gaps.
    if (span > 1 << 22 || span > 8 * elementCount(part.shape) + (1 << 16)) {
        for (const Box &half : part.halves(widest))
            gatherInto(tile, view, half, download);
        return;
    }

    // Elements of 4 bits are copied from the start of a byte.
    const std::int64_t odd =
        bitsOf(view.type) < 8 ? (view.offset + part.offset(strides) - before) % 2 : 0;
    before += odd;
    std::vector<std::byte> copied(bytesOf(view.type, span + odd));
    download(copied.data(), bytesOf(view.type, view.offset + part.offset(strides) - before),
             std::ssize(copied));
    Tile piece(part);
    float *next = piece.values.data();
    forEachRow(part.shape, strides, before,
               [&](std::int64_t at, std::int64_t count, std::int64_t stride) {
                   if (view.type == DataType::Fp32 && stride == 1) {
                       std::memcpy(next, copied.data() + at * sizeof(float), count * sizeof(float));
                   } else {
                       for (std::int64_t i = 0; i < count; ++i)
                           next[i] = readElement(view.type, copied.data(), at + i * stride);
                   }
                   next += count;
               });
    tile.paste(piece);
}

} // namespace

Tile gather(const View &view, const Box &box, const Download &download)
{
    Tile tile(box);
    gatherInto(tile, view, box, download);
    return tile;
}

} // namespace ks
