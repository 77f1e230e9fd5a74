#include "app/commands/kernel_output.h"

#include "models/base/kernel_name.h"
#include "models/base/text.h"

#include <nlohmann/json.hpp>
#include <set>

namespace ks::app {
namespace {

using Partners = std::vector<const InspectedKernel *>;

Partners partnersIn(const Inspected &after, const std::optional<Inspected> &before)
{
    return before ? partnersOf(after.kernels, before->kernels) : Partners(after.kernels.size());
}

Partners kernelsGone(const std::optional<Inspected> &before, const Partners &partners)
{
    Partners gone;
    const std::set<const InspectedKernel *> paired(partners.begin(), partners.end());
    for (const InspectedKernel &kernel :
         before ? std::span(before->kernels) : std::span<const InspectedKernel>()) {
        if (!paired.contains(&kernel))
            gone.push_back(&kernel);
    }
    return gone;
}

void writeInWords(const InspectedKernel &kernel, const InspectedKernel *partner, bool compares)
{
    Section section = resourcesOf(kernel);
    section.title = joinPresent({toQString(kernel.name()), toQString(kernel.architecture())});
    if (kernel.code)
        section.add(Text::tr("Digest of the code"), toQString(kernel.code->digest));
    writeSection(section);
    std::ranges::for_each(counterSections(kernel), writeSection);
    if (partner)
        writeSection(changeSection(
            *partner, kernel,
            Text::tr("What changed from %1").arg(shortKernelName(toQString(partner->name())))));
    else if (compares)
        writeSection({Text::tr("What changed"), {{{}, Text::tr("This kernel is new.")}}});
}

void writeFlat(const nlohmann::ordered_json &objects, OutputFormat format)
{
    std::vector<Table::Column> columns;
    for (const char *key :
         {"name", "architecture", "registers", "spillBytes", "stackBytes", "sharedBytes",
          "instructions", "features", "block", "occupancy", "occupancyLimit", "codeDigest"})
        columns.push_back({key});
    writeTable(out(), tableOfObjects(columns, objects), format);
}

} // namespace

void writeKernels(const Inspected &after, const std::optional<Inspected> &before,
                  OutputFormat format)
{
    const Partners partners = partnersIn(after, before);
    nlohmann::ordered_json objects = nlohmann::ordered_json::array();
    for (std::size_t i = 0; i < partners.size(); ++i) {
        const InspectedKernel &kernel = after.kernels[i];
        if (format == OutputFormat::Table) {
            writeInWords(kernel, partners[i], before.has_value());
            continue;
        }
        nlohmann::ordered_json &object = objects.emplace_back(machineCodeJson(kernel));
        object["before"] = partners[i] ? machineCodeJson(*partners[i]) : nullptr;
        object["findings"] =
            partners[i] ? nlohmann::ordered_json::parse(toJson(
                              findingsOf(KernelChanges::between(*partners[i], kernel), kernel)))
                        : nullptr;
    }
    if (format == OutputFormat::Json)
        out() << printableJson(toQString(
                     objects.dump(2, ' ', false, nlohmann::json::error_handler_t::replace)))
              << '\n';
    else if (format != OutputFormat::Table)
        writeFlat(objects, format);
    out().flush();
    for (const InspectedKernel *gone : kernelsGone(before, partners))
        say(Text::tr("Only the other side has %1.").arg(toQString(gone->name())));
}

ExitStatus writeListings(const Inspected &after, const std::optional<Inspected> &before,
                         Assembly assembly)
{
    const auto lacksLines = [&](const Inspected &side) {
        return std::ranges::all_of(side.kernels, [&](const InspectedKernel &kernel) {
            return linesOf(kernel, assembly).empty();
        });
    };
    if (lacksLines(after) || (before && lacksLines(*before)))
        throw Exit{
            Failed,
            Text::tr("There is no %1 to print.").arg(assembly == Assembly::Sass ? "SASS" : "PTX")};
    const Partners partners = partnersIn(after, before);
    std::string text;
    for (std::size_t i = 0; i < partners.size(); ++i) {
        const InspectedKernel &kernel = after.kernels[i];
        text += before ? diffText(partners[i], &kernel, assembly)
                       : (i > 0 ? "\n" : "") +
                             listingText(kernel, assembly, sourcesFor(kernel, after.sources));
    }
    for (const InspectedKernel *gone : kernelsGone(before, partners))
        text += diffText(gone, nullptr, assembly);
    out() << printableCode(text);
    if (before && text.empty())
        say(haveSameMachineCode(after.kernels, before->kernels)
                ? Text::tr("Both have the same machine code.")
                : Text::tr("The listings differ at most in registers, labels and addresses."));
    return Done;
}

} // namespace ks::app
