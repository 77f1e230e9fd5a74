#include "cuda/device/cudnn/dnn_steps.h"

#include "cuda/device/cudnn/attention_plan.h"
#include "cuda/device/cudnn/convolution_plan.h"
#include "cuda/kernels/kernels.h"
#include "cuda/recipe/text.h"

#include <algorithm>
#include <limits>
#include <numbers>

namespace ks::device {
namespace {

std::vector<wire::Notice> describe(const DnnPlan &plan, const View &output)
{
    const DataType type = output.type;
    const char *arithmetic = plan.tensorCores && type == DataType::Fp32 ? "TF32" : nameOf(type);
    const std::int64_t mebibytes = plan.workspaceBytes >> 20U;
    std::vector notes = {
        plan.tensorCores ? wire::notice("cudnn-tensor-engine", plan.engine, arithmetic, mebibytes)
                         : wire::notice("cudnn-engine", plan.engine, arithmetic, mebibytes)};
    if (plan.passedOver > 0)
        notes.push_back(wire::notice("cudnn-passed-over"));
    if (isNarrowFloat(type) && output.shape.size() == 5 && cudnnGetVersion() >= 90800 &&
        cudnnGetVersion() < 91500)
        notes.push_back(wire::notice("cudnn-unreliable"));
    return notes;
}

/// What cuDNN's attention reads beside the step's own tensors.
struct AttentionCall {
    DnnCall call;
    std::vector<Memory> tables;
    float scale = 1;
    float masked = -std::numeric_limits<float>::infinity();
};

std::vector<std::int32_t> pagesOf(cudaStream_t stream, const Step &step, const StepData &data)
{
    const auto input =
        step.as<op::SequenceAttention>()->inputFor(op::SequenceAttention::Role::Pages);
    if (!input)
        return {};
    std::vector<std::int32_t> pages(step.inputs[*input].view.shape[0]);
    download(stream, pages.data(), data.inputs[*input], step.inputs[*input].view.bytes());
    return pages;
}

bool mayPlanAttention(const Step &step)
{
    return cudnnVersionText() &&
           suitsCudnn(step, wire::Device{.architecture = currentArchitecture()}.card());
}

std::optional<DnnPlan> tryAttention(const DnnCall &call, const Step &step, const AdoptPlan &adopt)
{
    std::optional<DnnPlan> plan;
    try {
        plan = planAttention(call.handle(), step, adopt);
    } catch (const RunnerError &) {
        // An older cuDNN refuses the very description.
        plan.reset();
    }
    cudaGetLastError();
    return plan;
}

} // namespace

Prepared prepareConvolution(cudaStream_t stream, const Step &step, const StepData &data,
                            bool allowTf32)
{
    const auto call = std::make_shared<DnnCall>(stream);
    std::map<std::int64_t, void *> tensors = {
        {InputId, data.inputs[0]}, {WeightId, data.inputs[1]}, {OutputId, data.outputs[0]}};
    const AdoptPlan adopt = [&](const DnnPlan &candidate) { call->adopt(candidate, tensors); };
    const bool hasBias = data.inputs.size() > 2;
    if (hasBias)
        tensors[BiasId] = data.inputs[2];
    std::optional<DnnPlan> whole;
    try {
        whole = planWithEpilogue(call->handle(), step, allowTf32, adopt);
    } catch (const RunnerError &) {
        // The convolution alone may still fit, or run.
        whole.reset();
    }
    tensors.erase(BiasId);
    const DnnPlan plan = whole ? *whole : planConvolution(call->handle(), step, allowTf32, adopt);
    // A refused allocation stays the runtime's last error, where a later launch would find it.
    cudaGetLastError();

    const View &out = step.outputs[0].view;
    Prepared prepared{[call] { call->enqueue(); }, plan.tensorCores && out.type == DataType::Fp32,
                      plan.passedOver > 0, describe(plan, out)};
    if (hasBias && !whole) {
        prepared.notes.push_back(wire::notice("separate-epilogue"));
        prepared.enqueue = [call, stream, &step, &out, data] {
            call->enqueue();
            kernels::adjust(stream, {1, data.inputs[2], step.relu}, out.type, out.shape,
                            data.outputs[0]);
            check(cudaGetLastError(), "Adding the bias");
        };
    }
    return prepared;
}

std::int64_t convolutionWorkspace(const Step &step, bool allowTf32)
{
    const DnnCall call(nullptr);
    const AdoptPlan any = [](const DnnPlan &) {};
    const std::optional<DnnPlan> whole = planWithEpilogue(call.handle(), step, allowTf32, any);
    return (whole ? *whole : planConvolution(call.handle(), step, allowTf32, any)).workspaceBytes;
}

std::optional<Prepared> prepareAttention(cudaStream_t stream, const Step &step,
                                         const StepData &data)
{
    if (!mayPlanAttention(step))
        return std::nullopt;
    const auto own = std::make_shared<AttentionCall>(
        AttentionCall{DnnCall(stream), {}, step.as<op::SequenceAttention>()->scale});
    std::map<std::int64_t, void *> tensors = {
        {QueryId, data.inputs[0]},     {KeyId, data.inputs[1]},     {ValueId, data.inputs[2]},
        {AttendedId, data.outputs[0]}, {LogSumId, data.outputs[1]}, {ScaleId, &own->scale},
        {MaskedId, &own->masked}};
    for (const auto &[id, table] : attentionTables(step, pagesOf(stream, step, data)))
        tensors[id] = own->tables.emplace_back(upload(stream, table)).get();
    if (step.as<op::SequenceAttention>()->causal)
        tensors[HiddenId] = &own->masked;

    const std::optional<DnnPlan> plan = tryAttention(
        own->call, step, [&](const DnnPlan &candidate) { own->call.adopt(candidate, tensors); });
    if (!plan)
        return std::nullopt;
    // cuDNN's logarithm is the natural one.
    const auto toBase2 = [stream, &step, logSums = data.outputs[1]] {
        kernels::adjust(stream, {std::numbers::log2e_v<float>}, DataType::Fp32,
                        step.outputs[1].view.shape, logSums);
        check(cudaGetLastError(), "Changing the logarithm's base");
    };
    return Prepared{.enqueue = [own] { own->call.enqueue(); },
                    .notes = {wire::notice("cudnn-attention", plan->engine)},
                    .convert = toBase2};
}

std::optional<std::int64_t> attentionWorkspace(const Step &step)
{
    const std::optional<DnnPlan> plan =
        mayPlanAttention(step) ? tryAttention(DnnCall(nullptr), step, [](const DnnPlan &) {})
                               : std::nullopt;
    return plan ? std::optional(plan->workspaceBytes) : std::nullopt;
}

std::optional<std::string> cudnnVersionText()
{
    try {
        const std::size_t version = cudnnGetVersion();
        return concat(version / 10000, ".", version / 100 % 100, ".", version % 100);
    } catch (const RunnerError &) {
        return std::nullopt;
    }
}

} // namespace ks::device
