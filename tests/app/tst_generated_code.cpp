// What is read from the cubins of our generated kernels, against what the real ptxas says of them.

#include "cuda/harness/backends.h"
#include "cuda/harness/inspect/cubin.h"
#include "cuda/recipe/graph/build.h"
#include "tests/support/nvidia_tools.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

using namespace ks;
using namespace ks::test;

class GeneratedCodeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void resourcesAgreeWithPtxasForEveryRecipe()
    {
        REQUIRE_EMULATION();
        qputenv("KERNELSCOPE_CUDA_MODULE",
                programPath("../lib/kernelscope/libkernelscope-cuda.so").toLocal8Bit());
        // NVRTC would take a kernel from its cache, and then have no words of ptxas.
        qputenv("CUDA_CACHE_DISABLE", "1");
        const std::unique_ptr<Backend> cuda = loadCudaBackend();
        const bool takesAll = qEnvironmentVariableIsSet("KERNELSCOPE_TEST_ALL_KERNELS");
        int kernels = 0, withSharedMemory = 0;
        for (const Recipe &recipe : bundledRecipes()) {
            for (const Schedule schedule : {Schedule::Fused, Schedule::Unfused}) {
                if (schedule == Schedule::Unfused && !takesAll)
                    continue;
                for (const Step &step : lower(buildGraph(recipe), schedule, {90, true}).steps) {
                    if (!step.as<fusion::Kernel>())
                        continue;
                    const GeneratedKernel generated = cuda->generate(step, "sm_90");
                    const wire::MachineCode code =
                        Cubin::read(generated.code.cubin).kernels.at(0).code;
                    const nlohmann::json read = {code.registers, code.spillBytes.value_or(-1),
                                                 code.stackBytes, code.sharedBytes};
                    QVERIFY2(read == statedByPtxas(generated.code.log, generated.name),
                             (recipe.name + read.dump() + generated.code.log).c_str());
                    ++kernels;
                    withSharedMemory += code.sharedBytes > 0 ? 1 : 0;
                }
            }
        }
        qInfo("%d kernels of %zu recipes agree.", kernels, bundledRecipes().size());
        QVERIFY(kernels > 200 && withSharedMemory > 20);
    }
};

ADD_SUITE(GeneratedCodeTest, QCoreApplication)
#include "tst_generated_code.moc"
