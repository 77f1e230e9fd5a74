#pragma once

#include "models/store/fetch/download.h"

#include <QDialog>
#include <QFutureWatcher>

class QCheckBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QVBoxLayout;

namespace ks {

class ProblemSet;
class Workspace;

/// Says what would be downloaded and from where, and does it when asked.
class FetchDialog : public QDialog {
    Q_OBJECT

public:
    /// Offers everything, with the two collections of results ticked.
    static void getAnything(Workspace &workspace, QWidget *parent);
    /// These two start at once, as the button that leads here has said what it gets.
    static void getCatalog(Workspace &workspace, QWidget *parent);
    static void getProblems(Workspace &workspace, const ProblemSet &set, QWidget *parent);
    /// This one asks first, as it takes gigabytes. With packages, it adds those to the environment.
    static void offerPython(Workspace &workspace, const std::vector<std::string> &packages,
                            QWidget *parent);
    ~FetchDialog() override;

    /// Cancels the running download, or closes the dialog if there is none.
    void reject() override;

private:
    struct Download {
        QString name; ///< The name of its mirror in the settings.
        QString title, terms;
        QUrl address;
        std::function<QStringList()> copy; ///< Lists the files that are already here.
        std::function<Fetched(const FetchOptions &)> fetch;
        bool hasRuns = false;
    };
    struct Choice {
        Download download;
        QCheckBox *wanted;
        QLineEdit *address;
        QLabel *state;
    };
    struct Outcome {
        Fetched fetched;
        QString failure;
    };

    static std::vector<Download> allDownloads(const std::vector<std::string> &packages);
    /// Offers only the download with that name, if one is given.
    FetchDialog(Workspace &workspace, const QString &only, QWidget *parent,
                const std::vector<std::string> &packages = {});
    void addChoice(QVBoxLayout *list, const Download &download, bool isTicked);
    void startFrom(std::size_t index);
    void finishCurrent();
    void showBusy(bool busy);

    Workspace &m_workspace;
    std::vector<Choice> m_choices;
    QProgressBar *m_progress;
    QPushButton *m_start = nullptr;
    QPushButton *m_cancel = nullptr;
    std::size_t m_current = 0;
    bool m_failed = false;
    QFutureWatcher<Outcome> m_job;
};

} // namespace ks
