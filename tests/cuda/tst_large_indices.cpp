// Each kernel on tensors of more than 2^32 elements. The memory is address space that is never
// touched but for its end, and only the last blocks of the grid run.

#include "cuda/device/kernel_steps.h"
#include "cuda/device/runtime.h"
#include "cuda/host/reference.h"
#include "cuda/kernels/kernels.h"
#include "cuda/recipe/graph/build.h"
#include "tests/emulation/grid.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

#include <sys/mman.h>

using namespace ks;
using namespace ks::test;

namespace {

using Sparse = std::shared_ptr<float>;

Sparse reserve(std::int64_t elements)
{
    const std::size_t bytes = elements * sizeof(float);
    void *start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED)
        qFatal("Cannot reserve address space");
    return {static_cast<float *>(start), [bytes](float *data) { munmap(data, bytes); }};
}

/// Fills the part of each source that `box` of the output depends on.
void fillSources(const Graph &graph, const Box &box, const Program &program,
                 const std::vector<Sparse> &buffers)
{
    const std::vector<std::optional<Box>> needed = neededBoxes(graph, box);
    for (std::size_t id = 0; id < graph.nodes.size(); ++id) {
        // These recipes declare their sources first, so node and buffer numbers agree.
        if (!graph.nodes[id].as<op::Source>())
            continue;
        const Box part = needed[id].value_or(Box());
        const RandomFill fill = program.buffers[id].fill.value_or(RandomFill());
        const Shape strides = denseStrides(graph.nodes[id].shape);
        forEachOffset(part.shape, strides, part.offset(strides),
                      [&](std::int64_t at) { buffers[id].get()[at] = fill.at(at); });
    }
}

} // namespace

class LargeIndicesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { emulation::limitToLastBlocks(2); }

    void theLastElementsAreRight_data()
    {
        QTest::addColumn<QString>("statements");
        const auto row = [](const char *name, const char *statements) {
            QTest::newRow(name) << statements;
        };
        row("elementwise", "input x [300, 64, 262144]\ninput y [300, 1, 262144]\noutput x / y");
        row("scalar elementwise", "input x [70001, 70001]\ninput y [70001]\noutput x - y");
        row("transposition", "input x [2, 50000, 50000]\noutput contiguous(transpose(x, 1, 2))");
        row("reduction", "input x [20000, 2, 262144]\noutput mean(x, 1)");
        row("rmsnorm", "input x [300, 64, 262144]\noutput x / sqrt(mean(pow(x, 2), 1, 1))");
        row("softmax", "input x [20, 16384, 16384]\noutput softmax(x, -1)");
        row("layer norm", "input x [40000000, 128]\nparam w [128]\nparam b [128]\n"
                          "output layer_norm(x, w, b)");
        row("pooling", "input x [300, 32, 128, 128, 256]\noutput avg_pool3d(x, 3, 2, 1)");
        row("odd pooling", "input x [40, 32, 127, 127, 255]\noutput avg_pool3d(x, 3, 1, 1)");
        row("max pooling", "input x [40, 32, 2048, 2048]\noutput max_pool2d(x, 4, 1, 1)");
        row("fused pooling", "input x [90, 64, 2048, 2048]\noutput avg_pool2d(x + 1, 2)");
        row("depthwise",
            "input x [40, 32, 2048, 2048]\nparam w [32, 1, 3, 3]\noutput conv2d(x, w, groups=32)");
        row("scan", "input x [600000, 8192]\noutput cumsum(x, 1)");
        row("dropout", "input x [70000, 70000]\noutput dropout(x)");
        row("attention", "input q [3000000, 64, 32]\ninput k [3000000, 64, 32]\n"
                         "input v [3000000, 64, 32]\n"
                         "output matmul(softmax(matmul(q, transpose(k, 1, 2)), -1), v)");
    }

    void theLastElementsAreRight()
    {
        QFETCH(QString, statements);
        const Graph graph = buildGraph(recipeFrom(statements.toStdString()));
        const Shape &shape = graph.outputShape();
        QVERIFY(elementCount(shape) > std::int64_t{1} << 32U);
        Box tail{shape, Shape(shape.size(), 1)};
        tail.shape.back() = 16;
        for (std::size_t dim = 0; dim < shape.size(); ++dim)
            tail.origin[dim] -= tail.shape[dim];

        const Program program = lower(graph, Schedule::Fused);
        QCOMPARE(program.steps.size(), 1);
        std::vector<Sparse> buffers;
        buffers.reserve(program.buffers.size());
        for (const Program::Buffer &buffer : program.buffers)
            buffers.push_back(reserve(buffer.elements));
        fillSources(graph, tail, program, buffers);

        const Step &step = program.steps.front();
        const device::StepData data(
            step, [&](int buffer) { return reinterpret_cast<char *>(buffers[buffer].get()); });
        const auto *out = static_cast<float *>(data.outputs[0]);
        const device::Stream stream = device::createStream();
        device::prepareKernel(stream.get(), step, data)();
        QCOMPARE(cudaStreamSynchronize(stream.get()), cudaSuccess);

        const float *end = out + elementCount(shape);
        QVERIFY(errorAgainst({end - 16, end}, Reference(graph, tail).evaluate().values) < 2e-5);
    }

    void fillAndPoisonReachTheEnd()
    {
        const std::int64_t count = (std::int64_t{1} << 32U) + 5;
        const Sparse memory = reserve(count);
        const device::Stream stream = device::createStream();
        const RandomFill fill{.stream = 3};
        kernels::fill(stream.get(), fill, DataType::Fp32, count, memory.get());
        QCOMPARE(cudaStreamSynchronize(stream.get()), cudaSuccess);
        QCOMPARE(memory.get()[count - 1], fill.at(count - 1));
        QVERIFY(fill.at(count - 1) != fill.at(4));

        std::memset(&memory.get()[count - 1], kernels::poisonByte, sizeof(float));
        int found = 0;
        kernels::findPoison(stream.get(), DataType::Fp32, memory.get(), count, &found);
        QCOMPARE(cudaStreamSynchronize(stream.get()), cudaSuccess);
        QCOMPARE(found, 1);
    }
};

ADD_SUITE(LargeIndicesTest, QCoreApplication)
#include "tst_large_indices.moc"
