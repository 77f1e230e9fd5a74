#include "views/rerun/options_card.h"

#include "views/rerun/case_chooser.h"
#include "views/rerun/kernel_bar.h"
#include "views/rerun/method_box.h"
#include "views/style/controls.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace ks {

OptionsCard::OptionsCard(Workspace &workspace, QWidget *parent)
    : CardFrame(parent), m_session(workspace.reruns()), m_method(new MethodBox(this)),
      m_timer(choiceBox(
          "timer", tr("Timer"),
          {tr("Timer as reported"), tr("CUDA events"), "CUPTI", tr("CUDA graph"), tr("Wall clock")},
          this)),
      m_cases(new CaseChooser(this)), m_kernel(new KernelBar(workspace, this)),
      m_sandbox(new QCheckBox(tr("Sandbox"), this))
{
    setNames(this, "rerunOptions", tr("Options of the rerun"));
    m_sandbox->setObjectName("sandbox");
    m_sandbox->setChecked(true);
    m_sandbox->setToolTip(tr("Downloaded code gets no network and none of your files"));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(padding, 10, padding, 10);
    row->setSpacing(8);
    for (QWidget *control :
         std::initializer_list<QWidget *>{m_method, m_timer, m_cases, m_kernel, m_sandbox})
        row->addWidget(control, control == m_kernel ? 1 : 0);

    connect(m_method, &MethodBox::chosen, this, [this] {
        m_kernel->setCandidate(m_method->candidate());
        Q_EMIT methodChosen();
    });
    connect(m_kernel, &KernelBar::kernelMade, m_method, &MethodBox::chooseCandidate);
    connect(m_kernel, &KernelBar::changed, this, &OptionsCard::changed);
    connect(m_timer, &QComboBox::activated, this, &OptionsCard::changed);
    connect(m_cases, &CaseChooser::chosen, this, &OptionsCard::changed);
    connect(m_sandbox, &QCheckBox::toggled, this, &OptionsCard::changed);
}

void OptionsCard::offerCasesOf(const std::optional<Run> &run)
{
    m_cases->offerCasesOf(run);
    m_timer->setEnabled(m_session.place().device != "cpu");
}

void OptionsCard::offerSandbox(bool offers)
{
    m_sandbox->setVisible(offers);
}

Expected<RerunOptions> OptionsCard::options() const
{
    Expected<RerunOptions> chosen = m_method->options();
    if (!chosen)
        return chosen;
    if (std::optional<Fact> mistake = m_kernel->addTo(*chosen))
        return *mistake;
    const Place place = m_session.place();
    chosen->target = place.target;
    chosen->device = place.device;
    chosen->cases = m_cases->chosenCases();
    chosen->problemFolders = m_session.problemFolders();
    chosen->sandbox = m_sandbox->isChecked();
    if (m_timer->currentIndex() > 0)
        chosen->timer = static_cast<wire::Timer>(m_timer->currentIndex() - 1);
    return chosen;
}

} // namespace ks
