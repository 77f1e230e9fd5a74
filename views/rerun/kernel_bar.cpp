#include "views/rerun/kernel_bar.h"

#include "models/base/text.h"
#include "models/base/user_files.h"
#include "models/items/roles.h"
#include "models/present/rerun/result_text.h"
#include "models/rerun/starter/starter.h"
#include "views/style/controls.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace ks {

KernelBar::KernelBar(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_sizes(new QLineEdit(this)),
      m_breakdown(new QCheckBox(tr("List kernels"), this)),
      m_watch(new QCheckBox(tr("Watch"), this)), m_restore(new QToolButton(this))
{
    setNames(m_sizes, "sizes", tr("Other sizes"));
    m_sizes->setClearButtonEnabled(true);
    m_sizes->setToolTip(tr("Such as batch_size=8. A range such as dim=256..4096 doubles that size "
                           "from run to run, and gives a scaling chart"));
    m_breakdown->setObjectName("breakdown");
    m_breakdown->setToolTip(tr("After the timing, list the kernels that it launches"));
    m_watch->setObjectName("watch");
    m_watch->setToolTip(tr("Rerun your kernel whenever its file is saved"));
    m_restore->setObjectName("restoreVersion");
    m_restore->setText(tr("Restore"));

    QBoxLayout *row = tightLayout(QBoxLayout::LeftToRight, this);
    row->setSpacing(8);
    for (QWidget *control :
         std::initializer_list<QWidget *>{m_sizes, m_breakdown, m_watch, m_restore})
        row->addWidget(control);

    connect(m_sizes, &QLineEdit::textChanged, this, &KernelBar::changed);
    connect(m_watch, &QCheckBox::toggled, this, [this] { setCandidate(m_candidate); });
    connect(m_restore, &QToolButton::clicked, this, &KernelBar::restore);
    connect(&workspace, &Workspace::selectionChanged, this, &KernelBar::followSelection);
    setCandidate({});
}

void KernelBar::setCandidate(const QString &path)
{
    m_candidate = path;
    m_watch->setEnabled(!path.isEmpty());
    Q_EMIT watchChanged(m_watch->isChecked() ? path : QString());
    followSelection();
}

void KernelBar::followSelection()
{
    const std::optional<Run> run = m_workspace.selectedRun();
    QStringList sizes;
    if (run) {
        for (const Axis &axis : run->axes())
            sizes << run->text(axis.name) + '=' + QString::number(axis.value);
    }
    m_sizes->setPlaceholderText(sizes.isEmpty() ? tr("Sizes")
                                                : tr("Sizes: %1").arg(sizes.join(' ')));
    const QString name = QFileInfo(m_candidate).fileName();
    m_restore->setVisible(run && run->isLocal() &&
                          run->implementationName() == Candidate{name.toStdString()}.title());
    m_restore->setToolTip(plainToolTip(tr("Write the selected version into %1").arg(name)));
}

std::optional<Fact> KernelBar::addTo(RerunOptions &options) const
{
    static const QRegularExpression aroundSigns(R"(\s*(=|\.\.)\s*)");
    static const QRegularExpression separators(R"([\s,;]+)");
    options.breakdown = m_breakdown->isChecked();
    return options.readSizes(
        m_sizes->text().replace(aroundSigns, R"(\1)").split(separators, Qt::SkipEmptyParts));
}

void KernelBar::makeKernelFor(const Run &run)
{
    const Expected<std::string> code = startingKernelFor(run);
    if (!code) {
        m_workspace.say(inWords(code.error()));
        return;
    }
    const auto save = [this, code](const QString &path) {
        const QString failure = Candidate{path.toStdString()}.isCuda()
                                    ? writeWhole(path, *code)
                                    : Text::tr("%1 must end in .cu.").arg(path);
        if (failure.isEmpty()) {
            m_watch->setChecked(true);
            Q_EMIT kernelMade(path);
        }
        m_workspace.say(failure.isEmpty() ? tr("Saved %1. Edit it: each save reruns it.").arg(path)
                                          : failure);
    };
    askWhereToSave(this, tr("New Kernel"), kernelFileNameFor(run), {"CUDA (*.cu)"}, save);
}

void KernelBar::restore()
{
    if (const std::optional<Run> run = m_workspace.selectedRun())
        m_workspace.say(describeRestoring(m_candidate, restoreVersion(*run, m_candidate)));
}

} // namespace ks
