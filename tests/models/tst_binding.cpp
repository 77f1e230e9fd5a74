// Which recipe a workload gets, and what is said where it gets none.

#include "cuda/recipe/graph/build.h"
#include "models/manifest/writing.h"
#include "models/present/rerun/wordings.h"
#include "models/rerun/engines/native/binding.h"
#include "models/rerun/engines/native/recipe_book.h"
#include "models/rerun/open_collection.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace ks;
using namespace ks::test;
using nlohmann::json;

namespace {

/// The recipe with its type and scalars, or what is missing.
QString outcomeFor(const Catalog &catalog, const WorkloadEntry &workload)
{
    const Expected<Binding> binding = bindRecipe(catalog, workload);
    if ((workload.engines != 0) != static_cast<bool>(binding))
        return "The catalog and the binding disagree.";
    if (!binding)
        return inWords(binding.error());
    QString text = QString("%1 %2").arg(binding->recipe.name.c_str(), nameOf(binding->recipe.type));
    for (const auto &[name, value] : binding->recipe.scalars)
        text += QString(" %1=%2").arg(name.c_str()).arg(value);
    return binding->assumptions.empty() ? text : text + " assumed";
}

json tensor(const char *name, const char *dtype, const std::vector<std::string> &shape)
{
    return {{"name", name}, {"tensor", {{"dtype", dtype}, {"shape", shape}}}};
}

/// An operation and a workload of it, in which every axis is 8.
json caseOf(const char *family, const std::vector<json> &inputs, const json &output,
            const json &operationChanges = json::object(),
            const json &workloadChanges = json::object())
{
    json spec = {{"family", family},
                 {"inputs", inputs},
                 {"outputs", json::array({output})},
                 {"semantics", {{"mutation", "none"}, {"determinism", "unspecified"}}}};
    json workload = {{"correctness", {{"comparator", "not_asserted"}}}};
    for (const json &input : inputs) {
        const json &shape = input["tensor"]["shape"];
        for (const std::string axis : shape) {
            spec["axes"][axis] = {{"role", "variable"}, {"type", "integer"}};
            workload["axes"][axis] = 8;
        }
        workload["tensors"][input["name"].get<std::string>()] = {
            {"dtype", input["tensor"]["dtype"]}, {"shape", std::vector(shape.size(), 8)}};
    }
    json operation = makeManifest(Kind::Operation, "plain", "plain", spec);
    operation.merge_patch(operationChanges);
    workload["operationSpecDigest"] = digestOf(operation).toString();
    workload.merge_patch(workloadChanges);
    workload = makeManifest(Kind::WorkloadCase, "case", "Case", workload);
    json all = bundle("run", 1000, {{"workloadDigest", digestOf(workload).toString()}});
    all["operation"] = operation;
    all["workload"] = workload;
    return all;
}

json gemm(const char *dtype, const std::vector<std::string> &b,
          const json &operationChanges = json::object(),
          const json &workloadChanges = json::object())
{
    return caseOf("gemm", {tensor("a", dtype, {"m", "k"}), tensor("b", dtype, b)},
                  tensor("c", dtype, {"m", "n"}), operationChanges, workloadChanges);
}

json rmsNorm(const json &operationChanges = json::object(),
             const json &workloadChanges = json::object())
{
    const std::vector<std::string> rows = {"batch_size", "hidden_size"};
    return caseOf(
        "rmsnorm",
        {tensor("hidden_states", "fp32", rows), tensor("weight", "fp32", {"hidden_size"})},
        tensor("out", "fp32", rows), operationChanges, workloadChanges);
}

json titled(const char *title)
{
    return {{"metadata", {{"title", title}}}};
}

} // namespace

class BindingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        qputenv("XDG_DATA_HOME", m_folder.path("data").toLocal8Bit());
        QVERIFY(QDir(RecipeBook::userFolder()).removeRecursively());
        QVERIFY(QDir().mkpath(RecipeBook::userFolder()));
    }

    void axesTellASquareWeightFromItsTranspose()
    {
        for (const char *dtype : {"fp32", "fp16", "bf16"}) {
            QCOMPARE(outcome(gemm(dtype, {"n", "k"})), QString("gemm ") + dtype);
            QCOMPARE(outcome(gemm(dtype, {"k", "n"})), QString("gemm-untransposed ") + dtype);
        }
    }

    void otherNamesBindWhereThePatternLeavesNoDoubt()
    {
        const json product =
            caseOf("gemm", {tensor("X", "bf16", {"k", "m"}), tensor("a_2", "bf16", {"m", "N"})},
                   tensor("Y", "bf16", {"k", "N"}));
        QCOMPARE(outcome(product), "gemm-untransposed bf16");
        const std::vector<std::string> rows = {"tokens", "width"};
        const auto withSecond = [&](const char *name) {
            return caseOf("rmsnorm",
                          {tensor("input", "fp16", rows), tensor(name, "fp16", rows),
                           tensor("w", "fp16", {"width"})},
                          tensor("y", "fp16", rows));
        };
        QCOMPARE(outcome(withSecond("residual")), "fused-add-rmsnorm fp16 eps=1e-06 assumed");
        VERIFY_CONTAINS(outcome(withSecond("gate")), "tensors are input, gate, w, and the recipe");
        const json square = tensor("a", "fp16", {"n", "n"});
        VERIFY_CONTAINS(outcome(caseOf("gemm", {square, tensor("b", "fp16", {"n", "n"})}, square)),
                        "has other axes");
    }

    void epsilonComesFromAScalarOrTheDescription()
    {
        const json described = {{"metadata", {{"description", "Epsilon is fixed at 1e-5."}}}};
        QCOMPARE(outcome(rmsNorm()), "weighted-rmsnorm fp32 eps=1e-06 assumed");
        QCOMPARE(outcome(rmsNorm(described)), "weighted-rmsnorm fp32 eps=1e-05");
        QCOMPARE(outcome(rmsNorm(described,
                                 {{"scalars", {{"eps", {{"dtype", "fp32"}, {"value", 0.5}}}}}})),
                 "weighted-rmsnorm fp32 eps=0.5");
    }

    void whatIsMissingIsSaidExactly()
    {
        const std::vector<std::string> nk = {"n", "k"};
        QCOMPARE(outcome(gemm("bf16", nk, titled("gemm_mxfp4_n8_k8"))),
                 "The operation is quantised (mxfp4), and the recipe gemm is not.");
        VERIFY_CONTAINS(outcome(gemm("fp16", nk, titled("gemm_relu"))), "calls itself \"relu\"");
        VERIFY_CONTAINS(outcome(rmsNorm(titled("gemma_rmsnorm"))), "calls itself \"gemma\"");
        QCOMPARE(outcome(gemm("fp8_e4m3", nk)),
                 "The tensor a is fp8_e4m3, and the recipe gemm takes fp16, bf16, fp32.");
        VERIFY_CONTAINS(outcome(gemm("fp16", {"n", "k", "l"})),
                        "b is [n, k, l], and the recipe gemm has other axes");
        VERIFY_CONTAINS(
            outcome(gemm("fp16", nk, json::object(), {{"tensors", {{"b", {{"shape", {8, 9}}}}}}})),
            "b is fp16 [8, 9], and the recipe gemm takes fp16 [8, 8]");
        VERIFY_CONTAINS(
            outcome(gemm("fp16", nk, json::object(),
                         {{"scalars", {{"alpha", {{"dtype", "fp32"}, {"value", 2}}}}}})),
            "sets alpha, which the recipe gemm cannot follow");
        VERIFY_CONTAINS(
            outcome(gemm("fp16", nk, {{"spec", {{"outputs", {tensor("c", "fp32", {"m", "n"})}}}}})),
            "gives fp32 [m, n], and the recipe gemm gives fp16 [8, 8]");
        VERIFY_CONTAINS(outcome(rmsNorm({{"spec", {{"semantics", {{"mutation", "in_place"}}}}}})),
                        "works in place");
        VERIFY_CONTAINS(outcome(caseOf("gemm", {tensor("x", "fp16", nk)}, tensor("c", "fp16", nk))),
                        "tensors are x, and the recipe gemm takes a, b");
        VERIFY_CONTAINS(
            outcome(rmsNorm({{"metadata", {{"description", "Scales by (1 + weight)."}}}})),
            "\"1 + weight\"");
        const auto defined = [&](const char *expression) {
            return outcome(
                gemm("fp16", nk, {{"spec", {{"semantics", {{"expression", expression}}}}}}));
        };
        VERIFY_CONTAINS(defined("C = tril(A @ B.T)"), "calls itself \"tril\"");
        QCOMPARE(defined("C = A @ B.T"), "gemm fp16 assumed");
        VERIFY_CONTAINS(outcome(gemm("fp16", nk, json::object(),
                                     {{"tensors", {{"b", {{"strides", {1, 8}}}}}}})),
                        "The tensor b lies in memory otherwise");
        QCOMPARE(outcome(gemm("fp16", nk, json::object(),
                              {{"tensors", {{"b", {{"strides", {8, 1}}}}}}})),
                 "gemm fp16");
        VERIFY_CONTAINS(outcome(m_activation),
                        "no recipe for the family \"activation\". You can add");
        VERIFY_CONTAINS(outcome(bundle("a", 1)), "workload's manifest is not loaded");
    }

    void aProblemsRecipeBindsOnlyToItsOwnTensors()
    {
        json report = smallRmsNormReport("GPU", 5, 1);
        QCOMPARE(outcome(report), "rmsnorm fp32");
        report["workload"]["spec"]["tensors"]["x"]["dtype"] = "bf16";
        VERIFY_CONTAINS(outcome(report["workload"]), "The tensor x is bf16");
    }

    void usersAddRecipesAndMistakesNameTheirLine()
    {
        const QString path =
            m_folder.write("data/kernelscope/recipes/mine.recipe",
                           "kernelscope-recipe 1\n"
                           "recipe broken\nfor family activation\ninput x [8]\noutput relu7(x)\n"
                           "recipe mine\nfor family activation\ntypes bf16\nsizes n=1\ninput x "
                           "[n]\noutput silu(x)\n"
                           "recipe lost\ninput x [8]\noutput x\n");
        const CatalogPtr catalog = m_folder.open(jsonLines({m_activation}));
        QCOMPARE(outcomeFor(*catalog, catalog->workloads[0]), "mine bf16");
        QCOMPARE(catalog->diagnostics.size(), 2);
        QCOMPARE(catalog->diagnostics[0].toString(),
                 path + ":5: error: there is no operator 'relu7'");
        VERIFY_CONTAINS(catalog->diagnostics[1].toString(),
                        ":12: error: the recipe has no 'for' line");
    }

    void aUsersRecipeComesFirstAndMayNameAnOperation()
    {
        const QByteArray body = "\nsizes m=1 n=1 k=1\ntypes bf16\ninput a [m, k]\ninput b [n, "
                                "k]\noutput linear(a, b)\n";
        m_folder.write("data/kernelscope/recipes/mine.recipe",
                       "kernelscope-recipe 1\nrecipe any\nfor family gemm" + body +
                           "recipe named\nfor operation gemm_mxfp4" + body);
        QCOMPARE(outcome(gemm("bf16", {"n", "k"})), "any bf16");
        QCOMPARE(outcome(gemm("fp16", {"n", "k"})), "gemm fp16");
        const CatalogPtr other = m_folder.open(jsonLines({gemm("fp16", {"n", "k"})}));
        VERIFY_CONTAINS(inWords(bindRecipe(*other, other->workloads[0])->passedOver),
                        "the recipe any takes bf16");
        QCOMPARE(outcome(gemm("bf16", {"n", "k"}, titled("gemm_mxfp4"))), "named bf16");
    }

    // What users have stored must open in every later version: never change this file.
    void recipesOfNotation2Load()
    {
        const QString path =
            sourcePath("tests/models/stored/recipes-2/kernelscope/recipes/notation-2.recipe");
        const std::vector<Recipe> recipes = parseRecipes(readFile(path).toStdString(), "stored");
        QCOMPARE(recipes.size(), 2);
        for (const Recipe &recipe : recipes)
            QCOMPARE(buildGraph(recipe).outputs().size(), 2);
        QCOMPARE(buildGraph(recipes[0]).flops(), 2.0 * 4 * 8 * 128);
    }

    void theRealRunsBindAsCounted()
    {
        REQUIRE_DATA();
        const CatalogPtr catalog = openCollection(
            {QDir(dataPath("kernelindex")).entryInfoList({"catalog-*"}).at(0).filePath(),
             dataPath("kernelbench/H100_Modal"), dataPath("kernelbench/H100_PCIe_LambdaLabs")});
        const auto kindOf = [](const QString &outcome) {
            for (const char *attention : {"grouped-query", "mla"}) {
                if (outcome.startsWith(attention))
                    return QString(attention);
            }
            return outcome.contains("rmsnorm") || outcome.startsWith("gemm ")
                       ? outcome
                       : outcome.section(' ', 0, 0);
        };
        std::map<QString, int> counts;
        for (Row row = 0; row < catalog->size(); ++row) {
            const Run run(*catalog, row);
            const QString id = run.externalId();
            if (id.contains("/level1/") || id.contains("/level2/"))
                counts[run.engines().contains("native") ? "levels 1 and 2" : id] += 1;
            else if (run.engines().contains("native"))
                counts[kindOf(outcomeFor(*catalog, run.workload()))] += 1;
        }
        QCOMPARE(counts, (std::map<QString, int>{{"levels 1 and 2", 800},
                                                 {"vision-attention", 4},
                                                 {"gemm fp16", 937},
                                                 {"gemm-nvfp4", 36},
                                                 {"gemm-fp8-fp4", 6},
                                                 {"gemm-unscaled-fp4", 6},
                                                 {"gemm-unscaled-fp4-fp8", 2},
                                                 {"gpumode-causal-conv1d", 30},
                                                 {"gpumode-conv2d", 122},
                                                 {"gpumode-fp8-mm", 1764},
                                                 {"gpumode-fp8-quant", 17},
                                                 {"gpumode-grayscale", 208},
                                                 {"gpumode-histogram", 108},
                                                 {"gpumode-matmul", 109},
                                                 {"gpumode-mxfp4-mm", 254},
                                                 {"gpumode-nvfp4-dual-gemm", 285},
                                                 {"gpumode-nvfp4-gemm", 151},
                                                 {"gpumode-nvfp4-gemv", 254},
                                                 {"gpumode-nvfp4-group-gemm", 326},
                                                 {"gpumode-prefixsum", 79},
                                                 {"gpumode-sort", 80},
                                                 {"gpumode-trimul", 196},
                                                 {"gpumode-vectoradd", 173},
                                                 {"gpumode-vectorsum", 193},
                                                 {"grouped-query", 655},
                                                 {"mla", 105},
                                                 {"weighted-rmsnorm bf16 eps=1e-06", 45},
                                                 {"weighted-rmsnorm bf16 eps=1e-05", 14},
                                                 {"fused-add-rmsnorm bf16 eps=1e-06", 25},
                                                 {"fused-add-rmsnorm bf16 eps=1e-05", 14}}));
    }

private:
    QString outcome(const json &manifests) const
    {
        const CatalogPtr catalog = m_folder.open(jsonLines({manifests}));
        return outcomeFor(*catalog, catalog->workloads.at(0));
    }

    Folder m_folder;
    json m_activation =
        caseOf("activation", {tensor("x", "bf16", {"n"})}, tensor("y", "bf16", {"n"}));
};

ADD_SUITE(BindingTest, QCoreApplication)
#include "tst_binding.moc"
