#include "views/inspect/summary_pane.h"

#include "models/present/rerun/result_text.h"
#include "views/style/controls.h"
#include "views/style/theme.h"
#include "views/widgets/text_page.h"

#include <QLabel>
#include <QToolButton>

namespace ks {

SummaryPane::SummaryPane(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::selectionChanged, &Workspace::marginChanged}, parent),
      m_page(new PageView(this)), m_rerun(new QToolButton(this)),
      m_reason(plainLabel(this, Tone::Quiet))
{
    setNames(m_page, "details", tr("Summary of the selected run"));
    setFocusProxy(m_page);
    m_rerun->setProperty("primary", true);
    m_rerun->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_reason->setObjectName("whyNoRerun");
    m_reason->setMinimumWidth(1);
    QBoxLayout *foot = controlRow();
    foot->setDirection(QBoxLayout::TopToBottom);
    foot->addWidget(m_reason);
    foot->addWidget(m_rerun, 0, Qt::AlignLeft);
    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, this);
    layout->addWidget(m_page, 1);
    layout->addLayout(foot);
    connect(m_page, &PageView::foldChosen, this, [this](const QString &title) {
        if (!m_toggled.remove(title))
            m_toggled << title;
        invalidate();
    });
}

void SummaryPane::offerRerun(QAction *action)
{
    m_rerun->setDefaultAction(action);
    const auto showReason = [this, action] {
        m_reason->setText(action->data().toString());
        m_reason->setHidden(m_reason->text().isEmpty());
    };
    connect(action, &QAction::changed, this, showReason);
    showReason();
}

void SummaryPane::toggleAll()
{
    m_allOpen = !m_allOpen;
    m_toggled.clear();
    invalidate();
}

bool SummaryPane::isOpen(const Section &section) const
{
    return (m_allOpen || section.startsOpen) != m_toggled.contains(section.title);
}

void SummaryPane::addCases(Page &page, const Run &run) const
{
    constexpr std::size_t mostListed = 200;
    auto [table, shared] = caseTableOf(run);
    if (table.rowCount == 0)
        return;
    Section cases{.title = tr("Cases"), .startsOpen = true};
    cases.add({}, shared.isEmpty() ? tr("The figure is one score for the suite.")
                                   : tr("In every case: %1").arg(shared));
    if (table.rowCount > mostListed)
        cases.add({}, tr("The first %1 are listed. The manifest has them all.").arg(mostListed));
    table.rowCount = std::min(table.rowCount, mostListed);
    page.foldable(cases, isOpen(cases));
    if (isOpen(cases))
        page.table(table);
}

void SummaryPane::refresh()
{
    using Style = Page::Style;
    const std::optional<Run> run = workspace().selectedRun();
    if (!run) {
        m_page->setPage(
            Page().line(tr("Select a run to see its details."), Style::Body, Tone::Quiet));
        return;
    }
    const RunDetails details = detailsWithReruns(*run, workspace().margin());
    Page page;
    page.line(details.title, Style::Title)
        .line(details.subtitle)
        .line(details.measurement.section(" · ", 0, 0), Style::Figure)
        .line(details.measurement.section(" · ", 1), Style::Body, Tone::Quiet);
    if (!details.rates.empty())
        page.figures(details.rates);
    page.line(details.standing, Style::Body, run->rank() == 0 ? Tone::Bad : Tone::Normal)
        .line(details.limit)
        .line(details.maker)
        .line(details.licence);
    for (const QString &warning : details.warnings)
        page.line(warning, Style::Body, Tone::Warning);
    addCases(page, *run);
    for (const Section &section : details.sections)
        page.foldable(section, isOpen(section));
    m_page->setPage(page);
}

} // namespace ks
