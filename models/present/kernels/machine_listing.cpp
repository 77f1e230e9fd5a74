#include "models/present/kernels/machine_listing.h"

#include "models/base/format.h"
#include "models/base/printable.h"
#include "models/base/text.h"
#include "models/present/kernels/gauge_text.h"

#include <QRegularExpression>

namespace ks {
namespace {

/// Puts the operands in a column.
QString aligned(const wire::CodeLine &line, Assembly assembly)
{
    QString text = printable(toQString(line.text));
    const std::string_view opcode = wire::opcodeOf(line.text);
    const auto end = static_cast<qsizetype>(opcode.data() + opcode.size() - line.text.data());
    if (line.isLabel() || text.startsWith('.') || end >= text.size())
        return text;
    return text.left(end).leftJustified(assembly == Assembly::Sass ? 13 : 18) + text.mid(end);
}

std::string joined(std::span<const wire::CodeLine> lines,
                   const std::function<std::string(const wire::CodeLine &)> &textOf)
{
    std::string text;
    for (const wire::CodeLine &line : lines)
        text += textOf(line) + '\n';
    return text;
}

/// Leaves of each line only what a diff is to see.
std::string withoutNoise(const InspectedKernel *kernel, Assembly assembly)
{
    static const QRegularExpression ofSass(R"(\b(U?[RP]|S?B)\d+\b|\.reuse|`\([^)\n]*\)|^[.$].*:$)",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression ofPtx(
        R"((%[a-z]+)(?:\d+\b|<\d+>)|(\$L)\w+|(__local_depot)\d+)");
    if (!kernel)
        return {};
    QString text = toQString(joined(linesOf(*kernel, assembly), [](const wire::CodeLine &line) {
        return printable(toQString(line.text)).toStdString();
    }));
    if (assembly == Assembly::Sass)
        return text.replace(ofSass, "\\1").toStdString();
    // The names of the parameters and of the shared arrays hold the kernel's own.
    if (const QString symbol = kernel->code ? toQString(kernel->code->symbol) : QString();
        symbol.startsWith("_Z"))
        text.remove(symbol.mid(2));
    return text.replace(ofPtx, R"(\1\2\3)").toStdString();
}

std::vector<std::string> fileNamesOf(const InspectedKernel &kernel)
{
    if (kernel.code && !(kernel.code->sass.empty() && kernel.code->ptx.empty()))
        return kernel.code->files;
    std::vector<std::string> names;
    names.reserve(kernel.sampled.files.size());
    for (const auto &[name, text] : kernel.sampled.files)
        names.push_back(name);
    return names;
}

/// Finds the lines of `sources` that a kernel's instructions name.
class PlaceFinder {
public:
    PlaceFinder(const InspectedKernel &kernel, const NamedSources &sources)
    {
        // nvcc gets a file under a name without odd characters, and perhaps without its folder.
        const auto plain = [](const std::string &name) {
            static const QRegularExpression odd("[^A-Za-z0-9/]|\\.cuh?$");
            return '/' + toQString(name).remove(odd);
        };
        for (const std::string &name : fileNamesOf(kernel)) {
            auto found = std::ranges::find(sources, name, &NamedSources::value_type::first);
            if (found == sources.end())
                found = std::ranges::find_if(sources, [&](const auto &source) {
                    return plain(source.first).endsWith(plain(name));
                });
            m_files.push_back(found == sources.end() ? -1
                                                     : static_cast<int>(found - sources.begin()));
        }
    }

    std::vector<CodeListing::Place> operator()(const wire::CodeLine &line) const
    {
        std::vector<CodeListing::Place> places;
        for (std::size_t i = 0; i + 1 < line.from.size(); i += 2) {
            if (const auto file = static_cast<std::size_t>(line.from[i]);
                file < m_files.size() && m_files[file] >= 0)
                places.emplace_back(m_files[file], line.from[i + 1]);
        }
        return places;
    }

private:
    std::vector<int> m_files;
};

/// Returns a stall for each line of the SASS, which is null for a label, and their total.
std::pair<std::vector<const Stall *>, double> stallsByLine(const InspectedKernel &kernel)
{
    const std::span<const Stall> stalls = kernel.stalls();
    std::vector<const Stall *> lines(kernel.sass().size());
    double total = 0;
    for (std::size_t line = 0, next = 0; line < lines.size() && next < stalls.size(); ++line) {
        if (!kernel.sass()[line].isLabel())
            total += (lines[line] = &stalls[next++])->samples;
    }
    return {lines, total};
}

void markStalled(CodeListing::Row &row, const Stall &stall, double total)
{
    if (stall.reasons.empty() || stall.samples <= 0)
        return;
    row.stalled = stall.samples / total;
    const auto main =
        std::ranges::max_element(stall.reasons, {}, [](const auto &each) { return each.second; });
    row.help = Text::tr("%1 of the stalls are here, and %2 of those wait for %3.")
                   .arg(formatPercent(row.stalled), formatPercent(main->second / stall.samples),
                        describeStall(main->first));
}

} // namespace

std::span<const wire::CodeLine> linesOf(const InspectedKernel &kernel, Assembly assembly)
{
    if (assembly == Assembly::Sass)
        return kernel.sampled.isDecoded ? std::span(kernel.sass())
                                        : std::span<const wire::CodeLine>();
    return kernel.code ? std::span(kernel.code->ptx) : std::span<const wire::CodeLine>();
}

CodeListing listingOf(const InspectedKernel *before, const InspectedKernel &after,
                      Assembly assembly, const NamedSources &sources)
{
    const std::span<const wire::CodeLine> lines = linesOf(after, assembly);
    const PlaceFinder placesOf(after, sources);
    const auto sampled = stallsByLine(after);
    CodeListing listing;
    const auto addRow = [&](int index, CodeListing::Mark mark) {
        const bool isOld = mark == CodeListing::Mark::Removed;
        const wire::CodeLine &line = isOld ? linesOf(*before, assembly)[index] : lines[index];
        const std::string_view opcode = wire::opcodeOf(line.text);
        listing.code.lines << aligned(line, assembly);
        listing.code.spans.push_back(
            {{static_cast<int>(opcode.data() - line.text.data()), static_cast<int>(opcode.size()),
              line.isLabel() || opcode.starts_with('.') ? Syntax::Comment : Syntax::Keyword}});
        CodeListing::Row &row = listing.rows.emplace_back(CodeListing::Row{0, mark});
        if (isOld)
            return;
        row.places = placesOf(line);
        // The line in the kernel's own file is the outermost.
        row.number = line.from.empty() ? 0 : line.from.back();
        if (assembly == Assembly::Sass && sampled.first[index])
            markStalled(row, *sampled.first[index], sampled.second);
    };
    if (before && !linesOf(*before, assembly).empty() && !lines.empty()) {
        listing.addDiff(pairLines(withoutNoise(before, assembly), withoutNoise(&after, assembly)),
                        addRow);
        return listing;
    }
    for (int index = 0; index < std::ssize(lines); ++index)
        addRow(index, CodeListing::Mark::None);
    return listing;
}

void addStalls(CodeListing &source, const InspectedKernel &kernel, const NamedSources &sources)
{
    const PlaceFinder placesOf(kernel, sources);
    const auto [stalls, total] = stallsByLine(kernel);
    std::map<CodeListing::Place, Stall> sums;
    for (std::size_t line = 0; line < stalls.size(); ++line) {
        const std::vector<CodeListing::Place> places = placesOf(kernel.sass()[line]);
        if (!stalls[line] || places.empty())
            continue;
        Stall &sum = sums[places.front()];
        sum.samples += stalls[line]->samples;
        for (const auto &[reason, samples] : stalls[line]->reasons)
            sum.reasons[reason] += samples;
    }
    for (CodeListing::Row &row : source.rows) {
        if (!row.places.empty() && sums.contains(row.places.front()))
            markStalled(row, sums[row.places.front()], total);
    }
}

std::string listingText(const InspectedKernel &kernel, Assembly assembly,
                        const NamedSources &sources)
{
    const std::vector<std::string> names = fileNamesOf(kernel);
    const PlaceFinder placesOf(kernel, sources);
    std::vector<std::vector<std::string_view>> texts;
    for (const auto &[name, text] : sources)
        texts.push_back(linesOf(text));
    std::vector<int> last;
    return "// " + kernel.name() + '\n' +
           joined(linesOf(kernel, assembly), [&](const wire::CodeLine &line) {
               std::string comment;
               if (line.from.size() >= 2 && std::exchange(last, line.from) != line.from &&
                   std::cmp_less(line.from[0], names.size()) && line.from[0] >= 0) {
                   comment = "// " + names[line.from[0]] + ':' + std::to_string(line.from[1]);
                   if (const auto places = placesOf({{}, {line.from[0], line.from[1]}});
                       !places.empty() && places[0].second > 0 &&
                       places[0].second <= std::ssize(texts[places[0].first]))
                       comment += "  " + toQString(texts[places[0].first][places[0].second - 1])
                                             .trimmed()
                                             .left(160)
                                             .toStdString();
                   comment += '\n';
               }
               return comment + (line.isLabel() ? "" : "    ") +
                      aligned(line, assembly).toStdString();
           });
}

std::string diffText(const InspectedKernel *before, const InspectedKernel *after, Assembly assembly)
{
    const auto textOf = [&](const InspectedKernel *kernel) {
        return joined(
            kernel ? linesOf(*kernel, assembly) : std::span<const wire::CodeLine>(),
            [&](const wire::CodeLine &line) { return aligned(line, assembly).toStdString(); });
    };
    return unifiedDiff(pairLines(withoutNoise(before, assembly), withoutNoise(after, assembly)),
                       textOf(before), textOf(after), before ? before->name() : "/dev/null",
                       after ? after->name() : "/dev/null");
}

} // namespace ks
