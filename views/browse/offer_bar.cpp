#include "views/browse/offer_bar.h"

#include "models/catalog/query/query_edit.h"
#include "models/catalog/query/shape_search.h"
#include "views/dialogs/fetch_dialog.h"
#include "views/style/controls.h"
#include "views/style/theme.h"

#include <QLabel>
#include <QPushButton>

namespace ks {

OfferBar::OfferBar(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_row(new QHBoxLayout(this)),
      m_text(plainLabel(this))
{
    QPalette tinted = palette();
    tinted.setColor(QPalette::Window, colours().selection);
    setPalette(tinted);
    setAutoFillBackground(true);
    m_text->setObjectName("offer");
    m_row->setContentsMargins(10, 6, 10, 6);
    m_row->addWidget(m_text, 1);
    m_catalog = addButton("getCatalog", [this](const QPushButton &) {
        FetchDialog::getCatalog(m_workspace, window());
    });
    m_catalog->setText(tr("Get the Public Catalog"));
    m_catalog->setProperty("primary", true);
    for (int i = 0; i < 3; ++i) {
        m_shapes.push_back(
            addButton(QString("nearShape%1").arg(i), [this](const QPushButton &button) {
                m_workspace.setQueryText(
                    withSizes(m_workspace.validQuery(), button.text().section('\n', 0, 0)));
            }));
        // Many sizes must not widen the window.
        m_shapes.back()->setMinimumWidth(4 * fontMetrics().height());
    }
    connect(&workspace, &Workspace::foundChanged, this, &OfferBar::refresh);
    refresh();
}

QPushButton *OfferBar::addButton(const QString &name,
                                 const std::function<void(const QPushButton &)> &effect)
{
    auto *button = new QPushButton(this);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, [=] { effect(*button); });
    m_row->addWidget(button);
    return button;
}

void OfferBar::refresh()
{
    const auto offer = [this](const std::vector<NearShape> &shapes) {
        const bool offersCatalog = shapes.empty() && m_workspace.showsSample();
        setVisible(offersCatalog || !shapes.empty());
        m_catalog->setVisible(offersCatalog);
        m_text->setText(offersCatalog ? tr("This is a small sample. KernelIndex's catalog has "
                                           "thousands of published runs.")
                                      : tr("Nothing was timed at these sizes. The nearest are:"));
        for (std::size_t i = 0; i < m_shapes.size(); ++i) {
            m_shapes[i]->setVisible(i < shapes.size());
            m_shapes[i]->setText(i < shapes.size() ? shapes[i].terms + '\n' + shapes[i].offBy
                                                   : QString());
        }
    };
    m_job.cancel();
    offer({});
    if (const CatalogPtr &catalog = m_workspace.catalog(); m_workspace.found().empty())
        m_job.run(
            catalog->size(),
            [catalog, most = m_shapes.size(), query = Query::parse(m_workspace.validQuery())] {
                return nearestShapes(*catalog, query, most);
            },
            offer);
}

} // namespace ks
