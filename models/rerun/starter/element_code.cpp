#include "models/rerun/starter/node_code.h"

#include "cuda/recipe/graph/function_text.h"
#include "cuda/wire/notice.h"

namespace ks::starter {
namespace {

using Expressions = NodeCode::Texts;

std::string timesText(const std::string &left, const std::string &right)
{
    if (left == "0" || right == "1")
        return left;
    return right == "0" || left == "1" ? right : enclosed(left) + " * " + enclosed(right);
}

std::string plusText(const std::string &left, const std::string &right)
{
    if (left == "0" || right == "0")
        return left == "0" ? right : left;
    return left + " + " + right;
}

std::string minusText(const std::string &left, const std::string &right)
{
    return right == "0" ? left : left + " - " + enclosed(right);
}

std::string overText(const std::string &left, const std::string &right)
{
    return right == "1" ? left : enclosed(left) + " / " + enclosed(right);
}

std::string productOf(Expressions::const_iterator first, Expressions::const_iterator last)
{
    std::string text;
    for (; first != last; ++first) {
        // Two plain numbers would be multiplied in 32 bits.
        const bool isPlain =
            !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
        if (*first != "1")
            text += (isPlain ? "LL" : "") + ((text.empty() ? "" : " * ") + *first);
    }
    return text.empty() ? "1" : text;
}

Expressions coordinatesOf(const std::string &index, const Expressions &shape)
{
    Expressions all;
    for (auto extent = shape.begin(); extent != shape.end(); ++extent) {
        const std::string rows = overText(index, productOf(extent + 1, shape.end()));
        const bool isFirst = productOf(shape.begin(), extent) == "1";
        if (*extent == "1")
            all.emplace_back("0");
        else
            all.push_back(isFirst ? rows : rows + " % " + *extent);
    }
    return all;
}

std::string indexOf(const Expressions &place, const Expressions &shape)
{
    std::string index = "0";
    for (std::size_t dim = 0; dim < shape.size(); ++dim)
        index = plusText(timesText(index, shape[dim]), place[dim]);
    return index;
}

Expressions reordered(const Expressions &texts, const Shape &order)
{
    Expressions result;
    for (const std::int64_t dim : order)
        result.push_back(texts[dim]);
    return result;
}

std::string loopOver(const std::string &variable, const std::string &count)
{
    return concat("for (int64_t ", variable, " = 0; ", variable, " < ", count, "; ++", variable,
                  ") {");
}

/// Each block works out one element at a time, from `terms` of its input.
NodeCode::Kernel forEachInABlock(const std::string &count, std::int64_t terms,
                                 Expressions statements, const std::string &result)
{
    statements.insert(statements.begin(),
                      concat("for (int64_t i = blockIdx.x; i < ", count, "; i += gridDim.x) {"));
    statements.insert(statements.end(),
                      {"if (threadIdx.x == 0)", concat("    ", result, "[i] = result;"), "}"});
    return {statements, concat("int(std::min<int64_t>(", count, ", 1 << 20))"),
            terms > 1 << 16 ? "1024" : "32"};
}

} // namespace

NodeCode::NodeCode(Formulas &formulas, const Texts &functions, NodeId id)
    : m_formulas(formulas), m_functions(functions), m_id(id), m_node(formulas.graph().nodes[id])
{
}

bool NodeCode::needsKernel(const Node &node)
{
    return node.as<op::Reduce>() || node.as<op::Scan>() || node.as<op::Sort>() ||
           node.as<op::Histogram>() || node.as<op::SequenceAttention>();
}

NodeCode::Texts NodeCode::shapeOf(NodeId id) const
{
    Texts texts;
    for (const Formula &extent : m_formulas.shapeOf(id))
        texts.push_back(extent.text);
    return texts;
}

std::string NodeCode::count() const
{
    const Texts shape = shapeOf(m_id);
    return productOf(shape.begin(), shape.end());
}

NodeCode::Texts NodeCode::place() const
{
    return coordinatesOf("i", shapeOf(m_id));
}

std::string NodeCode::read(std::size_t input, const std::string &index) const
{
    return concat(m_functions[m_node.inputs[input]], "(p, ", index, ')');
}

std::string NodeCode::readAt(std::size_t input, const Texts &place) const
{
    return read(input, indexOf(place, inputShape(input)));
}

std::string NodeCode::readBroadcast(std::size_t input) const
{
    const Texts own = shapeOf(m_id), theirs = inputShape(input), here = place();
    Texts there;
    for (std::size_t dim = 0, at = own.size() - theirs.size(); dim < theirs.size(); ++dim, ++at) {
        if (theirs[dim] == "1")
            there.emplace_back("0");
        else
            there.push_back(theirs[dim] == own[at] ? here[at] : here[at] + " % " + theirs[dim]);
    }
    return own == theirs ? read(input, "i") : readAt(input, there);
}

ElementCode NodeCode::element() const
{
    return std::visit(
        Overloaded{[&](const op::Source &own) -> ElementCode {
                       return {{},
                               own.order.empty() ? "i"
                                                 : indexOf(reordered(place(), own.order),
                                                           reordered(shapeOf(m_id), own.order))};
                   },
                   [&](const op::Ramp &own) -> ElementCode {
                       std::string sum = "0";
                       for (std::size_t dim = 0; dim < own.steps.size(); ++dim)
                           sum = plusText(sum, timesText(place()[dim],
                                                         whole<op::Ramp>([&](const op::Ramp &each) {
                                                             return each.steps[dim];
                                                         })));
                       return {{}, sum};
                   },
                   [&](const op::Mask &own) -> ElementCode {
                       return {{}, concat("dropoutMask(", own.stream, ", ", own.threshold, ", i)")};
                   },
                   [&](const op::Pointwise &own) { return pointwise(own); },
                   [&](const op::Concat &own) { return concatenated(own); },
                   [&](const op::Matmul &) { return product(); },
                   [&](const op::Convolution &own) { return convolved(own); },
                   [&](const op::Pool &own) { return pooled(own); },
                   [&](const auto &) { return rearranged(); }},
        m_node.operation);
}

ElementCode NodeCode::rearranged() const
{
    if (m_node.as<op::Reshape>() || m_node.as<op::Contiguous>())
        return {{}, read(0, "i")};
    if (m_node.as<op::Expand>())
        return {{}, readBroadcast(0)};
    const Texts here = place();
    Texts there = here;
    if (const auto *permute = m_node.as<op::Permute>()) {
        for (std::size_t dim = 0; dim < here.size(); ++dim)
            there[permute->order[dim]] = here[dim];
    } else if (const auto *narrow = m_node.as<op::Narrow>()) {
        there[narrow->dim] =
            plusText(here[narrow->dim],
                     whole<op::Narrow>([](const op::Narrow &each) { return each.start; }));
    } else if (const auto *flip = m_node.as<op::Flip>()) {
        for (const std::int64_t dim : flip->dims)
            there[dim] = minusText(inputShape(0)[dim] + " - 1", here[dim]);
    } else if (const auto *gather = m_node.as<op::Gather>()) {
        there[gather->dim] = "int64_t(" + read(1, here[gather->dim]) + ')';
    } else {
        throw std::logic_error("a starting file cannot have " + m_node.label);
    }
    return {{}, readAt(0, there)};
}

ElementCode NodeCode::pointwise(const op::Pointwise &own) const
{
    ElementCode code{{"const float a = " + readBroadcast(0) + ';'}};
    Texts sides = {"a", "b"};
    if (m_node.inputs.size() == 2)
        code.lines.push_back("const float b = " + readBroadcast(1) + ';');
    else
        sides = {"a", real(&op::Pointwise::first), real(&op::Pointwise::second)};
    if (m_node.inputs.size() == 1 && own.reversed)
        std::swap(sides[0], sides[1]);
    code.value = wire::fillIn(patternFor(own.function), sides);
    return code;
}

ElementCode NodeCode::concatenated(const op::Concat &own) const
{
    Texts there = place();
    ElementCode code{{"int64_t at = " + std::exchange(there[own.dim], "at") + ';'}};
    for (std::size_t input = 0; input + 1 < m_node.inputs.size(); ++input) {
        const std::string extent = inputShape(input)[own.dim];
        code.lines.insert(code.lines.end(), {concat("if (at < ", extent, ')'),
                                             concat("    return ", readAt(input, there), ';'),
                                             concat("at -= ", extent, ';')});
    }
    code.value = readAt(m_node.inputs.size() - 1, there);
    return code;
}

ElementCode NodeCode::product() const
{
    const Texts here = place();
    Texts left = here, right = here;
    left.rbegin()[1] = "row";
    left.back() = right.rbegin()[1] = "j";
    right.back() = "column";
    const std::string alpha = real(&op::Matmul::alpha);
    return {{concat("const int64_t row = ", here.rbegin()[1], ", column = ", here.back(), ';'),
             "double sum = " + (m_node.inputs.size() == 3 ? read(2, "column") : "0") + ';',
             loopOver("j", inputShape(0).back()),
             concat("sum += double(", readAt(0, left), ") * ", readAt(1, right), ';'), "}"},
            alpha == literal(1) ? "sum" : alpha + " * sum"};
}

void NodeCode::slide(bool transposed, const std::string &statement, Texts &lines) const
{
    const std::vector<Formulas::WindowFormulas> window = m_formulas.windowOf(m_id);
    for (std::size_t dim = 0; dim < window.size(); ++dim) {
        const auto &[size, stride, padding, dilation] = window[dim];
        const std::size_t at = m_node.shape.size() - window.size() + dim;
        const std::string x = concat('x', dim), tap = timesText(concat('k', dim), dilation.text);
        lines.push_back(loopOver(concat('k', dim), size.text));
        std::string isOutside = concat(x, " < 0 || ", x, " >= ", inputShape(0)[at]);
        if (transposed) {
            const std::string reach = concat("reach", dim);
            lines.push_back(concat("const int64_t ", reach, " = ",
                                   minusText(plusText(place()[at], padding.text), tap), ", ", x,
                                   " = ", overText(reach, stride.text), ';'));
            isOutside += concat(" || ", reach, " % ", stride.text, " != 0");
        } else {
            lines.push_back(concat(
                "const int64_t ", x, " = ",
                minusText(plusText(timesText(place()[at], stride.text), tap), padding.text), ';'));
        }
        lines.insert(lines.end(), {concat("if (", isOutside, ')'), "    continue;"});
    }
    lines.push_back(statement);
    lines.insert(lines.end(), window.size(), "}");
}

ElementCode NodeCode::convolved(const op::Convolution &own) const
{
    const std::string groups =
        whole<op::Convolution>([](const op::Convolution &each) { return each.groups; });
    const std::string ins = overText(inputShape(0)[1], groups),
                      outs = overText(shapeOf(m_id)[1], groups);
    const std::string source =
        groups == "1" ? "c" : plusText(timesText(overText("channel", outs), ins), "c");
    Texts in = {place()[0], source};
    Texts weight =
        own.transposed ? Texts{source, "channel % " + enclosed(outs)} : Texts{"channel", "c"};
    for (std::size_t dim = 0; dim < own.window.size.size(); ++dim) {
        in.push_back(concat('x', dim));
        weight.push_back(concat('k', dim));
    }
    ElementCode code{
        {"const int64_t channel = " + place()[1] + ';', "double sum = 0;", loopOver("c", ins)},
        "sum"};
    slide(own.transposed, concat("sum += double(", readAt(0, in), ") * ", readAt(1, weight), ';'),
          code.lines);
    code.lines.emplace_back("}");
    return code;
}

ElementCode NodeCode::pooled(const op::Pool &own) const
{
    Texts in = place(), sizes;
    for (const Formulas::WindowFormulas &window : m_formulas.windowOf(m_id)) {
        in[in.size() - own.window.size.size() + sizes.size()] = concat('x', sizes.size());
        sizes.push_back(window.size.text);
    }
    ElementCode code = own.maximum
                           ? ElementCode{{"float most = -infinity();"}, "most"}
                           : ElementCode{{"double sum = 0;"},
                                         overText("sum", productOf(sizes.begin(), sizes.end()))};
    slide(false,
          own.maximum ? "most = larger(most, " + readAt(0, in) + ");"
                      : "sum += " + readAt(0, in) + ';',
          code.lines);
    return code;
}

NodeCode::Kernel NodeCode::forEach(const std::string &count, const Texts &statements)
{
    Texts lines = {
        concat("for (int64_t i = threadNumber(); i < ", count, "; i += threadCount()) {")};
    lines.insert(lines.end(), statements.begin(), statements.end());
    lines.emplace_back("}");
    return {lines, "blocksFor(" + count + ')', "threadsInBlock"};
}

NodeCode::Kernel NodeCode::kernel(const std::string &result) const
{
    if (const auto *reduce = m_node.as<op::Reduce>())
        return reduced(*reduce, result);
    if (const auto *scan = m_node.as<op::Scan>();
        scan && (scan->product || m_node.shape.size() > 1))
        return scanned(*scan, result);
    if (const auto *attention = m_node.as<op::SequenceAttention>())
        return attended(*attention, result);
    if (m_node.as<op::Histogram>()) {
        const Texts shape = inputShape(0);
        return forEachInABlock(
            count(), elementCount(m_formulas.graph().input(m_node, 0).shape),
            {concat("const double result = sumOf(", productOf(shape.begin(), shape.end()),
                    ", [&](int64_t j) { return ", read(0, "j"), " == i; });")},
            result);
    }
    Kernel copy = forEach(count(), {concat(result, "[i] = ", read(0, "i"), ';')});
    copy.then = m_node.as<op::Sort>() ? "sortFloats" : "sumPrefixes";
    return copy;
}

NodeCode::Kernel NodeCode::reduced(const op::Reduce &own, const std::string &result) const
{
    const Texts extents = reordered(inputShape(0), own.dims), within = coordinatesOf("j", extents);
    Texts there = place();
    for (std::size_t i = 0; i < own.dims.size(); ++i)
        there[own.dims[i]] = within[i];
    const bool isLeast = own.kind == Reduction::Minimum || own.kind == Reduction::ArgMinimum;
    Texts lines = {concat("const int64_t count = ", productOf(extents.begin(), extents.end()), ';'),
                   concat("const auto x = [&](int64_t j) { return ", isLeast ? "-" : "", "double(",
                          readAt(0, there), "); };")};
    std::string value;
    switch (own.kind) {
    case Reduction::Sum: value = "sumOf(count, x)"; break;
    case Reduction::Mean: value = "sumOf(count, x) / count"; break;
    case Reduction::Maximum: value = "largestOf(count, x)"; break;
    case Reduction::Minimum: value = "-largestOf(count, x)"; break;
    case Reduction::ArgMaximum:
    case Reduction::ArgMinimum:
        lines.emplace_back("const double most = largestOf(count, x);");
        value = "-largestOf(count, [&](int64_t j) { return x(j) == most ? -j : -count; })";
        break;
    case Reduction::InverseDeviation:
        lines.emplace_back("const double mean = sumOf(count, x) / count;");
        lines.emplace_back("const double squares = sumOf(count, [&](int64_t j) { return (x(j) - "
                           "mean) * (x(j) - mean); });");
        value = "1 / sqrt(squares / count + " + real(&op::Reduce::epsilon) + ')';
        break;
    case Reduction::ExpSum:
        lines.emplace_back("const double most = largestOf(count, x);");
        value = "sumOf(count, [&](int64_t j) { return expf(x(j) - most); })";
        break;
    }
    lines.push_back("const double result = " + value + ';');
    return forEachInABlock(count(),
                           elementCount(m_formulas.graph().input(m_node, 0).shape) /
                               elementCount(m_node.shape),
                           lines, result);
}

NodeCode::Kernel NodeCode::scanned(const op::Scan &own, const std::string &result) const
{
    const Texts shape = shapeOf(m_id);
    Texts lines = shape;
    lines[own.dim] = "1";
    Texts there = coordinatesOf("i", lines);
    there[own.dim] = "j";
    return forEach(productOf(lines.begin(), lines.end()),
                   {own.product ? "double total = 1;" : "double total = 0;",
                    loopOver("j", shape[own.dim]),
                    concat("const int64_t at = ", indexOf(there, shape), ';'),
                    concat("total ", own.product ? "*= " : "+= ", read(0, "at"), ';'),
                    result + "[at] = total;", "}"});
}

NodeCode::Kernel NodeCode::attended(const op::SequenceAttention &own,
                                    const std::string &result) const
{
    using Role = op::SequenceAttention::Role;
    const auto inputOf = [&](Role role) { return own.inputFor(role).value_or(0); };
    const auto indexIn = [&](Role role, const std::string &index, const std::string &otherwise) {
        return own.inputFor(role) ? "int64_t(" + read(inputOf(role), index) + ')' : otherwise;
    };
    const auto widthOf = [&](Role role) { return inputShape(inputOf(role)).back(); };
    const std::string heads = shapeOf(m_id)[1], width = widthOf(Role::Value);
    const std::string pageSize =
        whole<op::SequenceAttention>([](const auto &each) { return each.pageSize; });
    const std::string keyHeads =
        whole<op::SequenceAttention>([](const auto &each) { return each.keyHeads; });
    const bool hasOffsets = own.inputFor(Role::QueryOffsets).has_value();
    Texts lines = {concat("const int64_t query = i / ", heads, ", keyHead = i % ", heads, " / ",
                          enclosed(overText(heads, keyHeads)), ';'),
                   hasOffsets ? "int64_t sequence = 0;" : "const int64_t sequence = query;"};
    const std::string end = indexIn(Role::QueryOffsets, "sequence + 1", "query + 1");
    if (hasOffsets)
        lines.insert(lines.end(), {concat("while (", end, " <= query)"), "    ++sequence;"});
    lines.insert(
        lines.end(),
        {"const int64_t first = " + indexIn(Role::KeyOffsets, "sequence", {}) + ';',
         concat("int64_t keys = ",
                timesText(indexIn(Role::KeyOffsets, "sequence + 1", {}) + " - first - 1", pageSize),
                " + ", indexIn(Role::LastPageLengths, "sequence", pageSize), ';')});
    if (own.causal)
        lines.push_back(concat("keys -= ", end, " - 1 - query;"));
    lines.emplace_back("double most = -INFINITY, total = 0;");
    if (!own.isLogSum)
        lines.push_back(concat("float sums[", op::SequenceAttention::maxValueWidth, "] = {};"));
    const std::string entry = "first + " + overText("key", pageSize);
    lines.insert(lines.end(),
                 {loopOver("key", "keys"),
                  concat("const int64_t row = ",
                         indexOf({indexIn(Role::Pages, entry, entry),
                                  pageSize == "1" ? "0" : "key % " + pageSize, "keyHead"},
                                 {"1", pageSize, keyHeads}),
                         ';'),
                  "float score = 0;"});
    for (const auto &[queries, keys] :
         {std::pair(Role::Query, Role::Key), {Role::SecondQuery, Role::SecondKey}}) {
        if (own.inputFor(queries))
            lines.insert(
                lines.end(),
                {loopOver("j", widthOf(keys)),
                 concat("score += ", read(inputOf(queries), "i * " + widthOf(keys) + " + j"), " * ",
                        read(inputOf(keys), "row * " + widthOf(keys) + " + j"), ';'),
                 "}"});
    }
    lines.insert(
        lines.end(),
        {"score *= " + real(&op::SequenceAttention::scale) + ';',
         "// The weights so far shrink when a larger score comes.",
         "const float kept = expf(fminf(most - score, 0)), weight = expf(fminf(score - most, 0));",
         "most = fmaxf(most, score);", "total = total * kept + weight;"});
    if (own.isLogSum)
        lines.insert(lines.end(), {"}", result + "[i] = (most + log(total)) / log(2.0);"});
    else
        lines.insert(lines.end(),
                     {loopOver("j", width),
                      concat("sums[j] = sums[j] * kept + weight * ",
                             read(inputOf(Role::Value), "row * " + width + " + j"), ';'),
                      "}", "}", loopOver("j", width),
                      concat(result, "[i * ", width, " + j] = sums[j] / total;"), "}"});
    return forEach(timesText(shapeOf(m_id)[0], heads), lines);
}

} // namespace ks::starter
