#include "cuda/recipe/graph/function_text.h"
#include "cuda/recipe/text.h"
#include "cuda/wire/notice.h"
#include "models/rerun/starter/step_code.h"

#include <numeric>

namespace ks::starter {
namespace {

ElementCode pointwiseElement(const SymbolicStep &step, const op::Pointwise &own,
                             const Formulas &here)
{
    std::string statements;
    std::vector<std::string> sides = {"a", step.figure ? step.figure->text : literal(own.first),
                                      literal(own.second)};
    for (std::size_t side = 0; side < step.inputs.size(); ++side) {
        const Tensor &input = step.inputs[side];
        Formulas there(here.end() - std::ssize(input.shape), here.end());
        for (std::size_t dim = 0; dim < there.size(); ++dim) {
            if (input.shape[dim] != step.shape[here.size() - there.size() + dim])
                there[dim] = there[dim] % input.shape[dim];
        }
        sides[side] = side == 0 ? "a" : "b";
        statements +=
            concat("const float ", sides[side], " = ",
                   input.shape == step.shape ? input.read({"i"}) : input.readAt(there), ";\n");
    }
    if (own.reversed)
        std::swap(sides[0], sides[1]);
    return {statements, wire::fillIn(patternFor(own.function), sides)};
}

ElementCode concatenatedElement(const SymbolicStep &step, int dim, Formulas there)
{
    ElementCode code{concat("const int64_t at = ", there[dim], ";\n"), std::string()};
    there[dim] = {"at"};
    for (auto input = step.inputs.begin(); input + 1 != step.inputs.end(); ++input) {
        code.value.text +=
            concat(there[dim], " < ", input->shape[dim], " ? ", input->readAt(there), " : ");
        there[dim] = there[dim] - input->shape[dim];
    }
    code.value.text += step.inputs.back().readAt(there).text;
    return code;
}

std::string addedProduct(const SymbolicStep &step, const Formulas &left, const Formulas &right)
{
    return concat("sum += double(", step.inputs[0].readAt(left), ") * ",
                  step.inputs[1].readAt(right), ";\n");
}

ElementCode productElement(const SymbolicStep &step, float alpha, const Formulas &here)
{
    Formulas left = here, right = here;
    left.rbegin()[1] = {"row"};
    left.back() = right.rbegin()[1] = {"j"};
    right.back() = {"column"};
    return {
        concat("const int64_t row = ", here.rbegin()[1], ", column = ", here.back(),
               ";\ndouble sum = ", step.inputs.size() == 3 ? step.inputs[2].read({"column"}) : 0,
               ";\n", loopOver("j", step.inputs[0].shape.back(), addedProduct(step, left, right))),
        alpha == 1 ? "sum" : literal(alpha) + " * sum"};
}

/// Puts `body` in a loop for each dimension of the window. The first has the coordinate `k0` in the
/// window and `x0` in the input, and so on.
std::string overWindow(const SymbolicStep &step, const Formulas &here, bool transposed,
                       std::string body)
{
    for (std::size_t dim = step.window.size(); dim-- > 0;) {
        const auto &[size, stride, padding, dilation] = step.window[dim];
        const Formula x = concat('x', dim), k = concat('k', dim), &at = here[2 + dim];
        const Formula reach = at + padding - k * dilation;
        body = loopOver(
            k.text, size,
            concat("const int64_t ", x, " = ",
                   transposed ? reach / stride : at * stride + k * dilation - padding, ";\nif (", x,
                   " < 0 || ", x, " >= ", step.inputs[0].shape[2 + dim],
                   transposed && stride != 1 ? concat(" || ", reach % stride, " != 0") : "",
                   ")\n    continue;\n", body));
    }
    return body;
}

Formulas withWindow(Formulas place, const SymbolicStep &step, char letter)
{
    for (std::size_t dim = 0; dim < step.window.size(); ++dim)
        place.emplace_back(concat(letter, dim));
    return place;
}

ElementCode convolvedElement(const SymbolicStep &step, bool transposed, const Formulas &here)
{
    const Formula channel{"channel"}, c{"c"}, groups = step.figure.value_or(1);
    const Formula ins = step.inputs[0].shape[1] / groups, outs = step.shape[1] / groups;
    const Formula source = groups == 1 ? c : channel / outs * ins + c;
    const Formulas filter = transposed ? Formulas{source, channel % outs} : Formulas{channel, c};
    const std::string term =
        addedProduct(step, withWindow({here[0], source}, step, 'x'), withWindow(filter, step, 'k'));
    return {concat("const int64_t channel = ", here[1], ";\ndouble sum = 0;\n",
                   loopOver("c", ins, overWindow(step, here, transposed, term))),
            {"sum"}};
}

ElementCode pooledElement(const SymbolicStep &step, bool maximum, const Formulas &here)
{
    const Formula x = step.inputs[0].readAt(withWindow({here[0], here[1]}, step, 'x'));
    if (maximum)
        return {"float most = -INFINITY;\n" +
                    overWindow(step, here, false, concat("most = larger(most, ", x, ");\n")),
                {"most"}};
    Formula mean{"sum"};
    for (const SymbolicStep::Slide &slide : step.window)
        mean = mean / slide.size;
    return {"double sum = 0;\n" + overWindow(step, here, false, concat("sum += ", x, ";\n")), mean};
}

/// Gives the coordinates in the input of a step that only picks elements.
Formulas placeInInput(const SymbolicStep &step, const Formulas &here)
{
    const Formulas &from = step.inputs[0].shape;
    Formulas there = here;
    if (const auto *permute = step.node.as<op::Permute>()) {
        for (std::size_t dim = 0; dim < here.size(); ++dim)
            there[permute->order[dim]] = here[dim];
    } else if (const auto *narrow = step.node.as<op::Narrow>()) {
        there[narrow->dim] = here[narrow->dim] + step.figure.value_or(0);
    } else if (const auto *flip = step.node.as<op::Flip>()) {
        for (const std::int64_t dim : flip->dims)
            there[dim] = from[dim] - 1 - here[dim];
    } else if (const auto *gather = step.node.as<op::Gather>()) {
        there[gather->dim] = concat("int64_t(", step.inputs[1].read(here[gather->dim]), ')');
    } else if (step.node.as<op::Expand>()) { // A scale is for 1 or 128 rows.
        const std::size_t rows = here.size() - 2;
        if (from[rows] != step.shape[rows])
            there[rows] =
                here[rows] / concat('(', from[rows], " == ", step.shape[rows], " ? 1 : 128)");
        there.back() = here.back() / (step.shape.back() / from.back());
    } else {
        throw std::logic_error("a starting file cannot have " + step.node.label);
    }
    return there;
}

} // namespace

ElementCode elementCodeOf(const SymbolicStep &step)
{
    const Formulas here = coordinatesOf("i", step.shape);
    const Node &node = step.node;
    if (const auto *source = node.as<op::Source>()) {
        const Shape &order = source->order;
        return {{},
                order.empty() ? Formula("i")
                              : indexOf(reordered(here, order), reordered(step.shape, order))};
    }
    if (const auto *ramp = node.as<op::Ramp>())
        return {{}, std::inner_product(here.begin(), here.end(), ramp->steps.begin(), Formula())};
    if (const auto *mask = node.as<op::Mask>())
        return {{}, concat("dropoutMask(", mask->stream, ", ", mask->threshold, ", i)")};
    if (const auto *pointwise = node.as<op::Pointwise>())
        return pointwiseElement(step, *pointwise, here);
    if (const auto *joined = node.as<op::Concat>())
        return concatenatedElement(step, joined->dim, here);
    if (const auto *product = node.as<op::Matmul>())
        return productElement(step, product->alpha, here);
    if (const auto *convolution = node.as<op::Convolution>())
        return convolvedElement(step, convolution->transposed, here);
    if (const auto *pool = node.as<op::Pool>())
        return pooledElement(step, pool->maximum, here);
    return {{}, step.inputs[0].readAt(placeInInput(step, here))};
}

std::string loopOver(const std::string &variable, const Formula &count, const std::string &body)
{
    return wire::fillIn("for (int64_t %1 = 0; %1 < %2; ++%1) {\n%3}\n",
                        {variable, count.text, body});
}

} // namespace ks::starter
