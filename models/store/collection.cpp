#include "models/store/collection.h"

#include "models/analysis/floors/work.h"
#include "models/store/cache/collection_cache.h"
#include "models/store/fetch/public_data.h"
#include "models/store/library/library.h"

#include <QFileInfo>
#include <QSet>

namespace ks {
namespace {

/// Adding an entry takes a few passes over the catalog, so beyond this many a full read is quicker.
constexpr qsizetype mostEntriesToAdd = 50;

void complete(Catalog &catalog, Additions added, const Annotation &annotation)
{
    findWork(catalog, added.firstWorkload);
    annotation.add(catalog, added);
    markBelowFloor(catalog, added.firstRow);
}

/// Returns null unless the only change is a few new entries in the library.
std::shared_ptr<Catalog> withNewEntries(const Catalog &earlier, LoadOptions options,
                                        const Annotation &annotation)
{
    // What was wrong with the library as a whole may have been put right since.
    const QString library = Library().folder();
    if (std::ranges::any_of(earlier.diagnostics, [&](const Diagnostic &each) {
            return each.file == library || QFileInfo(each.file).path() == library;
        }))
        return nullptr;
    QSet<QString> fresh(options.libraryFiles.begin(), options.libraryFiles.end());
    for (const InputFile &file : earlier.files) {
        if (file.inLibrary &&
            (!fresh.remove(file.path) || folderChangedMs(file.path) != file.entryChangedMs))
            return nullptr;
    }
    options.libraryFiles.removeIf([&](const QString &path) { return !fresh.contains(path); });
    if (fresh.isEmpty() || fresh.size() > mostEntriesToAdd || earlier.size() == 0)
        return nullptr;
    std::shared_ptr<Catalog> catalog = withLibraryFiles(earlier, options);
    if (catalog)
        complete(*catalog, {earlier.size(), static_cast<Index>(earlier.workloads.size())},
                 annotation);
    return catalog;
}

} // namespace

std::shared_ptr<Catalog> readCollection(const QStringList &paths, LoadOptions options,
                                        WithLibrary library, const Annotation &annotation)
{
    std::vector<Diagnostic> ofLibrary;
    if (paths.isEmpty() || library == WithLibrary::Always)
        options.libraryFiles = Library().list(ofLibrary);
    if (options.earlier && ofLibrary.empty()) {
        if (std::shared_ptr<Catalog> catalog =
                withNewEntries(*options.earlier, options, annotation))
            return catalog;
    }
    const QStringList all = paths.isEmpty() ? QStringList(samplePath) + fetchedFiles() : paths;
    const CollectionCache cache(all, options, annotation.inputs);
    std::shared_ptr<Catalog> catalog = options.readsCache ? cache.read() : nullptr;
    if (!catalog) {
        ReadTrace trace;
        for (const QString &path : annotation.inputs)
            trace.add(path);
        catalog = loadCatalog(all, options, &trace);
        if (!catalog)
            return nullptr;
        complete(*catalog, {}, annotation);
        if (catalog->size() >= options.cachedFrom)
            cache.write(*catalog, std::move(trace));
    }
    std::ranges::copy(ofLibrary, std::back_inserter(catalog->diagnostics));
    return catalog;
}

} // namespace ks
