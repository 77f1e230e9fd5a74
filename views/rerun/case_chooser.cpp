#include "views/rerun/case_chooser.h"

#include "models/rerun/plan/plan.h"
#include "views/style/controls.h"

#include <QMenu>

namespace ks {

CaseChooser::CaseChooser(QWidget *parent) : QToolButton(parent)
{
    setNames(this, "cases", tr("Cases to rerun"));
    setToolTip(tr("Tick the cases to rerun. Only the whole score gets a verdict."));
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    hide();
    connect(menu(), &QMenu::triggered, this, [this] {
        showChoice();
        Q_EMIT chosen();
    });
}

void CaseChooser::offerCasesOf(const std::optional<Run> &run)
{
    const Digest workload = run ? run->workload().digest : Digest();
    if (workload == std::exchange(m_workload, workload))
        return;
    menu()->clear();
    if (run && run->workload().suiteCases > 1) {
        for (const Case &each : run->manifestOf(run->workload()).cases) {
            Sizes sizes(each.axes.begin(), each.axes.end());
            sizes.erase("seed");
            // An ampersand in a file's text must not become a shortcut.
            menu()
                ->addAction(QString("%1: %2")
                                .arg(menu()->actions().size())
                                .arg(sizesLabel(sizes).replace('&', "&&")))
                ->setCheckable(true);
        }
    }
    setVisible(!menu()->isEmpty());
    showChoice();
}

std::vector<int> CaseChooser::chosenCases() const
{
    std::vector<int> numbers;
    const QList<QAction *> actions = menu()->actions();
    for (int number = 0; number < actions.size(); ++number) {
        if (actions[number]->isChecked())
            numbers.push_back(number);
    }
    return numbers;
}

void CaseChooser::showChoice()
{
    const std::size_t count = chosenCases().size();
    setText(count == 0 ? tr("Scored cases")
                       : tr("%1 of %2 cases").arg(count).arg(menu()->actions().size()));
}

} // namespace ks
