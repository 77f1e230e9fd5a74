#include "views/load_status.h"

#include "models/background_loader.h"
#include "models/collection.h"
#include "models/present/format.h"
#include "views/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace ks {

LoadStatus::LoadStatus(QWidget *parent)
    : QWidget(parent), m_text(plainLabel(this, Tone::Quiet)), m_progress(new QProgressBar(this)),
      m_cancel(new QToolButton(this))
{
    m_text->setObjectName("status");
    m_text->setWordWrap(false);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setRange(0, BackgroundLoader::progressSteps);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(220);
    m_cancel->setObjectName("cancelLoading");
    m_cancel->setText(tr("Cancel"));
    m_text->setMinimumHeight(m_cancel->sizeHint().height());
    connect(m_cancel, &QToolButton::clicked, this, &LoadStatus::cancelRequested);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_cancel);
    showMessage({});
}

void LoadStatus::showProgress(int step)
{
    m_text->setText(tr("Reading, and recomputing digests…"));
    m_progress->setValue(step);
    m_progress->show();
    m_cancel->show();
}

void LoadStatus::showCatalog(const Catalog &catalog)
{
    if (catalog.files.size() == 1 && catalog.files.front().path == samplePath) {
        showMessage(tr("A sample of %1 runs from KernelBench's baseline timings (MIT licence). "
                       "Open or drop your own files to replace it.")
                        .arg(catalog.size()));
        return;
    }
    QStringList parts = {
        tr("Runs: %1").arg(formatCount(catalog.size())),
        tr("Groups: %1").arg(formatCount(std::ssize(catalog.groups))),
        tr("Files: %1").arg(formatCount(std::ssize(catalog.files) - catalog.unrelatedFiles))};
    if (catalog.servingRuns > 0)
        parts << tr("Serving runs, not shown: %1").arg(formatCount(catalog.servingRuns));
    if (catalog.unrelatedFiles > 0)
        parts << tr("Unrelated files, passed over: %1").arg(formatCount(catalog.unrelatedFiles));
    showMessage(parts.join("  ·  "));
}

void LoadStatus::showMessage(const QString &text)
{
    m_text->setText(text);
    m_progress->hide();
    m_cancel->hide();
}

} // namespace ks
