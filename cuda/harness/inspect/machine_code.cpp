#include "cuda/harness/inspect/machine_code.h"

#include "cuda/harness/inspect/listings.h"
#include "cuda/harness/measure.h"
#include "cuda/harness/scratch_folder.h"
#include "cuda/recipe/graph/build.h"
#include "cuda/system/toolkit.h"

#include <algorithm>
#include <deque>
#include <fstream>
#include <thread>

namespace ks {
namespace {

namespace fs = std::filesystem;

/// An instruction has 16 bytes, and the disassembler takes some 100,000 a second.
constexpr std::int64_t mostInstructions = 4'000'000;
/// A longer listing would make a message that the explorer refuses.
constexpr std::size_t longestListing = 200'000;

bool isNamed(const CubinKernel &kernel, const std::string &part)
{
    return kernel.code.name.find(part) != std::string::npos ||
           kernel.code.symbol.find(part) != std::string::npos;
}

std::vector<CubinKernel> wantedKernelsOf(const Binary &binary, const wire::Inspection &inspection)
{
    Cubin cubin = Cubin::read(binary.cubin);
    const auto launchOf = [&](const CubinKernel &kernel) {
        return std::ranges::find(binary.launches, kernel.code.name, &wire::KernelTime::name);
    };
    std::erase_if(cubin.kernels, [&](const CubinKernel &kernel) {
        return (binary.onlyLaunched && launchOf(kernel) == binary.launches.end()) ||
               !isNamed(kernel, inspection.filter);
    });
    addPtx(cubin.kernels, binary.ptx.empty() ? cubin.ptx : binary.ptx);
    for (CubinKernel &kernel : cubin.kernels) {
        wire::MachineCode &code = kernel.code;
        code.source = binary.source;
        if (const auto launch = launchOf(kernel);
            launch != binary.launches.end() && launch->block) {
            code.block = launch->block;
            code.blockFrom = "launch";
            if (launch->dynamicSharedBytes)
                code.dynamicSharedBytes =
                    std::max(*launch->dynamicSharedBytes -
                                 (binary.launchesCountStatic ? code.sharedBytes : 0),
                             0);
        }
    }
    return std::move(cubin.kernels);
}

struct Disassembly {
    Disassembly(const std::string &nvdisasm, const Binary &binary,
                const std::vector<CubinKernel> &kernels)
        : cubin(binary.cubin), tool(commandFor(nvdisasm, cubin.path(), kernels))
    {
    }

    static std::vector<std::string> commandFor(const std::string &nvdisasm, const std::string &path,
                                               const std::vector<CubinKernel> &kernels)
    {
        // The analysis of data flow takes a third of the time, and only labels indirect jumps.
        std::vector<std::string> command = {nvdisasm, "-c", "-gi", "-ndf", path};
        std::string indices;
        for (const CubinKernel &kernel : kernels)
            indices += concat(indices.empty() ? "" : ",", kernel.symbolIndex);
        if (constexpr std::size_t few = 100; kernels.size() <= few)
            command.insert(command.end(), {"-fun", indices});
        return command;
    }

    MemoryFile cubin;
    Tool tool;
};

std::vector<fs::path> filesIn(const fs::path &folder, const char *ending)
{
    std::vector<fs::path> files;
    for (const fs::directory_entry &entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == ending)
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

Binary assemble(const std::string &ptx, const wire::Request &request, Reporter &reporter)
{
    std::string target = concat("sm_", compilerTargetOf(request.architecture));
    for (std::string_view rest = ptx; request.architecture.empty() && !rest.empty();) {
        if (const std::string line = takeTidyLine(rest); line.starts_with(".target ")) {
            target = line.substr(8, line.find_first_of(", ", 8) - 8);
            break;
        }
    }
    const MemoryFile text(ptx), cubin;
    Tool ptxas({requireTool("ptxas", "no-toolkit-program"), "-v", "-lineinfo", "-arch=" + target,
                text.path(), "-o", cubin.path()});
    if (ptxas.succeeds({reporter, request.toolSeconds}))
        return {{cubin.content(), ptx, ptxas.errors()}};
    std::string said = ptxas.errors().substr(0, ptxas.errors().find('\n'));
    if (const std::string start = "ptxas " + text.path() + ", "; said.starts_with(start))
        said.erase(0, start.size());
    throw RunnerError(wire::Status::CompileError, "call-failed", "ptxas", said.substr(0, 500));
}

/// Gives the cubin's kernels that the request asks for.
std::vector<CubinKernel> kernelsAskedFor(const Binary &binary, const wire::Request &request)
{
    std::vector<CubinKernel> kernels = Cubin::read(binary.cubin).kernels;
    std::erase_if(kernels, [&](const CubinKernel &kernel) {
        return !isNamed(kernel, request.inspection.filter) ||
               (!request.architecture.empty() && kernel.code.architecture != request.architecture);
    });
    return kernels;
}

/// Adds the kernels' instructions to a count. Throws RunnerError once that is past the limit.
void countTowardsLimit(std::int64_t &instructions, const std::vector<CubinKernel> &kernels)
{
    for (const CubinKernel &kernel : kernels)
        instructions += kernel.codeBytes / 16;
    if (instructions > mostInstructions)
        throw RunnerError(wire::Status::Unavailable, "too-much-code");
}

/// Gives the symbols of a module's kernels, each after the architecture that the module is for.
std::vector<std::string> entriesIn(const std::string &ptx)
{
    const std::size_t target = ptx.find(".target sm_");
    const std::string architecture =
        target == std::string::npos
            ? ""
            : concat("sm_",
                     wire::Device{.architecture = ptx.substr(target + 8, 8)}.card().architecture);
    std::vector<std::string> entries;
    for (std::size_t at = 0; (at = ptx.find(".entry ", at + 1)) != std::string::npos;)
        entries.push_back(architecture +
                          ptx.substr(at + 7, ptx.find_first_of("( \n", at + 7) - at - 7));
    return entries;
}

} // namespace

std::string compilerTargetOf(const std::string &architecture)
{
    const int number = wire::Device{.architecture = architecture}.card().architecture;
    return concat(number, number >= 90 ? "a" : "");
}

int sendMachineCode(const std::vector<Binary> &binaries, const wire::Request &request,
                    Reporter &reporter)
{
    std::vector<std::pair<const Binary *, std::vector<CubinKernel>>> work;
    std::int64_t instructions = 0;
    for (const Binary &binary : binaries) {
        std::vector<CubinKernel> kernels = wantedKernelsOf(binary, request.inspection);
        countTowardsLimit(instructions, kernels);
        if (!kernels.empty())
            work.emplace_back(&binary, std::move(kernels));
    }
    const std::string nvdisasm = system::findNvidiaTool("nvdisasm");
    if (nvdisasm.empty() && !work.empty())
        reporter.warn(wire::notice("no-disassembler"));

    int count = 0;
    std::deque<Disassembly> running;
    auto next = nvdisasm.empty() ? work.end() : work.begin();
    for (auto &[binary, kernels] : work) {
        for (; next != work.end() && running.size() <= std::thread::hardware_concurrency(); ++next)
            running.emplace_back(nvdisasm, *next->first, next->second);
        if (!running.empty()) {
            try {
                addSass(kernels, running.front().tool.require({reporter, request.toolSeconds}));
            } catch (const RunnerError &error) {
                // A disassembler that is too old for the cubin leaves the other facts true.
                if (error.failure().notice.code != "call-failed")
                    throw;
                reporter.warn(wire::notice("no-disassembly", error.what()));
            }
            running.pop_front();
        }
        addSpills(kernels, binary->log);
        for (CubinKernel &kernel : std::exchange(kernels, {})) {
            wire::MachineCode &code = kernel.code;
            const bool isTooLong = std::max(code.sass.size(), code.ptx.size()) > longestListing;
            if (isTooLong && request.inspection.listings)
                reporter.warn(wire::notice("listing-too-long", code.name));
            if (isTooLong || !request.inspection.listings)
                code.dropListings();
            reporter.send(std::move(code));
            ++count;
        }
    }
    return count;
}

void sendMachineCodeBeside(const std::function<std::vector<Binary>()> &binaries,
                           wire::Request request, Reporter &reporter)
{
    request.toolSeconds = std::min(request.toolSeconds, 60);
    try {
        sendMachineCode(binaries(), request, reporter);
    } catch (const RunnerError &error) {
        reporter.warn(wire::notice("no-machine-code", error.what()));
    }
}

wire::Result measureWithMachineCode(const std::function<wire::Result()> &measure,
                                    const std::function<std::vector<Binary>()> &binaries,
                                    const wire::Request &request, Reporter &reporter)
{
    if (request.profiling != wire::Profiling::Off)
        return measure();
    wire::Result result;
    try {
        result = measure();
    } catch (const RunnerError &) {
        sendMachineCodeBeside(binaries, request, reporter);
        throw;
    }
    sendMachineCodeBeside(binaries, request, reporter);
    return result;
}

std::vector<Binary> binariesIn(const fs::path &file, const wire::Request &request,
                               Reporter &reporter)
{
    const std::string cuobjdump = requireTool("cuobjdump", "no-toolkit-program");
    const ScratchFolder folder;
    const auto extract = [&](const char *what, const std::string &named) {
        Tool tool({cuobjdump, what, named, fs::absolute(file)}, {}, folder.path());
        if (tool.succeeds({reporter, request.toolSeconds}))
            return;
        // It also fails where the file has nothing of that kind.
        if (const std::string said = tool.errors();
            said.find("does not contain device code") == std::string::npos &&
            said.find("No ELF file") == std::string::npos &&
            said.find("No PTX file") == std::string::npos)
            tool.require({reporter, request.toolSeconds});
    };
    const std::string wanted = request.architecture.empty() ? "all" : '.' + request.architecture;
    extract("-xelf", wanted);
    std::vector<Binary> binaries;
    std::multimap<std::string, std::size_t> holders;
    std::int64_t instructions = 0;
    const std::vector<fs::path> cubins = filesIn(folder.path(), ".cubin");
    for (const fs::path &cubin : cubins) {
        Binary binary{{readFile(cubin)}};
        const std::vector<CubinKernel> kernels = kernelsAskedFor(binary, request);
        countTowardsLimit(instructions, kernels);
        for (const CubinKernel &kernel : kernels)
            holders.emplace(kernel.code.architecture + kernel.code.symbol, binaries.size());
        if (!kernels.empty())
            binaries.push_back(std::move(binary));
    }
    // A large library's PTX takes long to unpack, so that waits until somebody wants to read it.
    if (!cubins.empty() && !request.inspection.listings && fs::file_size(file) > 16U << 20U)
        return binaries;
    extract("-xptx", cubins.empty() ? "all" : wanted);
    for (const fs::path &path : filesIn(folder.path(), ".ptx")) {
        const std::string ptx = readFile(path);
        const std::vector<std::string> entries = entriesIn(ptx);
        if (cubins.empty() && !entries.empty())
            binaries.push_back(assemble(ptx, request, reporter));
        for (const std::string &entry : entries) {
            // Two modules may each have a kernel of one name, and then neither is sure.
            if (holders.count(entry) == 1 && binaries[holders.find(entry)->second].ptx.empty())
                binaries[holders.find(entry)->second].ptx = ptx;
        }
    }
    return binaries;
}

wire::Result inspectFile(const wire::Request &request, Reporter &reporter)
{
    const fs::path file = request.inspection.file;
    std::string start(1 << 16, '\0');
    start.resize(
        std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start)).gcount());
    std::vector<Binary> binaries;
    if (Cubin::startsAsOne(start) || file.extension() == ".cubin") {
        binaries.push_back({{readFile(file)}});
        if (kernelsAskedFor(binaries.front(), request).empty())
            binaries.clear();
    } else if (start.find('\0') != std::string::npos) {
        binaries = binariesIn(file, request, reporter);
    } else if (start.find(".version") != std::string::npos || file.extension() == ".ptx") {
        std::string ptx = readFile(file);
        // ptxas takes no byte-order mark.
        binaries.push_back(
            assemble(ptx.erase(0, ptx.starts_with("\xef\xbb\xbf") ? 3 : 0), request, reporter));
    } else {
        throw RunnerError(wire::Status::Unavailable, "not-machine-code");
    }
    sendMachineCode(binaries, request, reporter);
    return {};
}

wire::Result generateKernels(Backend &backend, const wire::Request &request, Reporter &reporter)
{
    const Card card =
        wire::Device{.architecture = request.architecture, .hasScaledProducts = true}.card();
    if (request.architecture != concat("sm_", card.architecture))
        throw RunnerError(wire::Status::Unavailable, "no-architecture", request.architecture);
    const bool writes = request.command == wire::Command::Emit;
    if (writes)
        fs::create_directories(request.emitFolder);
    wire::Result result;
    std::vector<Binary> binaries;
    const std::vector<Sizes> cases =
        request.cases.empty() ? std::vector{request.sizes} : request.cases;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Program program =
            lower(buildGraph(recipeOf(request), cases[i]), request.schedule, card);
        for (std::size_t step = 0; step < program.steps.size(); ++step) {
            if (!program.steps[step].as<fusion::Kernel>())
                continue;
            reporter.enter(wire::Stage::Compiling);
            const auto [name, source, threads, code] =
                backend.generate(program.steps[step], request.architecture);
            const char *ending = code.cubin.empty() ? "ptx" : "cubin";
            if (writes) {
                const std::string path =
                    concat(request.emitFolder, "/", cases.size() > 1 ? concat("case", i, "-") : "",
                           "step", step, "-", name);
                writeFile(path + ".cu", source);
                writeFile(concat(path, ".", ending), code.cubin.empty() ? code.ptx : code.cubin);
                result.notes.push_back(wire::notice("emitted", path, ending));
            } else if (code.cubin.empty()) {
                throw RunnerError(wire::Status::Unavailable, "no-architecture",
                                  request.architecture);
            } else if (std::ranges::count(binaries, source, &Binary::source) == 0) {
                binaries.push_back({code, {{name, 1, 0, threads, 0}}, false, false, source});
            }
        }
    }
    sendMachineCode(binaries, request, reporter);
    return result;
}

} // namespace ks
