#include "models/session/data_sources.h"

#include "models/analysis/history/history.h"
#include "models/base/printable.h"
#include "models/base/text.h"
#include "models/store/collection.h"
#include "models/store/fetch/public_data.h"

#include <QDir>
#include <QHash>
#include <QSet>
#include <algorithm>

namespace ks {
namespace {

std::vector<DataSource> unfilledSources(const QStringList &paths)
{
    using Owner = DataSource::Owner;
    std::vector<DataSource> sources = {
        {Owner::Published, Text::tr("KernelIndex catalog"), fetchedFiles(Dataset::KernelIndex)},
        {Owner::Published, "KernelBench", fetchedFiles(Dataset::KernelBench)},
        {Owner::Published, Text::tr("Sample"), {samplePath}}};
    // KernelBench's timings include the sample.
    if (!sources[1].paths.isEmpty()) {
        sources[1].paths << samplePath;
        sources.pop_back();
    }
    std::erase_if(sources, [](const DataSource &source) { return source.paths.isEmpty(); });
    const QStringList published = fetchedFiles() << samplePath;
    for (const QString &path : paths) {
        const QString name = QDir(QDir(path).absolutePath()).dirName();
        if (!published.contains(path))
            sources.push_back(
                {Owner::Files, printable(name) + (QFileInfo(path).isDir() ? "/" : ""), {path}});
    }
    sources.push_back({Owner::Mine, Text::tr("Reruns")});
    return sources;
}

/// Returns, for each file, the sources whose path is that file or a folder above it.
std::vector<QList<std::size_t>> ownersOfFiles(const Catalog &catalog,
                                              const std::vector<DataSource> &sources)
{
    const auto whole = [here = QDir::current()](const QString &path) {
        return QDir::cleanPath(here.absoluteFilePath(path));
    };
    QMultiHash<QString, std::size_t> byPath;
    for (std::size_t source = 0; source < sources.size(); ++source) {
        for (const QString &path : sources[source].paths)
            byPath.insert(whole(path), source);
    }
    std::vector<QList<std::size_t>> owners;
    for (const InputFile &file : catalog.files) {
        QList<std::size_t> &own = owners.emplace_back();
        for (QString path = file.inLibrary ? QString() : whole(file.path); path.contains('/');
             path.truncate(path.lastIndexOf('/')))
            own += byPath.values(path);
        // The reader spells a few paths in its own way, such as `-`. They go to the last path.
        if (own.isEmpty())
            own << sources.size() - (file.inLibrary ? 1 : 2);
    }
    return owners;
}

/// Two results of one benchmark are a before and an after, and no history yet.
bool hasThreeDates(const Run &run)
{
    QSet<std::int64_t> dates;
    return std::ranges::any_of(runsOfWorkload(run), [&](Row row) {
        return (dates << run.catalog().runs.observedMs[row]).size() > 2;
    });
}

/// Decides from a few runs that are spread evenly over the source's rows.
DataSource::Kind kindOf(const Catalog &catalog, Row first, Row last)
{
    constexpr std::uint64_t tried = 9;
    std::uint64_t profiled = 0, dated = 0;
    for (std::uint64_t i = 0; i < tried; ++i) {
        const Run run(catalog, first + static_cast<Row>((last - first) * i / (tried - 1)));
        profiled += run.isProfiled() ? 1 : 0;
        dated += !run.isPublished() && hasThreeDates(run) && mayHaveHistory(run) ? 1 : 0;
    }
    if (2 * profiled > tried)
        return DataSource::Kind::Profile;
    return 2 * dated > tried ? DataSource::Kind::History : DataSource::Kind::Results;
}

} // namespace

std::vector<DataSource> sourcesOf(const Catalog &catalog, const QStringList &paths)
{
    std::vector<DataSource> sources = unfilledSources(paths);
    const std::vector<QList<std::size_t>> owners = ownersOfFiles(catalog, sources);
    for (Index file = 0; file < owners.size(); ++file) {
        for (const std::size_t source : owners[file])
            sources[source].files.push_back(file);
    }
    std::vector<std::pair<Row, Row>> spans(sources.size(), {catalog.size(), 0});
    const auto count = [&](std::size_t source, Row first, Row end) {
        sources[source].runs += end - first;
        spans[source] = {std::min(spans[source].first, first),
                         std::max(spans[source].second, end - 1)};
    };
    const Column<Index> &files = catalog.runs.file;
    for (Row first = 0, end = 0; first < catalog.size(); first = end) {
        while (end < catalog.size() && files[end] == files[first])
            ++end;
        for (const std::size_t source : owners[files[first]])
            count(source, first, end);
    }
    for (const auto &[row, further] : catalog.furtherFiles) {
        QList<std::size_t> counted = owners[files[row]];
        for (const Index file : further) {
            for (const std::size_t source : owners[file]) {
                if (!counted.contains(source))
                    count((counted << source).last(), row, row + 1);
            }
        }
    }
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (sources[i].owner == DataSource::Owner::Files && sources[i].runs > 0)
            sources[i].kind = kindOf(catalog, spans[i].first, spans[i].second);
    }
    return sources;
}

std::shared_ptr<const std::vector<std::uint8_t>> marksOfFiles(const Catalog &catalog,
                                                              const std::vector<Index> &files)
{
    std::vector<std::uint8_t> wanted(catalog.files.size());
    for (const Index file : files)
        wanted[file] = 1;
    std::vector<std::uint8_t> marks(catalog.size());
    std::ranges::transform(catalog.runs.file, marks.begin(),
                           [&](Index file) { return wanted[file]; });
    for (const auto &[row, further] : catalog.furtherFiles) {
        for (const Index file : further)
            marks[row] |= wanted[file];
    }
    return std::ranges::count(marks, 0) == 0
               ? nullptr
               : std::make_shared<const std::vector<std::uint8_t>>(std::move(marks));
}

} // namespace ks
