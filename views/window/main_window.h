#pragma once

#include "models/session/workspace.h"

#include <QMainWindow>

class QMimeData;

namespace ks {

class Workbench;

/// Holds the workspace, and the actions that open and write files. All its widgets are rebuilt when
/// the theme or the language changes, which loses nothing, as the state is the workspace's.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace &workspace() { return m_workspace; }
    /// As Workspace::open(), and adds the paths to the recent ones.
    void open(const QStringList &paths, const QStringList &runIds = {});

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void applySettings();
    void build();
    void tearDown();
    void addFileMenu();
    void addTools();
    void listRecent();
    void chooseFileToInspect();
    void chooseFiles(bool folder);
    /// Opens pasted or dropped files, or text in a known format.
    void openCopied(const QMimeData &data);
    void chooseLevel();
    void choosePrecision();

    Workspace m_workspace;
    QString m_look; ///< The theme and language that it was built in.
    Workbench *m_bench = nullptr;
    QToolBar *m_tools = nullptr;
    QMenu *m_recent = nullptr;
};

} // namespace ks
