#pragma once

#include "models/analysis/verdicts/verdict_text.h"
#include "models/catalog/query/query.h"
#include "models/session/background_loader.h"
#include "models/session/file_watcher.h"
#include "models/session/rerun_session.h"

namespace ks {

/// What one window has open, found, selected and pinned. Panes read it and change it, and know
/// nothing of each other. The selection and the pins outlast a reload.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject *parent = nullptr);

    /// Adds files and folders to what is open. With none, the sample and fetched data are shown.
    /// Then selects the run that is named, or pins them if there are several.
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
    /// Says why the selected run cannot be rerun on a GPU now. Returns an empty string if it can.
    QString whyNoRerun() const;

    /// If the text has a mistake, the query and the rows stay as they were.
    void setQueryText(const QString &text);
    const QString &queryText() const { return m_typed; }
    const QString &queryError() const { return m_queryError; }
    /// Returns the text of the query that is in force.
    const QString &validQuery() const { return m_valid; }
    /// Returns the runs that match, in the catalog's order.
    const Rows &found() const { return m_found; }

    /// The run may be one that the search hides.
    void select(std::optional<Row> row);
    std::optional<Row> selected() const { return m_selected; }
    std::optional<Run> selectedRun() const;

    /// Keeps runs for a comparison, as many as there is room for.
    void pin(const Rows &rows, bool asBaseline);
    /// Pins these two runs in place of all others.
    void compareOnly(Row baseline, Row other);
    void unpin(const Rows &rows);
    /// The baseline comes first.
    const Rows &pinned() const { return m_pinned; }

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
    /// This and the next two signals are also emitted for every new catalog.
    void foundChanged();
    void selectionChanged();
    void pinsChanged();
    void runsPinned();
    void marginChanged();
    void said(const QString &message);

private:
    void load(const QStringList &paths, bool unasked = false, bool onlyLibrary = false);
    void reloadUnasked(bool onlyLibrary);
    void checkLibrary();
    void stopLoading(const QString &message);
    void take(const CatalogPtr &catalog);
    void announcePins();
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
    QString m_typed, m_valid, m_queryError;
    Rows m_found;
    std::optional<Row> m_selected;
    Rows m_pinned;
    /// These are the user's pins, including any whose file is missing for the moment.
    std::vector<Digest> m_pinnedDigests;
};

} // namespace ks
