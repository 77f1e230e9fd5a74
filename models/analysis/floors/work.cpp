#include "models/analysis/floors/work.h"

#include "models/analysis/floors/datasheets.h"
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/catalog/run.h"
#include "models/import/problem_set.h"
#include "models/manifest/types.h"
#include "models/manifest/writing.h"

#include <QRegularExpression>
#include <cmath>
#include <map>

namespace ks {
namespace {

using Basis = Work::Basis;
using Operand = Operation::Operand;

/// Returns the width in bits of a dtype such as `bf16` or `fp8_e4m3`, or NaN if it has no number.
double bitsOf(const QString &dtype)
{
    if (dtype == u"tf32" || dtype == u"bool")
        return dtype == u"bool" ? 8 : 32;
    const auto isDigit = [](QChar c) { return c >= u'0' && c <= u'9'; };
    const auto *first = std::ranges::find_if(dtype, isDigit);
    return first == dtype.end()
               ? NAN
               : QStringView(first, std::find_if_not(first, dtype.end(), isDigit)).toDouble();
}

std::optional<Precision> precisionOf(const Operand &operand)
{
    // Formats of under a byte are stored in bytes, and only the tensor's name tells which.
    const QString format = operand.dtype.endsWith("int8") ? operand.name : operand.dtype;
    // Whether fp32 may use TF32 is not recorded, and a floor has to allow for it.
    static constexpr std::array formats =
        std::to_array<std::pair<const char *, Precision>>({{"fp32", Precision::Tf32},
                                                           {"tf32", Precision::Tf32},
                                                           {"fp16", Precision::Fp16},
                                                           {"bf16", Precision::Bf16},
                                                           {"fp8", Precision::Fp8},
                                                           {"fp4", Precision::Fp4}});
    for (const auto &[name, precision] : formats) {
        if (format.contains(name))
            return precision;
    }
    return std::nullopt;
}

/// Binds an operation's axes to one workload's sizes. A size that cannot be found is NaN.
class Sizes {
public:
    Sizes(const Catalog &catalog, const WorkloadEntry &workload, const OperationEntry &operation,
          const Operation &signature)
    {
        for (const Slice &axes : {operation.constants, workload.axes}) {
            for (const Axis &axis : axes.of(catalog.axes))
                m_axes[std::string(catalog.strings[axis.name])] = static_cast<double>(axis.value);
        }
        // Derived axes show in the shapes that the workload states.
        for (const TensorEntry &tensor : workload.tensors.of(catalog.tensors)) {
            const auto input = std::ranges::find(
                signature.inputs, toQString(catalog.strings[tensor.name]), &Operand::name);
            if (input != signature.inputs.end())
                bind(*input, toQString(catalog.strings[tensor.shape]));
        }
    }

    double axis(const std::string &name) const
    {
        const auto found = m_axes.find(name);
        return found == m_axes.end() ? NAN : found->second;
    }

    double elementsOf(const Operand &operand) const
    {
        double elements = 1;
        for (const auto &extent : operand.shape) {
            const auto *name = std::get_if<std::string>(&extent);
            elements *= name ? axis(*name) : std::get<double>(extent);
        }
        return elements;
    }

private:
    void bind(const Operand &input, const QString &shape)
    {
        const QStringList extents = shape.mid(1).chopped(1).split(", ");
        for (qsizetype i = 0; i < extents.size() && i < std::ssize(input.shape); ++i) {
            if (const auto *name = std::get_if<std::string>(&input.shape[i]))
                m_axes[*name] = extents[i].toDouble();
        }
    }

    std::map<std::string, double> m_axes;
};

/// Returns the FLOPs and precision of a dense matrix product, or why they are unknown.
Work productOf(const Operation &signature, const Sizes &sizes)
{
    static const QRegularExpression irregular("grouped|sparse|masked");

    if (signature.name.toLower().contains(irregular))
        return {.basis = Basis::DependsOnData};
    std::vector<Precision> factors;
    for (const Operand &input : signature.inputs) {
        if (input.shape.size() > 2)
            return {.basis = Basis::Unrecognised};
        if (const std::optional<Precision> own = precisionOf(input);
            own && input.shape.size() == 2 && !input.name.contains("scale"))
            factors.push_back(*own);
    }
    if (factors.size() != 2)
        return {.basis = Basis::Unrecognised};
    const Precision widest = std::ranges::min(factors);
    if (widest < Precision::Fp8 && !narrowFormatIn(signature.name).isEmpty())
        return {.basis = Basis::Quantised};
    return {0, 2 * sizes.axis("m") * sizes.axis("n") * sizes.axis("k"), widest, Basis::Tensors};
}

Work workFromTensors(const Operation &signature, const Sizes &sizes, bool isProduct)
{
    Work work = isProduct ? productOf(signature, sizes) : Work{.basis = Basis::Tensors};
    if (!work.isKnown())
        return work;
    for (const std::vector<Operand> *operands : {&signature.inputs, &signature.outputs}) {
        for (const Operand &operand : *operands)
            work.bytes += sizes.elementsOf(operand) * bitsOf(operand.dtype) / 8;
    }
    const bool usable = work.bytes > 0 && work.flops >= 0 && std::isfinite(work.bytes + work.flops);
    return usable && !signature.outputs.empty() ? work : Work{.basis = Basis::Unrecognised};
}

Work workInLabels(Texts labels)
{
    const Work work{toQString(labels[bytesLabel]).toDouble(),
                    toQString(labels[flopsLabel]).toDouble(),
                    precisionNamed(labels[precisionLabel]), Basis::Counted};
    if (work.bytes > 0 && work.flops >= 0 && std::isfinite(work.bytes + work.flops))
        return work;
    return {.basis = labels.contains(unknownOperatorLabel) ? Basis::UnknownOperator
                                                           : Basis::Unrecognised};
}

Work workOf(const Catalog &catalog, const WorkloadEntry &workload,
            std::map<Index, Operation> &signatures)
{
    if (const Problem *problem = problemWithWorkload(workload.digest))
        return problem->work;
    if (workload.suiteCases > 0)
        return {.basis = Basis::Suite};
    if (!workload.operation || !catalog.operations[*workload.operation].manifest)
        return {};
    const std::string_view family = catalog.strings[workload.family];
    if (family == ownProblemFamily)
        return workInLabels(manifestOf(catalog, workload).labels);
    if (family.ends_with("paged"))
        return {.basis = Basis::PagedCache};
    if (family.ends_with("ragged") || family == "moe")
        return {.basis = Basis::DependsOnData};
    // The families that read and write each of their tensors whole.
    static constexpr std::array whole = {"gemm", "rmsnorm", "layernorm", "softmax", "activation"};
    if (std::ranges::count(whole, family) == 0)
        return {.basis = Basis::Unrecognised};

    const OperationEntry &operation = catalog.operations[*workload.operation];
    const auto [signature, added] = signatures.try_emplace(*workload.operation);
    if (added)
        signature->second = manifestOf(catalog, operation);
    return workFromTensors(signature->second, {catalog, workload, operation, signature->second},
                           family == "gemm");
}

} // namespace

QString narrowFormatIn(const QString &text)
{
    static const QRegularExpression narrow("[a-z]*(fp|int)[468](?!\\d)");
    return narrow.match(text.toLower()).captured();
}

void findDatasheets(Catalog &catalog)
{
    std::map<StringId, const Datasheet *> byGpu;
    for (EnvironmentEntry &environment : catalog.environments) {
        const auto [found, added] = byGpu.try_emplace(environment.gpu);
        if (added)
            found->second = datasheetFor(toQString(catalog.strings[environment.gpu]));
        environment.datasheet = found->second;
        if (const std::optional<QueueCard> card = cardBehindQueue(catalog, environment))
            environment.datasheet = datasheetFor(card->name);
    }
}

void findWork(Catalog &catalog, Index from)
{
    const auto added = std::span(catalog.workloads).subspan(from);
    inParallel(added.size(), 512, [&](std::size_t first, std::size_t end) {
        std::map<Index, Operation> signatures;
        for (WorkloadEntry &workload : added.subspan(first, end - first))
            workload.work = workOf(catalog, workload, signatures);
    });
}

void markBelowFloor(Catalog &catalog, Row from)
{
    findDatasheets(catalog);
    for (Row row = from; row < catalog.size(); ++row) {
        if (Run(catalog, row).shareOfLimit() > 1)
            catalog.runs.flags[row] |= Flag::BelowFloor;
    }
}

} // namespace ks
