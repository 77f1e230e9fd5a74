#include "models/session/workspace.h"

#include "models/import/profilers/counters.h"
#include "models/rerun/engines/native/recipe_book.h"
#include "models/store/library/library.h"

#include "models/base/format.h"
#include "models/base/printable.h"
#include "models/present/reports/side_by_side.h"
#include "models/present/rerun/wordings.h"
#include "models/rerun/engines/engine.h"
#include "models/rerun/open_collection.h"
#include "models/rerun/result/versions.h"

#include <QDir>
#include <algorithm>
#include <limits>

namespace ks {

Workspace::Workspace(QObject *parent)
    : QObject(parent), m_catalog(Catalog::make()), m_sources(sourcesOf(*m_catalog, {}))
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
    m_added = (isLoading() ? m_added : QStringList()) + paths;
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
    m_added.clear();
    Q_EMIT loadingChanged();
    say(message);
}

void Workspace::take(const CatalogPtr &catalog)
{
    const CatalogPtr before = std::exchange(m_catalog, catalog);
    if (m_selected)
        m_selected = rowWithDigest(*catalog, before->runs.digest[*m_selected]);
    m_pinned.findIn(*catalog);
    m_compared.findIn(*catalog);
    m_paths = m_loading;
    m_needsFullLoad = false;
    m_sources = sourcesOf(*catalog, m_paths);
    const QStringList chosenBefore = m_chosen;
    const bool hasAdded = !m_added.isEmpty();
    chooseAfterLoading();
    search();
    m_watcher.watch(m_paths + RecipeBook::userPaths(), catalog);
    const bool turns = (hasAdded || m_chosen != chosenBefore) && turnToChosen();
    Q_EMIT loadingChanged();
    Q_EMIT catalogChanged();
    Q_EMIT foundChanged();
    Q_EMIT selectionChanged();
    Q_EMIT pinsChanged();
    Q_EMIT comparedChanged();
    listKernels();
    if (turns)
        Q_EMIT pageChanged();
    if (hasAdded && m_runIds.isEmpty())
        showLoneProfiles();
    showRunsNamed(std::exchange(m_runIds, {}));
}

void Workspace::chooseAfterLoading()
{
    const auto keysWhere = [this](const auto &isWanted) {
        QStringList keys;
        for (const DataSource &source : m_sources) {
            if (isWanted(source))
                keys << source.key();
        }
        return keys;
    };
    const auto isLoaded = [](const DataSource &source) {
        return source.owner != DataSource::Owner::Mine && !source.files.empty();
    };
    // A file that is being rewritten may be missing for a moment, and must stay chosen.
    if (m_unasked && m_added.isEmpty() &&
        std::ranges::any_of(m_sources, [this](const DataSource &each) { return isChosen(each); }))
        return;
    const QSet<QString> added(m_added.begin(), m_added.end());
    m_added.clear();
    // What was just opened is chosen, or else what was chosen before, or else all but the sample.
    for (const QStringList &keys :
         {keysWhere(
              [&](const DataSource &each) { return each.runs > 0 && added.contains(each.key()); }),
          keysWhere([&](const DataSource &each) {
              return isChosen(each) && (isLoaded(each) || each.owner == DataSource::Owner::Mine);
          }),
          keysWhere(
              [&](const DataSource &each) { return isLoaded(each) && each.key() != samplePath; }),
          keysWhere(isLoaded)}) {
        if (!keys.isEmpty()) {
            m_chosen = keys;
            return;
        }
    }
}

std::vector<Index> Workspace::chosenFiles(bool withAllOpenFiles) const
{
    std::vector<Index> files;
    for (const DataSource &source : m_sources) {
        if (isChosen(source) || (withAllOpenFiles && source.owner == DataSource::Owner::Files))
            files.insert(files.end(), source.files.begin(), source.files.end());
    }
    return files;
}

Query Workspace::queryInAllFiles() const
{
    return {.terms = m_query.terms, .within = marksOfFiles(*m_catalog, chosenFiles(true))};
}

void Workspace::search()
{
    m_query.within = marksOfFiles(*m_catalog, chosenFiles(false));
    m_runsInSources = m_query.within ? std::ranges::count(*m_query.within, 1) : m_catalog->size();
    m_found = filterRows(*m_catalog, m_query);
}

void Workspace::choose(const DataSource &source, bool keepsOthers)
{
    if (source.files.empty() && source.owner == DataSource::Owner::Published) {
        open(source.paths);
        return;
    }
    if (!keepsOthers)
        m_chosen = QStringList(source.key());
    else if (m_chosen.size() == 1 ? !isChosen(source) : !m_chosen.removeOne(source.key()))
        m_chosen << source.key();
    search();
    const bool turns = (!keepsOthers || m_page != Page::Sets) && turnToChosen();
    Q_EMIT foundChanged();
    Q_EMIT selectionChanged();
    if (turns)
        Q_EMIT pageChanged();
}

void Workspace::chooseAll()
{
    m_chosen.clear();
    for (const DataSource &source : m_sources) {
        if (source.runs > 0)
            m_chosen << source.key();
    }
    search();
    Q_EMIT foundChanged();
}

bool Workspace::turnToChosen()
{
    const auto allAre = [this](const auto &test) {
        return std::ranges::all_of(
            m_sources, [&](const DataSource &source) { return !isChosen(source) || test(source); });
    };
    if (m_selected && m_query.within && (*m_query.within)[*m_selected] == 0)
        m_selected.reset();
    if (allAre([](const DataSource &each) { return each.owner == DataSource::Owner::Mine; }))
        return turnTo(Page::Reruns);
    if (allAre([](const DataSource &each) { return each.kind == DataSource::Kind::History; }))
        return turnTo(Page::History);
    return turnTo(m_list == Page::Runs ? Page::Runs : Page::Operations);
}

bool Workspace::turnTo(Page page)
{
    if (isList(page)) {
        m_list = page;
        m_trail.clear();
    } else if (const auto known = std::ranges::find(m_trail, page); known != m_trail.end()) {
        m_trail.erase(known, m_trail.end());
    } else if (page != m_page) {
        m_trail.push_back(m_page);
    }
    return std::exchange(m_page, page) != page;
}

void Workspace::listKernels()
{
    m_kernels.clear();
    for (const OwnKernel &kernel : kernelsIn(*m_catalog)) {
        m_kernels.push_back({kernel, versionsOf(*m_catalog, kernel).size()});
        if (m_kernel && m_kernel->isSameAs(kernel))
            m_kernel = kernel;
    }
    Q_EMIT kernelsChanged();
}

void Workspace::showKernel(OwnKernel kernel)
{
    m_kernel = std::move(kernel);
    listKernels();
    if (turnTo(Page::Kernel))
        Q_EMIT pageChanged();
}

void Workspace::show(Page page)
{
    // A kernel for a problem of the user's has no report for a rerun's page to be about.
    if (const std::optional<Run> run = page == Page::Rerun ? selectedRun() : std::nullopt;
        run && isOfOwnProblem(*m_catalog, run->workload())) {
        if (const std::optional<OwnKernel> kernel = kernelOf(*run))
            return showKernel(*kernel);
    }
    if (turnTo(page))
        Q_EMIT pageChanged();
}

void Workspace::goBack()
{
    show(m_trail.empty() ? m_list : m_trail.back());
}

void Workspace::showLoneProfiles()
{
    if (m_paths.size() > 2 || m_found.size() > 2 || m_page == Page::Messages)
        return;
    Rows rows = filterRows(*m_catalog, {.within = marksOfFiles(*m_catalog, chosenFiles(true))});
    std::ranges::sort(rows);
    const auto hasCounters = [this](Row row) {
        const std::optional<Counters> counters = Counters::of({*m_catalog, row});
        return counters && counters->launches > 0;
    };
    if (std::ssize(rows) != m_paths.size() || rows.empty() ||
        !std::ranges::all_of(rows, hasCounters))
        return;
    select(rows.back());
    if (rows.size() == 2)
        compare(rows);
    else
        show(Page::Inspect);
}

void Workspace::showRunsNamed(const QStringList &ids)
{
    Rows named;
    for (const QString &id : ids) {
        const Rows rows = findRuns(*m_catalog, id);
        if (rows.size() == 1)
            named.push_back(rows.front());
        else
            say(tr("The ID \"%1\" fits %2 runs, so it selects none.")
                    .arg(id, formatCount(std::ssize(rows))));
    }
    if (named.empty())
        return;
    select(named.back());
    if (named.size() > 1)
        compare(named);
    else
        show(Run(*m_catalog, named.back()).isLocal() ? Page::Rerun : Page::Group);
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

void Workspace::setQueryText(const QString &text)
{
    if (std::exchange(m_typed, text) == text)
        return;
    const Query query = Query::parse(text, engineNames());
    m_queryError = query.error;
    if (query.error.isEmpty()) {
        m_valid = text;
        m_query.terms = query.terms;
        m_found = filterRows(*m_catalog, m_query);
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

void Workspace::KeptRuns::set(const Catalog &catalog, Rows kept)
{
    rows = std::move(kept);
    digests.clear();
    for (const Row row : rows)
        digests.push_back(catalog.runs.digest[row]);
}

void Workspace::KeptRuns::findIn(const Catalog &catalog)
{
    rows.clear();
    for (const Digest &digest : digests) {
        if (const std::optional<Row> row = rowWithDigest(catalog, digest))
            rows.push_back(*row);
    }
}

void Workspace::limitToComparable(Rows &rows)
{
    Rows kept;
    for (const Row row : rows) {
        if (std::ranges::count(kept, row) > 0)
            continue;
        if (kept.size() == SideBySide::mostRuns) {
            say(tr("A comparison holds %1 runs at most.").arg(SideBySide::mostRuns));
            break;
        }
        kept.push_back(row);
    }
    rows = std::move(kept);
}

void Workspace::pin(const Rows &rows, bool asBaseline)
{
    Rows all = pinned();
    all.insert(asBaseline ? all.begin() : all.end(), rows.begin(), rows.end());
    limitToComparable(all);
    m_pinned.set(*m_catalog, std::move(all));
    Q_EMIT pinsChanged();
}

void Workspace::unpin(const Rows &rows)
{
    Rows kept = pinned();
    std::erase_if(kept, [&](Row row) { return std::ranges::count(rows, row) > 0; });
    m_pinned.set(*m_catalog, std::move(kept));
    Q_EMIT pinsChanged();
}

void Workspace::compare(Rows rows)
{
    limitToComparable(rows);
    m_compared.set(*m_catalog, std::move(rows));
    Q_EMIT comparedChanged();
    show(Page::Compare);
}

void Workspace::setMargin(double margin)
{
    if (std::exchange(m_margin, margin) != margin)
        Q_EMIT marginChanged();
}

} // namespace ks
