#include "views/inspect/manifest_pane.h"

#include "models/base/text.h"
#include "models/present/quotation.h"
#include "views/style/controls.h"
#include "views/style/theme.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QToolButton>

namespace ks {

ManifestPane::ManifestPane(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::selectionChanged}, parent), m_manifest(new QPlainTextEdit(this))
{

    setNames(m_manifest, "manifest", tr("Manifests of the selected run"));
    m_manifest->setReadOnly(true);
    m_manifest->setTabChangesFocus(true);
    m_manifest->setFrameShape(QFrame::NoFrame);
    m_manifest->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_manifest->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));

    QBoxLayout *buttons = controlRow();
    for (const char *name : {"copyCitation", "copyDigest", "copyManifest"}) {
        QToolButton *button = linkButton(action(name), this);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    setFocusProxy(m_manifest);
    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, this);
    layout->addLayout(buttons);
    layout->addWidget(m_manifest, 1);
}

void ManifestPane::refresh()
{
    const std::optional<Run> run = workspace().selectedRun();
    m_manifest->setPlainText(run ? manifestsOf(*run) : QString());
}

} // namespace ks
