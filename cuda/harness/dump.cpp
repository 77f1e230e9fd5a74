#include "cuda/harness/measure.h"

#include "cuda/host/operators.h"
#include "cuda/recipe/text.h"

#include <bit>
#include <cstring>
#include <fstream>

namespace ks {
namespace {

static_assert(std::endian::native == std::endian::little);

void writeNpy(const std::filesystem::path &path, const Tile &tile, DataType type)
{
    // fp32 holds the values of a type that NumPy lacks exactly.
    type = factsOf(type).numpyCode ? type : DataType::Fp32;
    const char *code = factsOf(type).numpyCode;
    std::string header = concat("{'descr': '", code, "', 'fortran_order': False, 'shape': (");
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
    for (const float value : tile.values) {
        alignas(std::int64_t) std::array<char, sizeof(std::int64_t)> element{};
        writeElement(type, element.data(), 0, value);
        file.write(element.data(), bytesOf(type));
    }
    file.close();
    if (!file) {
        throw RunnerError(wire::Status::RuntimeError, "cannot-write", path.string(),
                          std::strerror(errno));
    }
}

} // namespace

void dumpTensors(const std::filesystem::path &folder, const Graph &graph, Executable &executable)
{
    std::filesystem::create_directories(folder);
    int inputs = 0;
    int parameters = 0;
    int masks = 0;
    for (const Node &node : graph.nodes) {
        const Box whole = Box::whole(node.shape);
        if (const auto *source = node.as<op::Source>()) {
            const std::string name = source->parameter ? concat("param_", parameters++, ".npy")
                                                       : concat("input_", inputs++, ".npy");
            writeNpy(folder / name, generate(node, whole), node.type);
        } else if (node.as<op::Mask>()) {
            writeNpy(folder / concat("mask_", masks++, ".npy"),
                     computeOnHost(graph, node, whole, {}), DataType::Bool);
        }
    }
    const std::vector<NodeId> outputs = graph.outputs();
    // An earlier dump of more tensors would pass for a part of this one.
    for (auto [stem, next] : {std::pair("input_", inputs),
                              {"param_", parameters},
                              {"mask_", masks},
                              {"output_", static_cast<int>(outputs.size())}}) {
        while (std::filesystem::remove(folder / concat(stem, next, ".npy")))
            ++next;
    }
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        const Node &node = graph.nodes[outputs[i]];
        writeNpy(folder / (i == 0 ? "output.npy" : concat("output_", i, ".npy")),
                 executable.readOutput(i, Box::whole(node.shape)), node.type);
    }
}

} // namespace ks
