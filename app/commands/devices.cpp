#include "app/commands/commands.h"

#include "app/rerun/target_options.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/rerun/plan_text.h"

namespace ks::app {

ExitStatus devicesCommand(const QStringList &arguments)
{
    const CommandLine line(
        arguments, Text::tr("Lists what a rerun can use, and says why a GPU is missing."), {},
        targetDetailOptions().first(2) << savedTargetOption() << CommandLine::formatOption());
    if (!line.paths().isEmpty())
        throw Exit{WrongUsage, Text::tr("devices takes no paths.")};
    const bool forScripts = isForScripts(line.format());
    const std::vector<Target> targets = targetsOf(line);
    if (targets.size() > 1)
        throw Exit{WrongUsage, Text::tr("devices asks one machine at a time.")};
    const wire::Devices found = listDevices(targets.front());

    const auto bytes = [&](std::optional<std::int64_t> count) -> FieldValue {
        if (!count)
            return {};
        return forScripts ? FieldValue(*count) : formatBytes(*count);
    };
    std::vector<Table::Column> columns = {{"id"},
                                          {"name"},
                                          {"architecture"},
                                          {forScripts ? "totalBytes" : "memory", true},
                                          {forScripts ? "freeBytes" : "free", true}};
    const std::array libraries = {"driver", "cuda", "cublas", "cudnn"};
    for (const char *library : libraries)
        columns.push_back({library});
    std::vector<std::vector<FieldValue>> rows;
    for (const wire::Device &device : found.devices) {
        rows.push_back({toQString(device.id), toQString(device.name),
                        toQString(device.architecture), bytes(device.totalBytes),
                        bytes(device.freeBytes)});
        for (const char *library : libraries)
            rows.back().push_back(device.versions.contains(library)
                                      ? toQString(device.versions.at(library))
                                      : FieldValue());
        if (!device.isCpu() && !device.versions.contains("cudnn"))
            say(Text::tr("%1: cuDNN 9 is missing, so convolutions cannot run.")
                    .arg(toQString(device.id)));
    }
    if (!found.whyNoGpu.text.empty())
        say(Text::tr("No GPU: %1").arg(inWords(found.whyNoGpu)));
    writeTable(out(), Table::of(columns, rows), line.format());
    return Done;
}

} // namespace ks::app
