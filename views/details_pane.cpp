#include "views/details_pane.h"

#include <QFontDatabase>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolButton>

namespace ks {

DetailsPane::DetailsPane(const QList<QAction *> &copyActions, QWidget *parent)
    : QTabWidget(parent), m_page(new PageView(this)), m_manifest(new QPlainTextEdit(this))
{
    m_page->setObjectName("details");
    m_page->setAccessibleName(tr("Details of the selected run"));
    m_manifest->setObjectName("manifest");
    m_manifest->setAccessibleName(tr("Manifests of the selected run"));
    m_manifest->setReadOnly(true);
    m_manifest->setFrameShape(QFrame::NoFrame);
    m_manifest->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_manifest->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    addTab(m_page, tr("Details"));
    addTab(m_manifest, tr("Manifest"));

    auto *copy = new QToolButton(this);
    copy->setText(tr("Copy…"));
    copy->setAutoRaise(true);
    copy->setPopupMode(QToolButton::InstantPopup);
    copy->setMenu(new QMenu(copy));
    copy->menu()->addActions(copyActions);
    copy->setStyleSheet(
        "QToolButton { padding: 2px 8px } QToolButton::menu-indicator { image: none }");
    setCornerWidget(copy);
}

void DetailsPane::showRun(const std::optional<Run> &run)
{
    m_manifest->setPlainText(run ? manifestsOf(*run) : QString());
    if (!run) {
        m_page->setPage(
            Page().line(tr("Select a run to see its details."), Page::Style::Body, Tone::Quiet));
        return;
    }
    const Dossier dossier = dossierOf(*run);
    Page page;
    page.line(dossier.title, Page::Style::Title)
        .line(dossier.subtitle)
        .line(dossier.measurement.section(" · ", 0, 0), Page::Style::Figure)
        .line(dossier.measurement.section(" · ", 1), Page::Style::Body, Tone::Quiet)
        .line(dossier.standing, Page::Style::Body, run->rank() == 0 ? Tone::Bad : Tone::Normal);
    for (const QString &warning : dossier.warnings)
        page.line(warning, Page::Style::Body, Tone::Warning);
    for (const Section &section : dossier.sections)
        page.section(section);
    m_page->setPage(page);
}

} // namespace ks
