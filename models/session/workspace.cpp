#include "models/session/workspace.h"

#include "models/rerun/engines/native/recipe_book.h"
#include "models/store/library/library.h"

#include "models/base/format.h"
#include "models/base/printable.h"
#include "models/present/reports/side_by_side.h"
#include "models/present/rerun/wordings.h"
#include "models/rerun/engines/engine.h"
#include "models/rerun/open_collection.h"

#include <QDir>
#include <algorithm>
#include <limits>

namespace ks {

Workspace::Workspace(QObject *parent) : QObject(parent), m_catalog(Catalog::make())
{
    connect(&m_loader, &BackgroundLoader::progressed, this, &Workspace::progressed);
    connect(&m_loader, &BackgroundLoader::loaded, this, &Workspace::take);
    connect(&m_loader, &BackgroundLoader::failed, this,
            [this](const QString &cause) { stopLoading(tr("Loading failed: %1").arg(cause)); });
    connect(&m_watcher, &FileWatcher::changed, this, [this] {
        if (m_reloadOnChange)
            reloadUnasked(false);
    });
    // The library is polled: its folder may not exist yet, and a queue changes it very often.
    m_libraryCheck.setSingleShot(true);
    connect(&m_libraryCheck, &QTimer::timeout, this, &Workspace::checkLibrary);
    connect(&m_reruns, &RerunSession::saved, this, &Workspace::reloadLibrary);
    connect(&m_reruns, &RerunSession::said, this, &Workspace::said);
}

void Workspace::reloadUnasked(bool onlyLibrary)
{
    load(isLoading() ? m_loading : m_paths, !isLoading() || m_unasked, onlyLibrary);
}

void Workspace::reloadLibrary()
{
    m_libraryIsStale = true;
    m_libraryCheck.start(0);
}

void Workspace::checkLibrary()
{
    const bool busy = m_reruns.queue() && m_reruns.queue()->isRunning();
    m_libraryCheck.start(busy ? 15'000 : 2000);
    if (m_libraryStamp &&
        (m_libraryIsStale || (!isLoading() && m_libraryStamp != Library().stamp())))
        reloadUnasked(true);
}

void Workspace::setKernelBenchFolder(const QString &folder)
{
    m_kernelBenchFolder = folder;
    m_reruns.setKernelBenchFolder(folder);
    m_reruns.announceTargets();
}

void Workspace::open(const QStringList &paths, const QStringList &runIds)
{
    m_runIds = runIds;
    QStringList all = (isLoading() ? m_loading : m_paths) + paths;
    all.removeDuplicates();
    load(all);
}

void Workspace::load(const QStringList &paths, bool unasked, bool onlyLibrary)
{
    m_needsFullLoad |= !onlyLibrary;
    m_unasked = unasked;
    m_loading = paths;
    m_libraryStamp = Library().stamp();
    m_libraryIsStale = false;
    if (!m_libraryCheck.isActive())
        m_libraryCheck.start(2000);
    LoadOptions options{m_kernelBenchFolder, m_kernelBenchLevel, m_kernelBenchPrecision};
    // An automatic reload writes no cache, as a queue changes the library every few seconds.
    if (unasked)
        options.cachedFrom = std::numeric_limits<Row>::max();
    if (!m_needsFullLoad)
        options.earlier = m_catalog;
    m_loader.open(paths, options);
    Q_EMIT loadingChanged();
}

void Workspace::cancelLoading()
{
    stopLoading(tr("Loading was cancelled. What was open is unchanged."));
}

void Workspace::stopLoading(const QString &message)
{
    m_loader.cancel();
    Q_EMIT loadingChanged();
    say(message);
}

void Workspace::take(const CatalogPtr &catalog)
{
    const CatalogPtr before = std::exchange(m_catalog, catalog);
    if (m_selected)
        m_selected = rowWithDigest(*catalog, before->runs.digest[*m_selected]);
    m_pinned.clear();
    for (const Digest &digest : m_pinnedDigests) {
        if (const std::optional<Row> row = rowWithDigest(*catalog, digest))
            m_pinned.push_back(*row);
    }
    m_paths = m_loading;
    m_needsFullLoad = false;
    m_found = filterRows(*catalog, Query::parse(m_valid));
    m_watcher.watch(m_paths + RecipeBook::userPaths(), catalog);

    Q_EMIT loadingChanged();
    Q_EMIT catalogChanged();
    Q_EMIT foundChanged();
    Q_EMIT selectionChanged();
    Q_EMIT pinsChanged();
    showRunsNamed(std::exchange(m_runIds, {}));
}

void Workspace::showRunsNamed(const QStringList &ids)
{
    for (const QString &id : ids) {
        const Rows rows = findRuns(*m_catalog, id);
        if (rows.size() != 1) {
            say(tr("The ID \"%1\" fits %2 runs, so it selects none.")
                    .arg(id, formatCount(std::ssize(rows))));
            continue;
        }
        select(rows.front());
        if (ids.size() > 1)
            pin(rows, false);
    }
}

bool Workspace::showsSample() const
{
    return m_paths.isEmpty() && !m_catalog->files.empty() &&
           std::ranges::all_of(m_catalog->files, [](const InputFile &file) {
               return file.inLibrary || file.path == samplePath;
           });
}

QString Workspace::dataName() const
{
    if (m_paths.isEmpty())
        return showsSample()              ? tr("Sample")
               : m_catalog->files.empty() ? QString()
                                          : tr("Public data");
    const QString first = printable(QDir(QDir(m_paths.first()).absolutePath()).dirName());
    return m_paths.size() == 1 ? first : tr("%1 and %2 more").arg(first).arg(m_paths.size() - 1);
}

QString Workspace::whyNoRerun() const
{
    const std::optional<Run> run = selectedRun();
    if (!run)
        return tr("Select a run first.");
    if (m_reruns.job())
        return tr("A rerun is under way.");
    if (run->engines().isEmpty()) {
        if (const Expected<RerunPlan> plan = planRerun(*run, {}); !plan)
            return inWords(plan.error());
    }
    const std::vector<Place> places = m_reruns.places();
    if (places.size() == 1)
        return tr("No GPU can be used here. The Rerun tab says why.");
    const auto isTaken = [this](const Place &place) { return m_reruns.isTaken(place); };
    return std::all_of(places.begin(), places.end() - 1, isTaken)
               ? tr("The queue is using every GPU.")
               : QString();
}

void Workspace::setQueryText(const QString &text)
{
    if (std::exchange(m_typed, text) == text)
        return;
    const Query query = Query::parse(text, engineNames());
    m_queryError = query.error;
    if (query.error.isEmpty()) {
        m_valid = text;
        m_found = filterRows(*m_catalog, query);
        Q_EMIT foundChanged();
    }
    Q_EMIT queryTextChanged();
}

void Workspace::select(std::optional<Row> row)
{
    if (std::exchange(m_selected, row) != row)
        Q_EMIT selectionChanged();
}

std::optional<Run> Workspace::selectedRun() const
{
    return m_selected ? std::optional(Run(*m_catalog, *m_selected)) : std::nullopt;
}

void Workspace::pin(const Rows &rows, bool asBaseline)
{
    for (const Row row : rows) {
        if (asBaseline)
            std::erase(m_pinned, row);
        if (std::ranges::count(m_pinned, row) == 0)
            m_pinned.insert(asBaseline ? m_pinned.begin() : m_pinned.end(), row);
        if (m_pinned.size() > SideBySide::mostRuns) {
            m_pinned.pop_back();
            say(tr("A comparison holds %1 runs at most.").arg(SideBySide::mostRuns));
            break;
        }
    }
    announcePins();
    Q_EMIT runsPinned();
}

void Workspace::compareOnly(Row baseline, Row other)
{
    // The selected run is always part of the comparison.
    select(other);
    m_pinned.clear();
    pin({baseline, other}, false);
}

void Workspace::unpin(const Rows &rows)
{
    // `rows` may be the pins themselves.
    std::erase_if(m_pinned,
                  [unwanted = rows](Row row) { return std::ranges::count(unwanted, row) > 0; });
    announcePins();
}

void Workspace::announcePins()
{
    m_pinnedDigests.clear();
    for (const Row row : m_pinned)
        m_pinnedDigests.push_back(m_catalog->runs.digest[row]);
    Q_EMIT pinsChanged();
}

void Workspace::setMargin(double margin)
{
    if (std::exchange(m_margin, margin) != margin)
        Q_EMIT marginChanged();
}

} // namespace ks
