#include "views/browse/offer_bar.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/catalog/query/query_edit.h"
#include "models/catalog/query/shape_search.h"
#include "models/present/run_names.h"
#include "views/style/controls.h"
#include "views/style/labels.h"

#include <QGridLayout>
#include <QPushButton>

namespace ks {
namespace {

QString describeOffer(const Catalog &catalog, const NearShape &shape)
{
    const Run best(catalog, shape.run);
    QString time = best.value() ? formatValue(best.value().value_or(0), best.metric()) : QString();
    // A suite's score is no time of this one case.
    if (best.workload().suiteCases > 1)
        time = Text::tr("one of %1").arg(briefShape(best));
    return joinPresent({shape.terms, joinPresent({time, briefTypes(best), best.briefGpu()}),
                        joinPresent({best.operationName().simplified(), shape.offBy})},
                       "\n");
}

} // namespace

OfferBar::OfferBar(Workspace &workspace, QWidget *parent)
    : CardFrame(parent), m_workspace(workspace)
{
    constexpr int offers = 3;
    setTint(Tone::Published);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(padding, 10, padding, 12);
    QLabel *text = plainLabel(this, Tone::Normal, TextStyle::Strong);
    text->setObjectName("offer");
    text->setText(tr("Nothing was timed at this shape. The nearest are:"));
    grid->addWidget(text, 0, 0, 1, offers);
    for (int i = 0; i < offers; ++i) {
        QPushButton *button = m_shapes.emplace_back(new QPushButton(this));
        button->setObjectName(QString("nearShape%1").arg(i));
        // Many sizes must not widen the window.
        button->setMinimumWidth(4 * fontMetrics().height());
        connect(button, &QPushButton::clicked, this, [this, button] {
            m_workspace.setQueryText(
                withSizes(m_workspace.validQuery(), button->text().section('\n', 0, 0)));
        });
        grid->addWidget(button, 1, i);
    }
    connect(&workspace, &Workspace::foundChanged, this, &OfferBar::refresh);
    refresh();
}

void OfferBar::refresh()
{
    const auto offer = [this](const QStringList &offers) {
        setVisible(!offers.isEmpty());
        for (qsizetype i = 0; i < std::ssize(m_shapes); ++i) {
            m_shapes[i]->setVisible(i < offers.size());
            m_shapes[i]->setText(withoutAccessKeys(offers.value(i)));
        }
    };
    m_job.cancel();
    offer({});
    if (const CatalogPtr &catalog = m_workspace.catalog(); m_workspace.found().empty())
        m_job.run(
            catalog->size(),
            [catalog, most = m_shapes.size(), query = m_workspace.query()] {
                QStringList offers;
                for (const NearShape &shape : nearestShapes(*catalog, query, most))
                    offers << describeOffer(*catalog, shape);
                return offers;
            },
            offer);
}

QString describeEmptiness(const Workspace &workspace, const QString &advice)
{
    if (workspace.catalog()->size() == 0)
        return workspace.isLoading()
                   ? Text::tr("Loading…")
                   : Text::tr("No runs are open. Choose Open, or drop files or folders here.");
    const bool mayBeElsewhere = advice.isEmpty() && workspace.query().within;
    return Text::tr("No run matches the search.") + '\n' +
           (mayBeElsewhere
                ? Text::tr("It looks only in the sources that are chosen in the sidebar.")
                : advice);
}

} // namespace ks
