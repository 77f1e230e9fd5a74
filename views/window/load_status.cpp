#include "views/window/load_status.h"

#include "models/base/format.h"
#include "views/style/labels.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace ks {

LoadStatus::LoadStatus(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_text(new LineLabel(this, Tone::Quiet, TextStyle::Small)),
      m_progress(new QProgressBar(this)), m_cancel(new QToolButton(this))
{
    m_text->setObjectName("status");
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setRange(0, BackgroundLoader::progressSteps);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(220, 6);
    m_cancel->setObjectName("cancelLoading");
    m_cancel->setText(tr("Cancel"));
    m_cancel->setProperty("plain", true);
    m_text->setMinimumHeight(m_cancel->sizeHint().height());
    connect(m_cancel, &QToolButton::clicked, &workspace, &Workspace::cancelLoading);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 0, 0);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_cancel);

    const auto showState = [this, &workspace] {
        m_progress->setValue(0);
        m_progress->setVisible(workspace.isLoading());
        m_cancel->setVisible(workspace.isLoading());
        setTone(m_text, Tone::Quiet);
        if (workspace.isLoading())
            m_text->setText(tr("Reading, and recomputing digests…"));
        else
            showCatalog(*workspace.catalog(), workspace.showsSample());
    };
    m_messageTime.setSingleShot(true);
    connect(&m_messageTime, &QTimer::timeout, this, showState);
    connect(&workspace, &Workspace::loadingChanged, this, [this, &workspace, showState] {
        // A reload that nobody asked for must not wipe out what was just said.
        const QString said = m_text->text();
        showState();
        if (m_messageTime.isActive() && workspace.reloadedUnasked())
            m_text->setText(said);
        else
            m_messageTime.stop();
    });
    connect(&workspace, &Workspace::progressed, m_progress, &QProgressBar::setValue);
    connect(&workspace, &Workspace::said, this, [this](const QString &message) {
        m_text->setText(message);
        setTone(m_text, Tone::Normal);
        m_messageTime.start(20'000);
    });
    showState();
}

void LoadStatus::showCatalog(const Catalog &catalog, bool isSample)
{
    if (isSample) {
        m_text->setText(tr("A sample of %1 runs from KernelBench's baseline timings (MIT licence)")
                            .arg(catalog.files.front().runs));
        return;
    }
    const auto mismatches = std::ranges::count_if(
        catalog.runs.flags, [](Flags flags) { return flags.testFlag(Flag::DigestMismatch); });
    // The sidebar counts the user's reruns.
    const auto runs = std::ranges::count_if(
        catalog.runs.file, [&](Index file) { return !catalog.files[file].inLibrary; });
    QStringList parts = {
        runs == 1 ? tr("1 run") : tr("%1 runs").arg(formatCount(runs)),
        mismatches == 0 ? tr("every digest checked")
                        : tr("%1 with digests that do not match").arg(formatCount(mismatches))};
    if (catalog.servingRuns > 0)
        parts << tr("Serving runs, not shown: %1").arg(formatCount(catalog.servingRuns));
    if (catalog.unrelatedFiles > 0)
        parts << tr("Unrelated files, passed over: %1").arg(formatCount(catalog.unrelatedFiles));
    m_text->setText(catalog.size() == 0 ? QString() : parts.join(" · "));
}

} // namespace ks
