#include "tests/support/kernelbench.h"

#include "models/manifest/writing.h"

namespace ks::test {

using nlohmann::json;

QString KernelBenchFixture::python()
{
    return qEnvironmentVariable("KERNELSCOPE_TEST_PYTHON", "python3");
}

QByteArray KernelBenchFixture::problemSource()
{
    return readFile(sourcePath("tests/pytorch/problem.py"));
}

QByteArray KernelBenchFixture::problemOf(const QByteArray &result, const QByteArray &arguments,
                                         const QByteArray &moreInputs)
{
    return "import torch\nrows, width, hidden = 8, 16, 32\n"
           "class Model(torch.nn.Module):\n    def forward(self, " +
           arguments + "):\n        return " + result +
           "\ndef get_inputs():\n    return [torch.rand(rows, width)" + moreInputs +
           "]\ndef get_init_inputs():\n    return []\n";
}

QByteArray KernelBenchFixture::candidateWith(const char *forward)
{
    return problemSource() + "\n\nclass ModelNew(Model):\n    def forward(self, x):\n        " +
           forward + '\n';
}

json KernelBenchFixture::reportOn(const QByteArray &source, const kernelbench::Mode &mode,
                                  const char *path)
{
    const Problem problem{
        .path = path,
        .source = Digest::of({source.toStdString()}),
        .definition =
            R"({"family": "mlp", "axes": {"rows": 8, "width": 16, "hidden": 32}, "scalars": {},
            "inputs": [{"name": "x", "shape": ["rows", "width"], "dtype": "fp32"}], "sourceBytes": 1})"};
    const json operation = kernelbench::operationManifest(path, &problem);
    const json workload = kernelbench::workloadManifest(path, &problem, digestOf(operation));
    const json model =
        kernelbench::implementationManifest(path, &problem, digestOf(operation), mode);
    json all = bundle("small", 1000,
                      {{"workloadDigest", digestOf(workload).toString()},
                       {"implementationDigest", digestOf(model).toString()}});
    all.update({{"workload", workload}, {"implementation", model}, {"operation", operation}});
    return all;
}

void KernelBenchFixture::setProblem(const QByteArray &source, const kernelbench::Mode &mode) const
{
    m_folder.write(QString("checkout/KernelBench/") + problemPath, source);
    m_folder.write("report.jsonl", jsonLines({reportOn(source, mode)}));
}

Output KernelBenchFixture::rerun(const QStringList &more) const
{
    return confinedRerun(more + QStringList("--no-sandbox"));
}

Output KernelBenchFixture::confinedRerun(const QStringList &more) const
{
    return kernelscope(QStringList{"rerun", m_folder.path("report.jsonl"), "--run", "small",
                                   "--device", "cpu", "--trials", "4", "--format", "json",
                                   "--kernelbench", m_folder.path("checkout"), "--python",
                                   python()} +
                       more);
}

} // namespace ks::test
