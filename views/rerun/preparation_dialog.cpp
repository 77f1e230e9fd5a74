#include "views/rerun/preparation_dialog.h"

#include "models/present/rerun/plan_text.h"
#include "views/style/controls.h"
#include "views/widgets/rich_text.h"

#include <QDialogButtonBox>
#include <QProgressBar>
#include <QPushButton>

namespace ks {

void PreparationDialog::serve(RerunController &controller, QWidget *parent)
{
    connect(&controller, &RerunController::preparing, parent,
            [&controller, parent] { (new PreparationDialog(controller, parent))->open(); });
}

PreparationDialog::PreparationDialog(RerunController &controller, QWidget *parent)
    : QDialog(parent), m_page(new RichTextView(this)), m_progress(new QProgressBar(this))
{
    setWindowTitle(tr("Before the Replay"));
    setAttribute(Qt::WA_DeleteOnClose);
    setNames(m_page, "origins", tr("What would be run"));
    m_page->setRichText(RichText().line(tr("Downloading what the replay needs…")));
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
    connect(buttons, &QDialogButtonBox::accepted, &controller, &RerunController::agree);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, &controller, &RerunController::decline);
    connect(&controller, &RerunController::prepared, this, &PreparationDialog::ask);
    // The request has started, or a newer one has taken its place.
    for (const auto signal : {&RerunController::started, &RerunController::preparing})
        connect(&controller, signal, this, &QDialog::accept);
}

void PreparationDialog::ask(const Preparation &preparation, bool hasSandbox)
{
    RichText page;
    for (const QString &message : eachInWords(preparation.messages))
        page.line(message, RichText::Style::Body, Tone::Warning);
    for (const ProblemSet *set : preparation.missingProblems)
        page.line(tr("Problems of %1 are missing, so their runs will be skipped. File ▸ Get Public "
                     "Data has them.")
                      .arg(set->title()),
                  RichText::Style::Body, Tone::Warning);
    if (!preparation.consent.empty()) {
        page.line(tr("This would run code that other people wrote:"), RichText::Style::Strong);
        for (const QString &origin : describeOrigins(preparation.consent))
            page.line(printable(origin));
        page.line(describeSandbox(hasSandbox),
                  hasSandbox ? RichText::Style::Body : RichText::Style::Strong,
                  hasSandbox ? Tone::Quiet : Tone::Bad);
    }
    m_page->setRichText(page);
    m_progress->hide();
    m_run->setEnabled(true);
}

} // namespace ks
