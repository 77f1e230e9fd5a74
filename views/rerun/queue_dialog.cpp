#include "views/rerun/queue_dialog.h"

#include "models/base/format.h"
#include "models/present/rerun/wordings.h"
#include "views/rerun/method_box.h"
#include "views/rerun/preparation_dialog.h"
#include "views/style/controls.h"
#include "views/style/labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace ks {
namespace {

/// This machine's GPUs are ticked. Neither the CPU nor another machine is used unasked.
QListWidget *placeList(const RerunSession &session, const std::vector<Place> &places,
                       QWidget *parent)
{
    auto *list = new QListWidget(parent);
    for (const Place &place : places) {
        auto *item = new QListWidgetItem(session.nameOf(place), list);
        item->setCheckState(place.target.isLocal() && place.device != "cpu" ? Qt::Checked
                                                                            : Qt::Unchecked);
    }
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSpacing(2);
    list->setMaximumHeight(8 * parent->fontMetrics().height());
    return list;
}

std::vector<Place> tickedIn(const QListWidget &list, const std::vector<Place> &places)
{
    std::vector<Place> ticked;
    for (int row = 0; row < list.count(); ++row) {
        const Place &place = places[row];
        if (list.item(row)->checkState() == Qt::Checked &&
            std::ranges::none_of(ticked, [&](const Place &other) { return other.isSameAs(place); }))
            ticked.push_back(place);
    }
    return ticked;
}

} // namespace

QueueDialog::QueueDialog(Workspace &workspace, const Rows &marked, const Rows &found,
                         QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Queue Reruns"));
    setAttribute(Qt::WA_DeleteOnClose);
    const CatalogPtr catalog = workspace.catalog();
    const std::array<Rows, 2> scopes = {withoutOwnReruns(*catalog, marked),
                                        withoutOwnReruns(*catalog, found)};
    const std::vector<Place> places = workspace.reruns().places();

    QComboBox *scope =
        choiceBox("queueScope", tr("Runs"),
                  {tr("The selection (%1)").arg(formatCount(std::ssize(scopes[0]))),
                   tr("All that match the search (%1)").arg(formatCount(std::ssize(scopes[1])))},
                  this);
    scope->setCurrentIndex(marked.size() > 1 ? 0 : 1);
    QListWidget *list = placeList(workspace.reruns(), places, this);
    setNames(list, "queuePlaces", tr("On"));
    auto *method = new MethodBox(this);
    auto *limit = new QSpinBox(this);
    setNames(limit, "queueLimit", tr("Time limit for each"));
    limit->setRange(0, 86'400);
    limit->setSingleStep(60);
    limit->setValue(600);
    limit->setSuffix(" s");
    limit->setSpecialValueText(tr("None"));
    auto *note = new QLineEdit(this);
    setNames(note, "queueNote", tr("Note"));
    note->setPlaceholderText(tr("Kept with each result"));
    QLabel *advice = plainLabel(this, Tone::Quiet);
    advice->setObjectName("queueAdvice");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton *start = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    start->setObjectName("startQueue");

    auto *form = new QFormLayout(this);
    for (QWidget *field : std::initializer_list<QWidget *>{scope, list, method, limit, note})
        form->addRow(field->accessibleName(), field);
    form->addRow(advice);
    form->addRow(buttons);
    setMinimumWidth(36 * fontMetrics().height());

    const auto update = [=] {
        const Rows &rows = scopes[scope->currentIndex()];
        const auto unknown = std::ranges::count_if(
            rows, [&](Row row) { return Run(*catalog, row).engines().isEmpty(); });
        const bool hasPlace = !tickedIn(*list, places).empty();
        advice->setText(hasPlace ? tr("No engine knows %1 of these, and those will be skipped.")
                                       .arg(formatCount(unknown))
                                 : tr("Tick where to run."));
        advice->setVisible(!hasPlace || unknown > 0);
        start->setEnabled(hasPlace && !rows.empty());
    };
    connect(scope, &QComboBox::currentIndexChanged, this, update);
    connect(list, &QListWidget::itemChanged, this, update);
    update();
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    RerunSession *session = &workspace.reruns();
    PreparationDialog::serve(session->batch(), this);
    connect(&session->batch(), &RerunController::started, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, &workspace] {
        Expected<RerunOptions> options = method->options();
        if (!options) {
            advice->setText(inWords(options.error()));
            advice->show();
            return;
        }
        if (limit->value() > 0)
            options->timeLimit = std::chrono::seconds(limit->value());
        QueueState request = session->requestFor(catalog, scopes[scope->currentIndex()],
                                                 tickedIn(*list, places), *options);
        request.note = note->text();
        request.margin = workspace.margin();
        session->batch().start(std::move(request));
    });
}

} // namespace ks
