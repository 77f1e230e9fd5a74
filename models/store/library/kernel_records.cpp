#include "models/store/library/kernel_records.h"

#include "cuda/wire/json_fields.h"

#include <QDir>

namespace ks {

static void fields(Stall &stall, auto field)
{
    field("samples", stall.samples);
    field("reasons", stall.reasons);
}

namespace {

QString pathBeside(const Run &run, const char *name)
{
    return run.isInLibrary() ? QFileInfo(run.libraryFile()).dir().filePath(name) : QString();
}

void forEachRecord(const Run &run, const char *name,
                   const std::function<void(const std::string &)> &read)
{
    QFile file(pathBeside(run, name));
    if (!file.exists() || !file.open(QIODevice::ReadOnly))
        return;
    while (!file.atEnd()) {
        try {
            read(file.readLine().toStdString());
        } catch (const std::runtime_error &) {
            continue;
        } catch (const nlohmann::json::exception &) {
            continue;
        }
    }
}

InspectedKernels machineCodeIn(const Run &run, const char *name)
{
    InspectedKernels kernels;
    forEachRecord(run, name, [&](const std::string &line) {
        std::optional<wire::Message> message = wire::decodeMessage(line);
        if (auto *code = message ? std::get_if<wire::MachineCode>(&*message) : nullptr)
            kernels.push_back({std::move(*code)});
    });
    return kernels;
}

} // namespace

Library::Files filesOfMachineCode(const std::vector<wire::MachineCode> &kernels)
{
    Library::Files files;
    for (wire::MachineCode code : kernels) {
        files[Library::listingsFile] += wire::encode(code) + '\n';
        code.dropListings();
        files[Library::codeFile] += wire::encode(code) + '\n';
    }
    return files;
}

QString keepCounters(const Run &local, const InspectedKernels &profiled)
{
    std::string lines;
    for (const InspectedKernel &kernel : profiled) {
        nlohmann::json record =
            nlohmann::json::parse(kernel.counters.value_or(Counters()).toJson());
        record["stalls"] = wire::writeJson(kernel.sampled.stalls);
        for (const wire::CodeLine &line : kernel.sampled.sass)
            record["sass"].push_back(line.text);
        lines += record.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
    }
    return Library().setFile(local.libraryFile(), Library::countersFile, lines);
}

InspectedKernels kernelsKeptFor(const Run &run, KernelDetail detail)
{
    if (std::optional<InspectedKernel> profiled = InspectedKernel::ofProfiled(run))
        return {std::move(*profiled)};
    InspectedKernels kernels = machineCodeIn(run, Library::codeFile);
    if (detail == KernelDetail::Figures)
        return kernels;
    if (InspectedKernels listed = machineCodeIn(run, Library::listingsFile);
        listed.size() >= kernels.size())
        kernels = std::move(listed);
    InspectedKernels profiled;
    forEachRecord(run, Library::countersFile, [&](const std::string &line) {
        const nlohmann::json record = nlohmann::json::parse(line);
        InspectedKernel kernel{.counters = Counters::fromJson(line)};
        wire::readJson(record.at("stalls"), kernel.sampled.stalls);
        for (const nlohmann::json &text : record.value("sass", nlohmann::json::array()))
            kernel.sampled.sass.push_back({text});
        if (kernel.counters)
            profiled.push_back(std::move(kernel));
    });
    addProfiled(kernels, std::move(profiled));
    return kernels;
}

bool hasKeptKernels(const Run &run)
{
    return hasKeptCounters(run) || QFileInfo::exists(pathBeside(run, Library::codeFile));
}

bool hasKeptCounters(const Run &run)
{
    return !run.remarks(Remark::Topic::Counters).empty() ||
           QFileInfo::exists(pathBeside(run, Library::countersFile));
}

} // namespace ks
