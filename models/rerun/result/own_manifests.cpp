#include "models/rerun/result/local_manifests.h"

#include "models/base/anonymous.h"
#include "models/manifest/writing.h"

#include <QRegularExpression>
#include <set>

namespace ks {
namespace {

/// Manifests name tensors and axes with words of lower-case letters, digits and underscores.
std::string asToken(const std::string &name)
{
    static const QRegularExpression others("[^a-z0-9_]"), start(R"(\A(?![a-z]))");
    return toQString(name).toLower().replace(others, "_").replace(start, "t").toStdString();
}

nlohmann::json operandsFor(const std::vector<wire::Tensor> &tensors)
{
    nlohmann::json operands = nlohmann::json::array();
    std::set<std::string> taken;
    for (const wire::Tensor &tensor : tensors) {
        std::string name = asToken(tensor.name);
        while (!taken.insert(name).second)
            name += '_';
        operands.push_back(
            {{"name", name},
             {"tensor", {{"shape", tensor.shape}, {"dtype", asToken(tensor.dtype)}}}});
    }
    return operands;
}

Texts labelsFor(const wire::Survey &survey)
{
    QStringList operators;
    for (const std::string &name : survey.operators)
        operators << toQString(name);
    Texts labels = {{operatorsLabel, operators.join(' ').left(200).toStdString()},
                    {unknownOperatorLabel, survey.unknownOperator.substr(0, 200)}};
    if (workOf(survey).isKnown())
        labels.insert({{bytesLabel, QString::number(survey.bytes, 'f', 0).toStdString()},
                       {flopsLabel, QString::number(survey.flops, 'f', 0).toStdString()},
                       {precisionLabel, survey.precision}});
    std::erase_if(labels, [](const auto &label) { return label.second.empty(); });
    return labels;
}

} // namespace

Work workOf(const wire::Survey &survey)
{
    if (!survey.unknownOperator.empty())
        return {.basis = Work::Basis::UnknownOperator};
    return {survey.bytes, survey.flops, precisionNamed(survey.precision),
            survey.bytes > 0 ? Work::Basis::Counted : Work::Basis::Unrecognised};
}

nlohmann::json manifestsOfOwnProblem(const OwnProblem &problem, const CasePlan &planned)
{
    using nlohmann::json;
    const wire::Survey survey = planned.survey.value_or(wire::Survey());
    const QString title = withoutIdentity(toQString(problem.name));
    json operation = {
        {"family", ownProblemFamily},
        {"axes", json::object()},
        {"inputs", operandsFor(survey.inputs)},
        {"outputs", operandsFor(survey.outputs)},
        {"semantics", {{"mutation", "none"}, {"determinism", "unspecified"}}},
        {"reference",
         {{"language", problem.form ? "python" : "recipe"},
          {"artifact",
           {{"uri", title.toStdString()}, {"digest", problem.contentDigest().toString()}}}}}};
    json workload = {{"axes", json::object()},
                     {"tensors", json::object()},
                     {"correctness", {{"comparator", "not_asserted"}}}};
    for (const auto &[name, size] : planned.sizes) {
        operation["axes"][asToken(name)] = {{"role", "variable"}, {"type", "integer"}};
        workload["axes"][asToken(name)] = size;
    }
    for (const json &input : operation["inputs"])
        workload["tensors"][input["name"].get<std::string>()] = input["tensor"];
    json all = {{"operation", makeManifest(Kind::Operation, title, title, operation)}};
    workload["operationSpecDigest"] = digestOf(all["operation"]).toString();
    all["workload"] = makeManifest(Kind::WorkloadCase, title, title, workload);
    all["workload"]["metadata"]["labels"] = labelsFor(survey);
    return all;
}

} // namespace ks
