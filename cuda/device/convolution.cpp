#include "cuda/device/convolution.h"

#include "cuda/device/convolution_plan.h"
#include "cuda/recipe/text.h"

#include <algorithm>

namespace ks::device {
namespace {

using Handle = Owned<cudnnHandle_t, cudnnDestroy>;

struct Resources {
    Handle handle;
    Memory workspace;
    DnnDescriptor plan;
    DnnDescriptor pointers;
};

Handle createHandle(cudaStream_t stream)
{
    cudnnHandle_t created = nullptr;
    check(cudnnCreate(&created), "cudnnCreate");
    Handle handle(created);
    check(cudnnSetStream(created, stream), "cudnnSetStream");
    return handle;
}

std::string describe(const ConvolutionPlan &plan)
{
    std::string text =
        concat("cuDNN engine ", plan.engine, plan.tensorCores ? " (tensor cores, TF32)" : " (fp32)",
               ", with ", plan.workspaceBytes >> 20U, " MiB of workspace.");
    if (plan.skippedForMemory > 0)
        text += " cuDNN's first choice needed more memory than was free, so this may be slower.";
    return text;
}

} // namespace

Convolution prepareConvolution(cudaStream_t stream, const Step &step, bool allowTf32, float *input,
                               float *weight, float *output)
{
    Handle handle = createHandle(stream);
    // Leave some room for the code that cuDNN loads when the plan first runs.
    const std::int64_t limit = freeBytes() / 16 * 15;
    const ConvolutionPlan plan = planConvolution(handle.get(), step, allowTf32, limit);
    Memory workspace = allocate(std::max<std::int64_t>(plan.workspaceBytes, 1));

    const std::array<void *, 3> tensors = {input, weight, output};
    DnnDescriptor pointers(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR);
    pointers
        .set(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS,
             Shape{ConvolutionPlan::Input, ConvolutionPlan::Weight, ConvolutionPlan::Output})
        .setArray(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, tensors.size(),
                  static_cast<const void *>(tensors.data()))
        .set(CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, workspace.get())
        .finalize("the convolution's buffers");

    const auto resources = std::make_shared<Resources>(
        Resources{std::move(handle), std::move(workspace), plan.descriptor, pointers});
    const auto enqueue = [resources] {
        check(cudnnBackendExecute(resources->handle.get(), resources->plan.get(),
                                  resources->pointers.get()),
              "cudnnBackendExecute");
    };
    return {enqueue, plan.tensorCores, describe(plan)};
}

std::optional<std::string> cudnnVersionText()
{
    const std::size_t version = cudnnGetVersion();
    return concat(version / 10000, ".", version / 100 % 100, ".", version % 100);
}

} // namespace ks::device
