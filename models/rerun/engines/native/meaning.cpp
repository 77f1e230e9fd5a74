#include "models/rerun/engines/native/matcher.h"

#include "models/analysis/floors/work.h"
#include "models/base/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace ks {

bool takesMinifloats(const Recipe &recipe)
{
    return std::ranges::any_of(recipe.inputs(), [](const Statement *input) {
        return input->type && isMinifloat(*input->type);
    });
}

void matchMeaning(const Operation &operation, const Recipe &recipe)
{
    // "Gemma 3" is only the model that a shape was taken from.
    static const QRegularExpression variants(
        "(?<![a-z])(relu|gelu|silu|swish|swiglu|sigmoid|tanh|softmax|gated|sparse|masked|causal|"
        "triangular|tril|triu|exp|log|abs|clamp|bias|quanti[sz]ed|backward|grouped|"
        "non-?causal|sliding|soft-?cap|alibi|sinks?|"
        R"(gemma(?! \d)|1 ?\+ ?w[a-z]*)(?![a-z]))");
    const QString words =
        (operation.name + ' ' + operation.expression + ' ' + operation.description).toLower();
    // What a recipe assumes is not what it does.
    static const QRegularExpression assumptions(R"(^\s*assume .*$)",
                                                QRegularExpression::MultilineOption);
    const QString text = toQString(recipe.text).toLower().remove(assumptions) +
                         (takesMinifloats(recipe) ? " quantised quantized" : "");
    for (const std::string &needed : recipe.neededWords) {
        if (!words.contains(toQString(needed).toLower())) {
            throw Mismatch{Mismatch::Stage::Meaning, Fact(Fact::WordMissing, recipe.name, needed)};
        }
    }
    const QString format = narrowFormatIn(words);
    if (!format.isEmpty() && !text.contains(format)) {
        throw Mismatch{Mismatch::Stage::Meaning, Fact(Fact::Quantised, format, recipe.name)};
    }
    for (const QRegularExpressionMatch &match : variants.globalMatch(words)) {
        if (!text.contains(match.captured())) {
            throw Mismatch{Mismatch::Stage::Meaning,
                           Fact(Fact::WordUnexplained, match.captured(), recipe.name)};
        }
    }
    if (operation.mutation == "in_place") {
        throw Mismatch{Mismatch::Stage::Meaning, Fact(Fact::InPlace, recipe.name)};
    }
}

void matchLayouts(const Operation &operation, const std::map<QString, Tensor> &tensors,
                  const Recipe &recipe, bool isPinned)
{
    const auto orderOf = [&](const QString &name) {
        for (const Statement *input : recipe.inputs()) {
            if (input->order && toQString(input->name) == name)
                return input->order->name;
        }
        return std::string();
    };
    QStringList others;
    for (const auto &[name, tensor] : tensors) {
        if (!tensor.isDense)
            others << name;
    }
    for (const std::vector<Operation::Operand> *operands :
         {&operation.inputs, &operation.outputs}) {
        for (const Operation::Operand &operand : *operands) {
            const std::string own = orderOf(operand.name);
            const bool fits = operand.layout == "col_major"
                                  ? own == "column_major"
                                  : operand.layout != "strided" && (own.empty() || isPinned);
            if (!fits)
                others << operand.name;
        }
    }
    if (!others.isEmpty()) {
        throw Mismatch{Mismatch::Stage::Meaning,
                       Fact(Fact::OtherLayout, others.front(), recipe.name)};
    }
}

} // namespace ks
