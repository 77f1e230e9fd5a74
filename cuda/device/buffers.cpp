#include "cuda/device/buffers.h"

#include "cuda/host/gather.h"
#include "cuda/kernels/kernels.h"

namespace ks::device {

Buffers::Buffers(const Program &program, cudaStream_t stream, const Buffers *first)
    : m_program(program), m_stream(stream), m_flag(allocate(sizeof(int)))
{
    clearFlag();
    for (int i = 0; i < std::ssize(program.allocations); ++i)
        m_allocations.push_back(first && !program.belongsToOneCall(i)
                                    ? first->m_allocations[i]
                                    : allocate(program.allocations[i]));
    for (int id = 0; id < std::ssize(program.buffers); ++id) {
        if (const std::optional<RandomFill> &values = program.buffers[id].fill)
            fill(id, *values);
    }
}

void Buffers::fill(int buffer, const RandomFill &values) const
{
    const Program::Buffer &filled = m_program.buffers[buffer];
    kernels::fill(m_stream, values, filled.type, filled.elements, dataOf(buffer));
    check(cudaGetLastError(), "Filling the inputs");
}

char *Buffers::dataOf(int buffer) const
{
    return static_cast<char *>(m_allocations[m_program.buffers[buffer].allocation].get());
}

StepData Buffers::dataFor(const Step &step) const
{
    return {step, [this](int buffer) { return dataOf(buffer); }};
}

Tile Buffers::read(const View &view, const Box &box) const
{
    return gather(view, box, [&](void *to, std::int64_t offset, std::int64_t bytes) {
        download(m_stream, to, dataOf(view.buffer) + offset, bytes);
    });
}

void Buffers::poison(int buffer) const
{
    check(cudaMemsetAsync(dataOf(buffer), kernels::poisonByte, m_program.buffers[buffer].bytes(),
                          m_stream),
          "Poisoning the output");
}

void Buffers::searchForPoison(int buffer) const
{
    const Program::Buffer &searched = m_program.buffers[buffer];
    kernels::findPoison(m_stream, searched.type, dataOf(buffer), searched.elements,
                        static_cast<int *>(m_flag.get()));
    check(cudaGetLastError(), "Searching the output");
}

void Buffers::searchForDifference(int buffer, const View &view, const void *other, float tolerance,
                                  float scale) const
{
    kernels::findDifference(m_stream, view, other, dataOf(buffer), tolerance, scale,
                            static_cast<int *>(m_flag.get()));
    check(cudaGetLastError(), "Comparing the outputs");
}

bool Buffers::foundAny() const
{
    int found = 0;
    download(m_stream, &found, m_flag.get(), sizeof(found));
    clearFlag();
    return found != 0;
}

void Buffers::clearFlag() const
{
    check(cudaMemsetAsync(m_flag.get(), 0, sizeof(int), m_stream), "cudaMemsetAsync");
}

} // namespace ks::device
