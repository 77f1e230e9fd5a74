#include "cuda/recipe/graph/function_text.h"
#include "cuda/recipe/text.h"
#include "cuda/wire/notice.h"
#include "models/rerun/starter/step_code.h"

namespace ks::starter {
namespace {

/// Each block works out one element at a time, from `count` terms of which `term` gives the `j`th.
KernelCode reducingKernel(const SymbolicStep &step, const std::string &array, const Formula &count,
                          const std::string &term, const std::string &result)
{
    const std::string elements = productOf(step.shape).text;
    return {wire::fillIn(R"(for (int64_t i = blockIdx.x; i < %1; i += gridDim.x) {
const int64_t count = %2;
const auto x = [&](int64_t j) { return %3; };
%4;
if (threadIdx.x == 0)
    %5[i] = result;
}
)",
                         {elements, count.text, term, result, array}),
            concat("blocksFor(", elements, ", 1), ", count, " > 65536 ? 1024 : 32")};
}

/// Gives statements that define `result` from `count` and `x`, without the last semicolon.
std::string resultOf(const op::Reduce &own)
{
    const std::string is = "const double result = ",
                      most = "const double most = largestOf(count, x);\n";
    switch (own.kind) {
    case Reduction::Sum: return is + "sumOf(count, x)";
    case Reduction::Mean: return is + "sumOf(count, x) / count";
    case Reduction::Maximum: return is + "largestOf(count, x)";
    case Reduction::Minimum: return is + "-largestOf(count, x)";
    case Reduction::ArgMaximum:
    case Reduction::ArgMinimum:
        return most + is +
               "-largestOf(count, [&](int64_t j) { return x(j) == most ? -j : -count; })";
    case Reduction::ExpSum:
        return most + is + "sumOf(count, [&](int64_t j) { return expf(x(j) - most); })";
    case Reduction::InverseDeviation: break;
    }
    return "const double mean = sumOf(count, x) / count;\nconst double squares = sumOf(count, "
           "[&](int64_t j) { return (x(j) - mean) * (x(j) - mean); });\n" +
           is + "1 / sqrt(squares / count + " + literal(own.epsilon) + ')';
}

KernelCode reductionKernel(const SymbolicStep &step, const op::Reduce &own,
                           const std::string &array)
{
    const Formulas extents = reordered(step.inputs[0].shape, own.dims);
    Formulas there = coordinatesOf("i", step.shape);
    for (std::size_t i = 0; i < own.dims.size(); ++i)
        there[own.dims[i]] = coordinatesOf("j", extents)[i];
    const bool isLeast = own.kind == Reduction::Minimum || own.kind == Reduction::ArgMinimum;
    return reducingKernel(step, array, productOf(extents),
                          concat(isLeast ? "-" : "", "double(", step.inputs[0].readAt(there), ')'),
                          resultOf(own));
}

KernelCode scanKernel(const SymbolicStep &step, const op::Scan &own, const std::string &array)
{
    Formulas rows = step.shape;
    rows[own.dim] = 1;
    Formulas there = coordinatesOf("i", rows);
    there[own.dim] = {"j"};
    const std::string body = concat("const int64_t at = ", indexOf(there, step.shape), ";\ntotal ",
                                    own.product ? "*= " : "+= ", step.inputs[0].read({"at"}), ";\n",
                                    array, "[at] = total;\n");
    return forEachElement(productOf(rows), concat("double total = ", own.product ? 1 : 0, ";\n",
                                                  loopOver("j", step.shape[own.dim], body)));
}

/// One thread takes one head of one query through all of its keys, with an online softmax.
KernelCode attentionKernel(const SymbolicStep &step, const op::SequenceAttention &own,
                           const std::string &array)
{
    using enum op::SequenceAttention::Role;
    const auto input = [&](auto role) { return step.inputs[own.inputFor(role).value_or(0)]; };
    const auto entry = [&](auto role, const Formula &index, const Formula &otherwise) {
        return own.inputFor(role) ? concat("int64_t(", input(role).read(index), ')') : otherwise;
    };
    const Formula i{"i"}, j{"j"}, row{"row"}, key{"key"}, sequence{"sequence"}, first{"first"};
    const Formulas cache = input(Key).shape;
    const bool isPaged = own.inputFor(Pages).has_value();
    const Formula heads = step.shape[1], width = input(Value).shape.back(),
                  pageSize = isPaged ? cache[1] : 1,
                  keyHeads = isPaged && cache.size() == 3 ? 1 : cache.rbegin()[1];
    const Formula end = entry(QueryOffsets, sequence + 1, {"query + 1"}),
                  page = first + key / pageSize;
    const Formula keys = (entry(KeyOffsets, sequence + 1, 0) - first - 1) * pageSize +
                         entry(LastPageLengths, sequence, pageSize);

    std::string body = concat(
        "const int64_t row = ", (entry(Pages, page, page) * pageSize + key % pageSize) * keyHeads,
        " + keyHead;\nfloat score = 0;\n");
    for (const auto &[left, right] : {std::pair(Query, Key), {SecondQuery, SecondKey}}) {
        const Formula length = input(right).shape.back();
        if (own.inputFor(left))
            body += loopOver("j", length,
                             concat("score += ", input(left).read(i * length + j), " * ",
                                    input(right).read(row * length + j), ";\n"));
    }
    body += concat("score *= ", step.figure.value_or(1), R"(;
// The weights so far shrink when a larger score comes.
const float kept = expf(fminf(most - score, 0)), weight = expf(fminf(score - most, 0));
most = fmaxf(most, score);
total = total * kept + weight;
)");
    std::string code = concat(
        "const int64_t query = ", i / heads, ", keyHead = ", i % heads / (heads / keyHeads), ";\n",
        own.inputFor(QueryOffsets)
            ? concat("int64_t sequence = 0;\nwhile (", end, " <= query)\n    ++sequence;\n")
            : "const int64_t sequence = query;\n",
        "const int64_t first = ", entry(KeyOffsets, sequence, 0),
        ";\nconst int64_t keys = ", own.causal ? keys - (end - Formula("query + 1")) : keys,
        ";\ndouble most = -INFINITY, total = 0;\n");
    if (own.isLogSum)
        code += loopOver("key", {"keys"}, body) + array + "[i] = (most + log(total)) / log(2.0);\n";
    else
        code += concat(
            "float sums[", op::SequenceAttention::maxValueWidth, "] = {};\n",
            loopOver("key", {"keys"},
                     body + loopOver("j", width,
                                     concat("sums[j] = sums[j] * kept + weight * ",
                                            input(Value).read(row * width + j), ";\n"))),
            loopOver("j", width, concat(array, '[', i * width + j, "] = sums[j] / total;\n")));
    return forEachElement(step.shape[0] * heads, code);
}

} // namespace

bool needsKernel(const Node &node)
{
    return node.as<op::Reduce>() || node.as<op::Scan>() || node.as<op::Sort>() ||
           node.as<op::Histogram>() || node.as<op::SequenceAttention>();
}

KernelCode kernelCodeOf(const SymbolicStep &step, const std::string &array)
{
    if (!needsKernel(step.node)) {
        const auto [statements, value] = elementCodeOf(step);
        return forEachElement(productOf(step.shape),
                              concat(statements, array, "[i] = ", value, ";\n"));
    }
    const Tensor &input = step.inputs[0];
    if (const auto *reduce = step.node.as<op::Reduce>())
        return reductionKernel(step, *reduce, array);
    if (const auto *scan = step.node.as<op::Scan>();
        scan && (scan->product || step.shape.size() > 1))
        return scanKernel(step, *scan, array);
    if (const auto *attention = step.node.as<op::SequenceAttention>())
        return attentionKernel(step, *attention, array);
    if (step.node.as<op::Histogram>())
        return reducingKernel(step, array, input.shape[0], input.read({"j"}).text + " == i",
                              resultOf({Reduction::Sum}));
    KernelCode copy =
        forEachElement(input.shape[0], concat(array, "[i] = ", input.read({"i"}), ";\n"));
    copy.then = step.node.as<op::Sort>() ? "sortFloats" : "sumPrefixes";
    return copy;
}

KernelCode forEachElement(const Formula &count, const std::string &statements)
{
    return {concat("for (int64_t i = threadNumber(); i < ", count, "; i += threadCount()) {\n",
                   statements, "}\n"),
            concat("blocksFor(", count, ", 256), 256")};
}

} // namespace ks::starter
