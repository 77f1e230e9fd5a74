#include "views/browse/welcome.h"

#include "views/dialogs/fetch_dialog.h"
#include "views/style/card.h"
#include "views/style/controls.h"
#include "views/style/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace ks {

Welcome::Welcome(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_row(tightLayout(QBoxLayout::LeftToRight, this))
{
    setObjectName("welcome");
    m_row->setSpacing(CardFrame::gap);
    const auto buttonTo = [this](const QString &action, const QString &text) {
        return addButton(this, action + "Welcome", text,
                         [this, action] { window()->findChild<QAction *>(action)->trigger(); });
    };
    QToolButton *catalog = addButton(this, "getCatalog", tr("Get the catalog"), [this, &workspace] {
        FetchDialog::getCatalog(workspace, window());
    });
    catalog->setProperty("primary", true);
    addCard(tr("Browse what is published"),
            tr("Below is a small sample. KernelIndex's catalog has thousands of runs."), {catalog});
    addCard(tr("Open your own results"),
            tr("Drop a benchmark's output, a profile or a folder of nightlies here."),
            {buttonTo("open", tr("Files…")), buttonTo("openFolder", tr("Folder…"))});
    addCard(tr("Measure"),
            tr("Time the selected run on your GPU, to see whether its report holds."),
            {buttonTo("rerun", tr("Rerun")), buttonTo("beatRun", tr("Beat it…"))});
    const auto follow = [this, &workspace] { setVisible(workspace.showsSample()); };
    connect(&workspace, &Workspace::catalogChanged, this, follow);
    follow();
}

void Welcome::addCard(const QString &title, const QString &text, const QList<QWidget *> &buttons)
{
    auto *card = new CardFrame(this);
    card->setTint(Tone::Published);
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(CardFrame::padding, 12, CardFrame::padding, 12);
    layout->setSpacing(4);
    for (const auto &[words, tone, style] : {std::tuple(title, Tone::Normal, TextStyle::Heading),
                                             {text, Tone::Quiet, TextStyle::Small}}) {
        QLabel *label = plainLabel(card, tone, style);
        label->setText(words);
        layout->addWidget(label);
    }
    layout->addStretch();
    auto *row = new QHBoxLayout;
    row->setContentsMargins(0, 4, 0, 0);
    row->setSpacing(8);
    for (QWidget *button : buttons)
        row->addWidget(button);
    row->addStretch();
    layout->addLayout(row);
    m_row->addWidget(card, 1);
}

} // namespace ks
