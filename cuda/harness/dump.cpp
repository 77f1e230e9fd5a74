#include "cuda/harness/dump.h"

#include "cuda/recipe/text.h"

#include <bit>
#include <cstring>
#include <fstream>

namespace ks {
namespace {

static_assert(std::endian::native == std::endian::little);

void writeNpy(const std::filesystem::path &path, const Tile &tile)
{
    std::string header = "{'descr': '<f4', 'fortran_order': False, 'shape': (";
    for (const std::int64_t extent : tile.box.shape)
        header += concat(extent, ",");
    header += ")}";
    // Version 1.0: a magic string, the header's length, and data that starts on 64 bytes.
    constexpr std::string_view magic("\x93NUMPY\x01\x00", 8);
    header.resize(header.size() + 63 - (magic.size() + 2 + header.size()) % 64, ' ');
    header += '\n';

    std::ofstream file(path, std::ios::binary);
    file << magic << static_cast<char>(header.size() % 256)
         << static_cast<char>(header.size() / 256) << header;
    file.write(reinterpret_cast<const char *>(tile.values.data()),
               std::ssize(tile.values) * bytesPerElement);
    file.close();
    if (!file) {
        throw RunError(wire::Status::RuntimeError,
                       concat("Cannot write ", path.string(), ": ", std::strerror(errno)));
    }
}

} // namespace

void dumpTensors(const std::filesystem::path &folder, const Graph &graph, Executable &executable)
{
    std::filesystem::create_directories(folder);
    int inputs = 0;
    int parameters = 0;
    for (const Node &node : graph.nodes) {
        if (const auto *source = node.as<op::Source>()) {
            const std::string name = source->parameter ? concat("param_", parameters++, ".npy")
                                                       : concat("input_", inputs++, ".npy");
            writeNpy(folder / name, generate(source->fill, node.shape, Box::whole(node.shape)));
        }
    }
    writeNpy(folder / "output.npy", executable.readOutput(Box::whole(graph.outputShape())));
}

} // namespace ks
