#pragma once

#include "models/analysis/verdicts/verdict_text.h"
#include "models/catalog/query/query.h"
#include "models/session/background_loader.h"
#include "models/session/data_sources.h"
#include "models/session/file_watcher.h"
#include "models/session/rerun_session.h"

namespace ks {

/// The window's pages. These numbers are stored in the settings, so they must not change.
enum class Page : std::uint8_t {
    Runs,
    Group,
    Sets,
    Overview,
    Messages,
    Queue,
    Operations,
    History,
    Shapes,
    Rerun,
    Compare,
    Reruns,
    Kernel,
    Inspect
};

/// Returns whether the page lists what the search finds.
constexpr bool isList(Page page)
{
    return page == Page::Operations || page == Page::Runs || page == Page::History ||
           page == Page::Reruns;
}

/// What one window has open, found, selected and pinned. Panes read it and change it, and know
/// nothing of each other. The selection and the pins outlast a reload.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject *parent = nullptr);

    /// Adds files and folders to what is open. With none, the sample and fetched data are shown.
    /// Then shows what was added, and selects the run that is named, or compares several.
    void open(const QStringList &paths, const QStringList &runIds = {});
    void reload() { open({}); }
    void closeAll() { load({}); }
    void cancelLoading();
    bool isLoading() const { return m_loader.isLoading(); }

    void setKernelBenchFolder(const QString &folder);
    /// Sets the level of evaluation files, from the next load on. With 0, their folders decide.
    void setKernelBenchLevel(int level) { m_kernelBenchLevel = level; }
    int kernelBenchLevel() const { return m_kernelBenchLevel; }
    void setKernelBenchPrecision(const QString &precision) { m_kernelBenchPrecision = precision; }
    QString kernelBenchPrecision() const { return m_kernelBenchPrecision; }
    /// Shows files that have just been fetched, beside whatever is open.
    void openFetched(const QStringList &files)
    {
        open((isLoading() ? m_loading : m_paths).isEmpty() ? QStringList() : files);
        m_added = files;
    }
    /// Schedules a reload that picks up changes in the library.
    void reloadLibrary();
    void setReloadOnChange(bool reload) { m_reloadOnChange = reload; }
    /// Returns whether a change on disk, and not the user, started the latest load.
    bool reloadedUnasked() const { return m_unasked; }
    /// The catalog is never null.
    const CatalogPtr &catalog() const { return m_catalog; }

    /// Returns whether nothing is open but the bundled sample, and the user's library.
    bool showsSample() const;
    /// What is open, in a few words.
    QString dataName() const;

    const std::vector<DataSource> &sources() const { return m_sources; }
    /// The search looks only in the chosen sources.
    bool isChosen(const DataSource &source) const { return m_chosen.contains(source.key()); }
    /// Chooses this source alone, or adds it to the chosen ones or takes it out. Then shows the
    /// page that suits them. A source that is not loaded is opened.
    void choose(const DataSource &source, bool keepsOthers = false);
    void chooseAll();
    std::int64_t runsInSources() const { return m_runsInSources; }

    Page page() const { return m_page; }
    void show(Page page);
    /// Shows the page from which this one was reached. A list has none.
    void goBack();
    /// Returns the list that was shown last.
    Page list() const { return m_list; }

    /// If the text has a mistake, the query and the rows stay as they were.
    void setQueryText(const QString &text);
    const QString &queryText() const { return m_typed; }
    const QString &queryError() const { return m_queryError; }
    /// Returns the text of the query that is in force.
    const QString &validQuery() const { return m_valid; }
    /// Returns that query, limited to the chosen sources.
    const Query &query() const { return m_query; }
    /// Returns it for the chosen sources and every open file.
    Query queryInAllFiles() const;
    /// Returns a query for every run of the chosen sources or, if they lack this one, of all.
    Query sourcesAround(Row row) const
    {
        return {.within = m_query.within && (*m_query.within)[row] != 0 ? m_query.within : nullptr};
    }
    /// Returns the runs that match, in the catalog's order.
    const Rows &found() const { return m_found; }

    /// The run may be one that the search hides.
    void select(std::optional<Row> row);
    std::optional<Row> selected() const { return m_selected; }
    std::optional<Run> selectedRun() const;

    /// Keeps runs for a comparison, as many as there is room for.
    void pin(const Rows &rows, bool asBaseline);
    void unpin(const Rows &rows);
    /// The baseline comes first.
    const Rows &pinned() const { return m_pinned.rows; }

    /// Shows these runs side by side, as many as there is room for. The baseline comes first.
    void compare(Rows rows);
    const Rows &compared() const { return m_compared.rows; }

    struct ListedKernel {
        OwnKernel kernel;
        std::size_t versions = 0;
    };
    const std::vector<ListedKernel> &kernels() const { return m_kernels; }
    /// Returns the kernel that its page is about.
    const std::optional<OwnKernel> &kernel() const { return m_kernel; }
    void showKernel(OwnKernel kernel);
    /// Call this after a kernel was remembered or removed.
    void listKernels();

    void setMargin(double margin);
    double margin() const { return m_margin; }
    RerunSession &reruns() { return m_reruns; }

    /// Shows the user a passing message in the status bar.
    void say(const QString &message) { Q_EMIT said(message); }

Q_SIGNALS:
    void loadingChanged();
    void progressed(int step);
    void catalogChanged();
    void queryTextChanged();
    /// This and the next four signals are also emitted for every new catalog.
    void foundChanged();
    void selectionChanged();
    void pinsChanged();
    void comparedChanged();
    void kernelsChanged();
    void pageChanged();
    void marginChanged();
    void said(const QString &message);

private:
    /// Some runs that outlast a reload, even one in which their file is missing.
    struct KeptRuns {
        Rows rows;
        std::vector<Digest> digests;

        void set(const Catalog &catalog, Rows kept);
        void findIn(const Catalog &catalog);
    };

    void limitToComparable(Rows &rows);
    void load(const QStringList &paths, bool unasked = false, bool onlyLibrary = false);
    void reloadUnasked(bool onlyLibrary);
    void checkLibrary();
    void stopLoading(const QString &message);
    void take(const CatalogPtr &catalog);
    std::vector<Index> chosenFiles(bool withAllOpenFiles) const;
    void search();
    void chooseAfterLoading();
    /// These two emit nothing, and return whether the page has changed. A page draws itself as it
    /// appears, so pageChanged() must follow the signals that tell it that its rows are outdated.
    bool turnTo(Page page);
    bool turnToChosen();
    /// Goes straight to the counters where all that is open is one or two reports of one kernel.
    void showLoneProfiles();
    void showRunsNamed(const QStringList &ids);

    BackgroundLoader m_loader;
    FileWatcher m_watcher;
    RerunSession m_reruns;
    QTimer m_libraryCheck;
    std::optional<QDateTime> m_libraryStamp; ///< Taken when the latest load began.
    bool m_libraryIsStale = false;
    QStringList m_paths;   ///< What the catalog was read from.
    QStringList m_loading; ///< What the next one is being read from.
    QStringList m_runIds;
    QString m_kernelBenchFolder;
    int m_kernelBenchLevel = 0;
    QString m_kernelBenchPrecision;
    bool m_reloadOnChange = true;
    bool m_unasked = false;
    /// More than the library has changed, and no load has been finished since.
    bool m_needsFullLoad = false;
    double m_margin = defaultMargin;
    CatalogPtr m_catalog;
    std::vector<DataSource> m_sources;
    std::int64_t m_runsInSources = 0;
    QStringList m_chosen; ///< The keys of the chosen sources.
    QStringList m_added;  ///< The paths to choose once they are loaded.
    QString m_typed, m_valid, m_queryError;
    Query m_query;
    Rows m_found;
    std::optional<Row> m_selected;
    KeptRuns m_pinned, m_compared;
    std::vector<ListedKernel> m_kernels;
    std::optional<OwnKernel> m_kernel;
    std::vector<Page> m_trail; ///< These pages led from the list to the one shown.
    Page m_page = Page::Operations, m_list = Page::Operations;
};

} // namespace ks
