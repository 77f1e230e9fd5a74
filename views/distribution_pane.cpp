#include "views/distribution_pane.h"

#include "models/rerun/report.h"
#include "views/charts/distribution_chart.h"
#include "views/theme.h"

#include <QLabel>
#include <QVBoxLayout>

namespace ks {

DistributionPane::DistributionPane(QWidget *parent)
    : QWidget(parent), m_caption(plainLabel(this, Tone::Quiet)),
      m_chart(new DistributionChart(this))
{
    m_caption->setObjectName("distributionCaption");
    m_chart->setObjectName("distribution");
    m_caption->setContentsMargins(10, 6, 10, 0);
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_caption);
    layout->addWidget(m_chart, 1);
}

void DistributionPane::setRun(const std::optional<Run> &run)
{
    m_reported = run ? std::optional(run->measurement()) : std::nullopt;
    m_published = run ? readRawSamples(*run) : RawSamples();
}

void DistributionPane::draw(const RerunOutcome *rerun)
{
    Distribution distribution = Distribution::ofSummary(m_reported.value_or(Measurement()));
    distribution.addSamples(tr("raw samples"), m_published.ns, false);
    QString caption = describeReport();
    Tone tone = m_published.problem.isEmpty() ? Tone::Quiet : Tone::Warning;

    if (rerun && rerun->plan && rerun->device && !rerun->samplesNs.empty()) {
        const QString device = describeDevice(*rerun->device);
        if (rerun->onCpu() || !rerun->plan->changedSizes.empty()) {
            // One axis for both would invite a comparison that means nothing.
            distribution = {};
            tone = Tone::Warning;
            caption = rerun->onCpu() ? tr("A CPU run, not a GPU timing. It is not comparable with "
                                          "the report, which is left out of this chart.")
                                     : tr("A rerun on %1 at another size. It is not comparable "
                                          "with the report, which is left out of this chart.")
                                           .arg(device);
        } else {
            caption = tr("The rerun's samples on %1, with the reported figures laid over them.")
                          .arg(device);
        }
        distribution.addSamples(rerun->onCpu() ? tr("CPU run") : tr("rerun"), rerun->samplesNs,
                                true);
    }
    m_caption->setText(caption);
    setTone(m_caption, tone);
    m_chart->setDistribution(std::move(distribution));
}

QString DistributionPane::describeReport() const
{
    if (!m_reported)
        return tr("Select a run to see how its timings spread.");
    if (!m_published.problem.isEmpty())
        return m_published.problem;
    if (!m_published.ns.empty())
        return tr("The run's raw samples, with its stated figures laid over them.");
    if (!m_reported->value)
        return tr("This run has no measurement.");
    if (Distribution::ofSummary(*m_reported).spans.empty())
        return tr("The source published one figure, and nothing about its spread.");
    return tr("The source published a summary and no samples, so no shape is drawn.");
}

} // namespace ks
