#pragma once

#include "models/background_loader.h"
#include "models/rerun/session.h"

#include <QMainWindow>

class QLabel;
class QLineEdit;
class QTabWidget;

namespace ks {

class ComparePane;
class DetailsPane;
class DistributionPane;
class LoadStatus;
class ProblemModel;
class RankingPane;
class RerunPanel;
class RunBrowser;

/// Lays out the panes and connects them. Each of them does its own work.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// Adds files and folders to what is open. With nothing open, the sample is shown.
    /// Then selects the run that is named, or compares them if there are several.
    void open(const QStringList &paths, const QStringList &runIds = {});
    void setQuery(const QString &text);
    void setKernelBenchFolder(const QString &folder) { m_kernelBenchFolder = folder; }

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addActions();
    void addPanes();
    QAction *addCopyAction(const QString &name, const QString &text, const QKeySequence &shortcut,
                           const std::function<QString(const Run &)> &content);
    void chooseFiles(bool folder);
    void load(const QStringList &paths);
    void stopLoading(const QString &message);
    void showCatalog(const CatalogPtr &catalog);
    void showRunsNamed(const QStringList &ids);
    void showSelection();
    void showRerun();
    void search();
    void rerun();
    std::optional<Run> selectedRun() const;

    QStringList m_paths;   ///< What the shown catalog was read from.
    QStringList m_loading; ///< What the next one is being read from.
    QString m_kernelBenchFolder;
    QStringList m_runIds;
    BackgroundLoader m_loader;
    RerunSession m_session;

    QLineEdit *m_search = nullptr;
    QLabel *m_count = nullptr;
    QAction *m_rerun = nullptr;
    QList<QAction *> m_copyActions;
    RunBrowser *m_browser = nullptr;
    QTabWidget *m_tabs = nullptr;
    DistributionPane *m_distribution = nullptr;
    RerunPanel *m_rerunPanel = nullptr;
    RankingPane *m_ranking = nullptr;
    ComparePane *m_compare = nullptr;
    ProblemModel *m_problems = nullptr;
    DetailsPane *m_details = nullptr;
    LoadStatus *m_status = nullptr;
};

} // namespace ks
