#include "views/rerun/queue_pane.h"

#include "models/base/format.h"
#include "models/items/queue_model.h"
#include "models/present/reports/queue_report.h"
#include "views/style/controls.h"
#include "views/style/theme.h"
#include "views/widgets/item_views.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace ks {

QueuePane::QueuePane(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {}, parent), m_model(new QueueModel(this)), m_state(plainLabel(this)),
      m_summary(plainLabel(this, Tone::Quiet)), m_reason(plainLabel(this)),
      m_table(new TableView(m_model, this)), m_progress(new QProgressBar(this)),
      m_controls(controlRow())
{
    RerunSession *session = &workspace.reruns();
    m_state->setObjectName("queueState");
    m_summary->setObjectName("queueSummary");
    m_summary->setContentsMargins(10, 2, 10, 6);
    m_progress->setTextVisible(false);
    m_reason->setObjectName("queueReason");
    m_reason->setContentsMargins(10, 6, 10, 6);
    setNames(m_table, "queue", tr("Queued reruns"));
    m_table->setEmptyText(
        tr("A queue reruns the selection, or all that match the search, on one GPU or several."));
    setFocusProxy(m_table);

    m_controls->addWidget(m_state, 1);
    const auto addButton = [&](const QString &name, const QString &text, const QString &key,
                               const std::function<void()> &effect) {
        QAction *action = addLocalAction(this, name, text, key, effect);
        m_controls->addWidget(smallButton(action, this));
        return action;
    };
    m_cancel =
        addButton("cancelQueue", tr("Cancel"), "Esc", [session] { session->queue()->cancel(); });
    m_resume =
        addButton("resumeQueue", tr("Resume"), "Ctrl+G", [session] { session->queue()->start(); });
    m_retry = addButton("retryQueue", tr("Retry Failed"), "Ctrl+Shift+G",
                        [session] { session->queue()->retryFailed(); });
    m_export = addButton("exportQueue", tr("Report…"), "Ctrl+Alt+S", [this] { exportSummary(); });

    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, this);
    layout->addLayout(m_controls);
    layout->addWidget(m_summary);
    layout->addWidget(m_progress);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_reason);
    connect(session, &RerunSession::queueChanged, this, &QueuePane::refresh);
    connect(session, &RerunSession::changed, this, &QueuePane::invalidate);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                selectRunOf(index.row());
                invalidate();
            });
}

void QueuePane::offer(QAction *action)
{
    m_controls->insertWidget(1, smallButton(action, this));
}

void QueuePane::selectRunOf(int item)
{
    // The queue has the catalog of the time when it began.
    if (const RerunQueue *queue = workspace().reruns().queue(); queue && item >= 0) {
        const QueueState &state = queue->state();
        workspace().select(rowWithDigest(*workspace().catalog(), state.items[item].task.digest()));
    }
}

void QueuePane::exportSummary()
{
    askWhereToSave(this, tr("Export the Queue's Summary"), "queue",
                   {tr("Report") + " (*.html)", "CSV (*.csv)", "Markdown (*.md)", "JSON (*.json)"},
                   [this](const QString &path) {
                       const QString failure =
                           exportQueue(path, workspace().reruns().queue()->state());
                       workspace().say(failure.isEmpty() ? tr("Saved %1.").arg(path) : failure);
                   });
}

QString QueuePane::describeProgress(const RerunQueue &queue) const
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

void QueuePane::refresh()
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
