#include "cuda/wire/packages.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace ks::wire {

std::string Package::distribution() const
{
    return requirements.front().substr(0, requirements.front().find_first_of("=~"));
}

// The versions are those of gpu-mode/kernelbot's images at 4bdd839. They pin none of the others.
const std::vector<Package> &knownPackages()
{
    static const std::vector<Package> all = {
        {"aiter", {"git+https://github.com/ROCm/aiter@f3be04a12a0cfd6b5e2c7a94edc774f1bc24460d"}},
        {"cuda", {"cuda-python==13.0"}},
        {"cuda.bindings", {"cuda-bindings"}},
        {"cuda.core", {"cuda-core"}},
        {"cuda.tile", {"cuda-tile==1.4.0"}},
        {"cupy", {"cupy"}},
        {"cutlass", {"nvidia-cutlass-dsl==4.5.2"}},
        {"deep_gemm", {"git+https://github.com/deepseek-ai/DeepGEMM"}},
        {"einops", {"einops"}},
        // Without the second, it downloads its kernels when it runs.
        {"flashinfer", {"flashinfer-python", "flashinfer-cubin"}},
        {"helion", {"helion"}},
        {"jax", {"jax"}},
        {"ninja", {"ninja"}},
        {"numba", {"numba"}},
        {"numpy", {"numpy"}},
        {"nvmath", {"nvmath-python==0.9.0"}},
        {"packaging", {"packaging"}},
        {"pyarrow", {"pyarrow"}},
        {"requests", {"requests"}},
        {"scipy", {"scipy"}},
        {"tilelang", {"tilelang"}},
        {"tinygrad", {"tinygrad~=0.10"}},
        {"torch", {"torch"}},
        {"torch_c_dlpack_ext", {"torch-c-dlpack-ext"}},
        {"triton", {"triton"}},
        {"tvm_ffi", {"apache-tvm-ffi"}},
        {"yaml", {"pyyaml"}}};
    return all;
}

const Package *packageNamed(const std::string &name)
{
    const auto found = std::ranges::find_if(knownPackages(), [&](const Package &package) {
        return name == package.module || name == package.distribution();
    });
    return found == knownPackages().end() ? nullptr : &*found;
}

GpuStack stackOfThisMachine(const std::string &modules)
{
    constexpr int firstDriverOfCuda13 = 580;
    // A machine with NVIDIA's card often has AMD's graphics in its processor too.
    if (int driver = 0; std::ifstream(modules + "/nvidia/version") >> driver)
        return driver < firstDriverOfCuda13 ? GpuStack::Cuda12 : GpuStack::Cuda13;
    std::error_code ignored;
    return std::filesystem::exists(modules + "/amdgpu", ignored) ? GpuStack::Rocm
                                                                 : GpuStack::Cuda13;
}

PyTorchBuild pyTorchFor(GpuStack stack)
{
    if (stack == GpuStack::Rocm)
        return {{"torch==2.10.0+rocm7.1"}, "https://download.pytorch.org/whl/rocm7.1"};
    // This is the last that PyPI has for CUDA 12, and PyPI has no whole nvcc for that.
    if (stack == GpuStack::Cuda12)
        return {{"torch==2.10.0", "triton"}};
    return {{"torch==2.12.0", "triton", "cuda-toolkit[nvcc,crt,nvvm,cccl]==13.0.2"}};
}

} // namespace ks::wire
