#pragma once

#include "cuda/device/blas.h"
#include "cuda/device/timer.h"

namespace ks::device {

/// A program with its memory allocated, its inputs filled and its library calls planned.
class CudaExecutable : public Executable {
public:
    CudaExecutable(int device, Program program, wire::Tf32 tf32);

    Trial run(wire::Cache cache) override;
    bool runPoisoned() override;
    Tile readOutput(const Box &box) override;
    bool usesTf32() const override { return m_usesTf32; }
    bool fellBack() const override { return m_fellBack; }
    std::vector<std::string> notes() const override { return m_notes; }

private:
    float *bufferData(int buffer) const;
    float *viewData(const View &view) const;
    std::function<void()> prepareStep(const Step &step, wire::Tf32 tf32);
    void download(void *to, const void *from, std::int64_t bytes) const;
    void gather(const Box &part, Tile &tile) const;

    Program m_program;
    Timer m_timer;
    Memory m_poisonFlag;
    std::vector<Memory> m_allocations;
    std::unique_ptr<Blas> m_blas;
    std::vector<std::function<void()>> m_launches;
    std::vector<std::string> m_notes;
    bool m_hasTf32;
    bool m_usesTf32 = false;
    bool m_fellBack = false;
};

} // namespace ks::device
