#include "views/rerun/queue_page.h"

#include "models/base/format.h"
#include "models/items/queue_model.h"
#include "models/present/reports/queue_report.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/widgets/item_views.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace ks {

QueuePage::QueuePage(Workspace &workspace, QWidget *parent)
    : PagePane(workspace, "queue", {}, parent), m_model(new QueueModel(this)),
      m_state(plainLabel(this, Tone::Normal, TextStyle::Strong)),
      m_summary(plainLabel(this, Tone::Quiet)), m_reason(plainLabel(this)),
      m_table(new TableView(m_model, this)), m_progress(new QProgressBar(this))
{
    RerunSession *session = &workspace.reruns();
    m_state->setObjectName("queueState");
    m_summary->setObjectName("queueSummary");
    m_progress->setFixedHeight(6);
    m_progress->setTextVisible(false);
    m_reason->setObjectName("queueReason");
    setNames(m_table, "queue", tr("Queued reruns"));
    m_table->setEmptyText(
        tr("A queue reruns the selection, or all that match the search, on one GPU or several."));
    setFocusProxy(m_table);

    setTitle(tr("Queue"));
    addControl(buttonFor(action("queueReruns"), this));
    const auto addButton = [&](const QString &name, const QString &text, const QString &key,
                               const std::function<void()> &effect) {
        QAction *action = addLocalAction(this, name, text, key, effect);
        addControl(buttonFor(action, this));
        return action;
    };
    m_cancel =
        addButton("cancelQueue", tr("Cancel"), "Esc", [session] { session->queue()->cancel(); });
    m_resume =
        addButton("resumeQueue", tr("Resume"), "Ctrl+G", [session] { session->queue()->start(); });
    m_retry = addButton("retryQueue", tr("Retry Failed"), "Ctrl+Shift+G",
                        [session] { session->queue()->retryFailed(); });
    m_export = addButton("exportQueue", tr("Report…"), "Ctrl+Alt+S", [this] { exportShown(); });

    QBoxLayout *layout = body();
    layout->setSpacing(6);
    layout->addWidget(m_state);
    layout->addWidget(m_summary);
    layout->addWidget(m_progress);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_reason);
    connect(session, &RerunSession::queueChanged, this, &QueuePage::refresh);
    connect(session, &RerunSession::changed, this, &QueuePage::invalidate);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                selectRunOf(index.row());
                invalidate();
            });
}

void QueuePage::selectRunOf(int item)
{
    // The queue has the catalog of the time when it began.
    if (const RerunQueue *queue = workspace().reruns().queue(); queue && item >= 0) {
        const QueueState &state = queue->state();
        workspace().select(rowWithDigest(*workspace().catalog(), state.items[item].task.digest()));
    }
}

void QueuePage::exportShown()
{
    if (!workspace().reruns().queue()) {
        workspace().say(tr("Nothing is queued."));
        return;
    }
    askWhereToSave(this, tr("Export the Queue's Summary"), "queue",
                   {tr("Report") + " (*.html)", "CSV (*.csv)", "Markdown (*.md)", "JSON (*.json)"},
                   [this](const QString &path) {
                       const QString failure =
                           exportQueue(path, workspace().reruns().queue()->state());
                       workspace().say(failure.isEmpty() ? tr("Saved %1.").arg(path) : failure);
                   });
}

QString QueuePage::describeProgress(const RerunQueue &queue) const
{
    const auto total = std::ssize(queue.state().items);
    const std::int64_t done = total - queue.state().count(std::nullopt);
    QString text = tr("%1 of %2 done.").arg(formatCount(done), formatCount(total));
    if (const std::optional<double> left = queue.secondsLeft())
        text += ' ' + tr("About %1 left.").arg(formatWait(*left));
    else if (queue.state().cancelled)
        text += ' ' + tr("Cancelled.");
    return text;
}

void QueuePage::refresh()
{
    const RerunQueue *queue = workspace().reruns().queue();
    const bool running = queue && queue->isRunning();
    // The single rerun may be on one of the queue's GPUs.
    const bool mayStart = queue && (running || !workspace().reruns().job());
    const std::int64_t open = queue ? queue->state().count(std::nullopt) : 0;
    m_model->update(queue);
    m_state->setText(queue ? describeProgress(*queue) : tr("Nothing is queued."));
    m_summary->setText(queue ? summaryOf(queue->state()) : QString());
    m_reason->setText(
        m_table->currentIndex().siblingAtColumn(QueueModel::Reason).data().toString().left(600));
    m_reason->setVisible(!m_reason->text().isEmpty());
    m_progress->setVisible(running);
    m_progress->setRange(0, m_model->rowCount());
    m_progress->setValue(m_model->rowCount() - static_cast<int>(open));
    m_cancel->setEnabled(running);
    m_resume->setEnabled(mayStart && !running && open > 0);
    m_retry->setEnabled(mayStart && queue->state().count(Ending::Failed) > 0);
    m_export->setEnabled(queue);
}

} // namespace ks
