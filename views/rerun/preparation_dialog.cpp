#include "views/rerun/preparation_dialog.h"

#include "models/store/fetch/source_code.h"
#include "models/store/settings.h"
#include "views/style/controls.h"
#include "views/widgets/text_page.h"

#include <QDialogButtonBox>
#include <QProgressBar>
#include <QPushButton>

namespace ks {

void PreparationDialog::prepare(const CatalogPtr &catalog, const Rows &rows,
                                const RerunOptions &options, QWidget *parent, const Start &start)
{
    // Looking reads files for each run, so for many it is left to the dialog, which closes by
    // itself.
    constexpr std::size_t fewRuns = 20;
    if (rows.size() <= fewRuns && !mayNeedPreparing(*catalog, rows, options)) {
        start(options);
        return;
    }
    auto *dialog = new PreparationDialog(catalog, rows, options, parent);
    connect(dialog, &QDialog::accepted, parent, [dialog, start] {
        for (const ForeignCode &code : dialog->m_prepared.toAgree)
            rememberAgreement(code.digest);
        start(dialog->m_prepared.options);
    });
    dialog->open();
}

PreparationDialog::PreparationDialog(const CatalogPtr &catalog, const Rows &rows,
                                     const RerunOptions &options, QWidget *parent)
    : QDialog(parent), m_page(new PageView(this)), m_progress(new QProgressBar(this))
{
    setWindowTitle(tr("Before the Replay"));
    setAttribute(Qt::WA_DeleteOnClose);
    setNames(m_page, "origins", tr("What would be run"));
    m_page->setPage(Page().line(tr("Downloading what the replay needs…")));
    m_progress->setRange(0, 0);
    auto *buttons = new QDialogButtonBox(this);
    m_run = buttons->addButton(tr("Run It"), QDialogButtonBox::AcceptRole);
    m_run->setObjectName("agree");
    m_run->setEnabled(false);
    m_run->setAutoDefault(false);
    // Enter must never be enough to run a stranger's code.
    QPushButton *cancel = buttons->addButton(QDialogButtonBox::Cancel);
    cancel->setObjectName("refuse");
    cancel->setDefault(true);
    cancel->setFocus();
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_page, 1);
    layout->addWidget(m_progress);
    layout->addWidget(buttons);
    resize(38 * fontMetrics().height(), 17 * fontMetrics().height());
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, &m_job, &LatestJob::cancel);

    const Settings settings;
    m_job.start([this, catalog, rows, options, from = QUrl(settings.mirror(sourceMirror)),
                 tensorsFrom = QUrl(settings.mirror("tensors"))](const std::stop_token &stop) {
        return [this,
                prepared = prepareReplays(
                    *catalog, rows, options,
                    {from, {.isCancelled = [&] { return stop.stop_requested(); }}}, tensorsFrom)] {
            m_prepared = prepared;
            ask();
        };
    });
}

void PreparationDialog::ask()
{
    if (m_prepared.toAgree.empty() && m_prepared.messages.isEmpty() &&
        m_prepared.missingProblems.empty()) {
        accept();
        return;
    }
    Page page;
    for (const QString &message : m_prepared.messages)
        page.line(message, Page::Style::Body, Tone::Warning);
    for (const ProblemSet *set : m_prepared.missingProblems)
        page.line(tr("Problems of %1 are missing, so their runs will be skipped. File ▸ Get Public "
                     "Data has them.")
                      .arg(set->title()),
                  Page::Style::Body, Tone::Warning);
    if (!m_prepared.toAgree.empty()) {
        page.line(tr("This would run code that other people wrote:"), Page::Style::Strong);
        for (const QString &origin : describeOrigins(m_prepared.toAgree))
            page.line(printable(origin));
        if (m_prepared.options.sandbox)
            page.line(tr("It runs in a sandbox, with no network and none of your files."),
                      Page::Style::Body, Tone::Quiet);
        else
            page.line(tr("It runs without a sandbox, with all your rights."), Page::Style::Strong,
                      Tone::Bad);
    }
    m_page->setPage(page);
    m_progress->hide();
    m_run->setEnabled(true);
}

} // namespace ks
