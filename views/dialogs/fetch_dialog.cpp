#include "views/dialogs/fetch_dialog.h"

#include "cuda/system/pythons.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/session/workspace.h"
#include "models/store/fetch/problems.h"
#include "models/store/fetch/public_data.h"
#include "models/store/fetch/python_environment.h"
#include "models/store/settings.h"
#include "views/style/controls.h"
#include "views/style/labels.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QtConcurrentRun>

namespace ks {
namespace {

constexpr int fetchSteps = 1000;

constexpr const char *pythonMirror = "python";

QString mirrorOf(const ProblemSet &set)
{
    return QString("problems-") + set.publication().slug;
}

QStringList ifThere(const QString &path)
{
    return QFileInfo::exists(path) ? QStringList(path) : QStringList();
}

} // namespace

std::vector<FetchDialog::Download>
FetchDialog::allDownloads(const std::vector<std::string> &packages)
{
    const auto results = [](Dataset dataset, const QString &title, const QString &terms) {
        return Download{
            codeOf(dataset),
            title,
            terms,
            addressOf(dataset),
            [dataset] { return fetchedFiles(dataset); },
            [dataset](const FetchOptions &options) { return fetchDataset(dataset, options); },
            true};
    };
    std::vector<Download> all = {
        results(
            Dataset::KernelIndex, tr("KernelIndex's catalog"),
            tr("The current export, checked against its size and SHA-256. Each of its sources has "
               "its own terms, which the Overview lists.")),
        results(Dataset::KernelBench, tr("KernelBench's baseline timings"),
                tr("1,000 timings of 250 problems on two H100 hosts, under the MIT licence."))};
    for (const ProblemSet *set : problemSets()) {
        const Publication publication = set->publication();
        all.push_back(
            {mirrorOf(*set), tr("The problems of %1").arg(set->title()),
             tr("For replays: %1 at %2. Terms: %3.")
                 .arg(publication.repository, publication.revision.left(7), publication.terms),
             siteOf(publication), [set] { return ifThere(fetchedFolderOf(*set)); },
             [set](const FetchOptions &options) { return fetchProblems(*set, options); }});
    }
    const EnvironmentRequest request{.packages = packages};
    QStringList requirements;
    for (const std::string &name : packages) {
        for (const std::string &requirement : wire::packageNamed(name)->requirements)
            requirements << toQString(requirement);
    }
    Download python{
        pythonMirror,
        request.stack == wire::GpuStack::Rocm
            ? tr("A Python environment with PyTorch for ROCm")
            : tr("A Python environment with PyTorch, Triton and nvcc"),
        tr("For replays, if you have none. It takes several gigabytes and many minutes."),
        QUrl(toQString(wire::pyTorchFor(request.stack).index.value_or("https://pypi.org/simple"))),
        [] { return ifThere(toQString(system::ownEnvironment())); },
        [request](const FetchOptions &options) { return makePythonEnvironment(request, options); }};
    if (!packages.empty()) {
        python.title = tr("Packages for the Python environment");
        python.terms = requirements.join(", ");
        python.address = QUrl("https://pypi.org/simple");
    }
    all.push_back(python);
    return all;
}

void FetchDialog::getAnything(Workspace &workspace, QWidget *parent)
{
    (new FetchDialog(workspace, {}, parent))->open();
}

void FetchDialog::getCatalog(Workspace &workspace, QWidget *parent)
{
    auto *dialog = new FetchDialog(workspace, codeOf(Dataset::KernelIndex), parent);
    dialog->open();
    dialog->startFrom(0);
}

void FetchDialog::getProblems(Workspace &workspace, const ProblemSet &set, QWidget *parent)
{
    auto *dialog = new FetchDialog(workspace, mirrorOf(set), parent);
    dialog->open();
    dialog->startFrom(0);
}

void FetchDialog::offerPython(Workspace &workspace, const std::vector<std::string> &packages,
                              QWidget *parent)
{
    (new FetchDialog(workspace, pythonMirror, parent, packages))->open();
}

FetchDialog::FetchDialog(Workspace &workspace, const QString &only, QWidget *parent,
                         const std::vector<std::string> &packages)
    : QDialog(parent), m_workspace(workspace), m_progress(new QProgressBar(this))
{
    setWindowTitle(tr("Get Public Data"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto *scroller = new QScrollArea(this);
    auto *choices = new QWidget(scroller);
    auto *list = new QVBoxLayout(choices);
    for (const Download &download : allDownloads(packages)) {
        if (only.isEmpty() || download.name == only)
            addChoice(list, download, download.hasRuns || !only.isEmpty());
    }
    list->addStretch();
    scroller->setWidget(choices);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumHeight((only.isEmpty() ? 30 : 10) * fontMetrics().height());
    auto *layout = new QVBoxLayout(this);
    m_progress->setObjectName("fetchProgress");
    m_progress->setRange(0, fetchSteps);
    m_progress->setTextVisible(false);
    auto *buttons = new QDialogButtonBox(this);
    m_start = buttons->addButton(tr("Download"), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("startFetch");
    m_cancel = buttons->addButton(QDialogButtonBox::Cancel);
    m_cancel->setObjectName("cancelFetch");
    layout->addWidget(scroller, 1);
    layout->addWidget(m_progress);
    layout->addWidget(buttons);
    setMinimumWidth(44 * fontMetrics().height());
    showBusy(false);

    connect(buttons, &QDialogButtonBox::rejected, this, &FetchDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        m_failed = false;
        startFrom(0);
    });
    connect(&m_job, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(&m_job, &QFutureWatcherBase::finished, this, &FetchDialog::finishCurrent);
}

FetchDialog::~FetchDialog()
{
    m_job.cancel();
    m_job.waitForFinished();
}

void FetchDialog::addChoice(QVBoxLayout *list, const Download &download, bool isTicked)
{
    const Choice choice{download, new QCheckBox(download.title, this), new QLineEdit(this),
                        plainLabel(this, Tone::Quiet)};
    const QString &code = download.name;
    choice.wanted->setObjectName(code);
    choice.wanted->setChecked(isTicked);
    setNames(choice.address, code + "Address", tr("Address of %1").arg(download.title));
    choice.address->setPlaceholderText(download.address.toString());
    choice.address->setToolTip(tr("Leave it empty, or give the address of a mirror"));
    choice.address->setText(Settings().mirror(code));
    choice.state->setObjectName(code + "State");
    choice.state->setTextInteractionFlags(Qt::TextSelectableByMouse);
    const QStringList files = download.copy();
    choice.state->setText(
        files.isEmpty()
            ? tr("Not downloaded yet.")
            : tr("Your copy is from %1.")
                  .arg(formatDate(QFileInfo(files.first()).lastModified().toMSecsSinceEpoch())));
    QLabel *about = plainLabel(this, Tone::Normal);
    about->setText(download.terms);

    auto *indented = new QVBoxLayout;
    indented->setContentsMargins(22, 0, 0, 10);
    for (QWidget *widget : std::array<QWidget *, 3>{about, choice.address, choice.state})
        indented->addWidget(widget);
    list->addWidget(choice.wanted);
    list->addLayout(indented);
    m_choices.push_back(choice);
}

void FetchDialog::showBusy(bool busy)
{
    m_progress->setValue(0);
    m_progress->setEnabled(busy);
    m_start->setEnabled(!busy);
    for (const Choice &choice : m_choices) {
        choice.wanted->setEnabled(!busy);
        choice.address->setEnabled(!busy);
    }
    (busy ? m_cancel : m_start)->setFocus();
}

void FetchDialog::startFrom(std::size_t index)
{
    while (index < m_choices.size() && !m_choices[index].wanted->isChecked())
        ++index;
    showBusy(index < m_choices.size());
    if (index == m_choices.size()) {
        if (!m_failed)
            accept();
        return;
    }
    m_current = index;
    const Choice &choice = m_choices[index];
    findChild<QScrollArea *>()->ensureWidgetVisible(choice.state);
    const QString mirror = choice.address->text().trimmed();
    Settings().setMirror(choice.download.name, mirror);
    choice.state->setText(tr("Downloading…"));
    setTone(choice.state, Tone::Quiet);
    m_job.setFuture(
        QtConcurrent::run([fetch = choice.download.fetch, mirror](QPromise<Outcome> &promise) {
            promise.setProgressRange(0, fetchSteps);
            FetchOptions options{.from = QUrl(mirror)};
            options.waitPolicy.isCancelled = [&] { return promise.isCanceled(); };
            options.progress = [&](qint64 done, qint64 total) {
                promise.setProgressValue(static_cast<int>(fetchSteps * done / total));
            };
            try {
                promise.addResult(Outcome{fetch(options), {}});
            } catch (const FetchError &error) {
                promise.addResult(Outcome{{}, error.cause});
            }
        }));
}

void FetchDialog::finishCurrent()
{
    QLabel *state = m_choices[m_current].state;
    const QString kept = m_choices[m_current].download.copy().isEmpty()
                             ? QString()
                             : '\n' + tr("The copy from before is kept.");
    if (m_job.isCanceled()) {
        state->setText(tr("The download was cancelled.") + kept);
        showBusy(false);
        return;
    }
    const Outcome outcome = m_job.result();
    if (outcome.failure.isEmpty()) {
        state->setText(describe(outcome.fetched));
        if (!outcome.fetched.notes.isEmpty())
            m_workspace.say(outcome.fetched.notes.join(' '));
        if (m_choices[m_current].download.hasRuns)
            m_workspace.openFetched(outcome.fetched.files);
        else
            m_workspace.reruns().announceTargets();
    } else {
        m_failed = true;
        state->setText(outcome.failure + kept);
        setTone(state, Tone::Bad);
    }
    startFrom(m_current + 1);
}

void FetchDialog::reject()
{
    if (m_job.isRunning())
        m_job.cancel();
    else
        QDialog::reject();
}

} // namespace ks
