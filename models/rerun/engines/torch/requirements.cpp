#include "models/rerun/engines/torch/planners.h"

#include "cuda/wire/packages.h"
#include "cuda/wire/requirements.h"
#include "models/rerun/plan/neighbours.h"

#include <QRegularExpression>

namespace ks {

namespace {

constexpr std::size_t mostPackages = 200, mostPaths = 10;

void addOnce(std::vector<std::string> &list, const QString &name, std::size_t most = mostPackages)
{
    if (list.size() < most && std::ranges::count(list, name.toStdString()) == 0)
        list.push_back(name.toStdString());
}

void addImports(const QString &code, wire::Requirements &needs)
{
    // An import that is indented may be optional.
    static const QRegularExpression statement(R"(^import +([\w., ]+)|^from +(\w[\w.]*) +import\b)",
                                              QRegularExpression::MultilineOption);
    // Several packages share the name `cuda`.
    static const QRegularExpression module(R"((?:\A|,) *(cuda\.(?:bindings|core|tile)\b|\w+))");
    for (const QRegularExpressionMatch &match : statement.globalMatch(code)) {
        const QString imported = match.captured(1) + match.captured(2);
        for (const QRegularExpressionMatch &each : module.globalMatch(imported)) {
            // Code that names a module's file writes that module itself.
            const QString name = each.captured(1);
            if (name != "torch" && !code.contains(name + ".py\"") && !code.contains(name + ".py'"))
                addOnce(needs.packages, name);
        }
    }
}

void addInstalls(const QString &code, wire::Requirements &needs)
{
    static const QRegularExpression pip(R"(\bpip3?\b["',\s]+install\b)");
    if (!code.contains(pip))
        return;
    needs.runsPip = true;
    for (const wire::Package &package : wire::knownPackages()) {
        const QString name = toQString(package.distribution());
        if (name != "torch" &&
            (code.contains('"' + name + '"') || code.contains('\'' + name + '\'')))
            addOnce(needs.packages, toQString(package.module));
    }
}

void addTools(const QString &code, wire::Requirements &needs)
{
    static const QRegularExpression extension(
        R"(\bload_inline\(|\bcpp_extension\.load\(|\bcpp_extension +import +load\b)");
    static const QRegularExpression gpuSource(
        R"(\bcuda_sources *= *(?!None|\[\]|""|'')\S|\.(cu|hip)["']|["'](nvcc|hipcc)["', ])");
    static const QRegularExpression launcher(
        R"(\btriton\.jit\b|\bhelion\.kernel\b|\btorch\.compile\b)");
    const bool buildsExtension = code.contains(extension);
    const bool buildsFlashInfer = std::ranges::count(needs.packages, "flashinfer") > 0;
    if (buildsExtension || buildsFlashInfer)
        addOnce(needs.packages, "ninja");
    if (buildsExtension || buildsFlashInfer || code.contains(launcher)) {
        // Triton builds its launchers from C.
        addOnce(needs.tools, buildsExtension || buildsFlashInfer ? "c++" : "cc");
        addOnce(needs.tools, "Python.h");
    }
    if (buildsFlashInfer ||
        ((buildsExtension || code.contains("subprocess")) && code.contains(gpuSource)))
        addOnce(needs.tools, needs.timedOn.starts_with("gfx") ? "hipcc" : "nvcc");
}

void addPaths(const QString &code, wire::Requirements &needs)
{
    static const QRegularExpression path(
        R"((?:["'=]|-[IL])(/(?:opt|home|root|usr|mnt|data|workspace)/[\w./+-]{1,200}))");
    for (const QRegularExpressionMatch &match : path.globalMatch(code))
        addOnce(needs.paths, match.captured(1), mostPaths);
}

} // namespace

void addRequirementsOf(const std::string &python, wire::Requirements &needs)
{
    const QString code = statementsOf(toQString(python));
    addImports(code, needs);
    addInstalls(code, needs);
    addTools(code, needs);
    addPaths(code, needs);
}

void addRequirementsOf(const std::string &python, const wire::SourceFiles &neighbours,
                       wire::Requirements &needs)
{
    addRequirementsOf(python, needs);
    for (const auto &[name, text] : neighbours) {
        if (name.ends_with(".py"))
            addRequirementsOf(text, needs);
    }
    for (const auto &[name, text] : neighbours)
        std::erase(needs.packages, name.substr(0, name.find_first_of("./")));
}

std::vector<std::string> architecturesOf(const std::string &code, const std::string &timedOn)
{
    static const std::array<std::pair<const char *, QRegularExpression>, 3> signs = {
        {{"gfx", QRegularExpression(
                     R"(hip/hip_|__builtin_amdgcn|\bgfx9\d\w|PYTORCH_ROCM_ARCH|\baiter\b)")},
         {"sm_90", QRegularExpression(R"(wgmma|(sm|compute)_90a|\b9\.0a)")},
         {"sm_100",
          QRegularExpression(R"(tcgen05|(sm|compute)_100a|\b10\.0a|blackwell_helpers)")}}};
    const QString text = toQString(code);
    std::vector<std::string> found;
    bool hasItsOwn = false;
    for (const auto &[architecture, sign] : signs) {
        if (text.contains(sign)) {
            found.emplace_back(architecture);
            hasItsOwn |= timedOn.starts_with(architecture);
        }
    }
    return hasItsOwn ? found : std::vector<std::string>();
}

std::vector<std::string> architecturesOfReference(const std::string &code)
{
    wire::Requirements needs;
    addRequirementsOf(code, needs);
    return std::ranges::count(needs.packages, "aiter") > 0 ? std::vector<std::string>{"gfx"}
                                                           : std::vector<std::string>();
}

Readiness readinessOf(const wire::Replay &replay, const std::optional<wire::Device> &device,
                      const PythonLookup &lookUp)
{
    const wire::Requirements &needs = replay.needs;
    Readiness result{.canUseSandbox = !replay.isOwn};
    const auto add = [&](const auto &notices) {
        std::ranges::copy(notices, std::back_inserter(result.lacks));
    };
    for (const auto doubt : {wire::missingArchitecture, wire::otherArchitecture}) {
        if (const std::optional<wire::Notice> notice =
                device ? doubt(needs, *device) : std::nullopt)
            result.lacks.emplace_back(*notice);
    }
    const std::optional<system::Python> python = lookUp(needs.packages);
    if (!python)
        return result;
    if (python->isOwn())
        result.packagesToGet = installablePackages(needs, *python);
    if (!python->path.empty()) {
        add(wire::missingSoftware(
            {.packages = wire::withTorch(needs.packages), .tools = needs.tools}, *python));
        if (!result.packagesToGet.empty())
            result.remedy = Readiness::Remedy::GetPackages;
    } else if (replay.python.empty()) {
        result.lacks.emplace_back(Fact::NoPython);
        result.remedy = Readiness::Remedy::GetPython;
    } else {
        result.lacks.emplace_back(wire::notice("python-did-not-start", replay.python));
        result.remedy = Readiness::Remedy::SetUp;
    }
    add(doubtsHere(needs, replay.sandbox));
    return result;
}

} // namespace ks
