#include "views/widgets/code_panes.h"

#include "views/style/card.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/widgets/code_view.h"

#include <QComboBox>

namespace ks {
namespace {

/// A page is often redrawn with the same code, and must not lose the reader's place. Returns
/// whether the code is new.
bool showUnlessShown(CodeView *view, CodeListing listing)
{
    if (listing.rows == view->listing().rows && listing.code.lines == view->listing().code.lines)
        return false;
    view->setListing(std::move(listing));
    return true;
}

} // namespace

CodePanes::CodePanes(const QString &name, QWidget *parent)
    : QSplitter(parent), m_source(new CodeView(this)), m_assembly(new CodeView(this)),
      m_kind(plainChoiceBox(name + "AssemblyKind", tr("SASS or PTX"), {"SASS", "PTX"}, this)),
      m_sourceCaption(new LineLabel(nullptr, Tone::Quiet, TextStyle::Small)),
      m_assemblyCaption(new LineLabel(nullptr, Tone::Quiet, TextStyle::Small))
{
    setNames(m_source, name + "Code", tr("Source", "code"));
    setNames(m_assembly, name + "Assembly", tr("Machine code"));
    m_sourceCaption->setObjectName(name + "CodeCaption");
    m_assemblyCaption->setObjectName(name + "AssemblyCaption");
    auto *title = new LineLabel(nullptr, Tone::Normal, TextStyle::Strong);
    title->setText(m_source->accessibleName());
    m_kind->setFont(fontOf(TextStyle::Strong));
    title->setFixedHeight(m_kind->sizeHint().height());
    m_sourceCard = addCard(title, m_sourceCaption, m_source);
    m_assemblyCard = addCard(m_kind, m_assemblyCaption, m_assembly);
    setHandleWidth(CardFrame::gap);
    setChildrenCollapsible(false);
    setSizes({6000, 4400});
    setMinimumHeight(18 * fontMetrics().height());

    for (const auto &[own, other] : {std::pair(m_source, m_assembly), {m_assembly, m_source}}) {
        connect(own, &CodeView::placesChosen, this,
                [own = own, other = other](const std::vector<CodeListing::Place> &places) {
                    own->markPlaces({places.begin(), places.begin() + (places.empty() ? 0 : 1)},
                                    false);
                    other->markPlaces(places, true);
                });
    }
    connect(m_kind, &QComboBox::activated, this, &CodePanes::showAssembly);
}

QWidget *CodePanes::addCard(QWidget *title, QLabel *caption, CodeView *view)
{
    auto *card = new CardFrame(this);
    QBoxLayout *column = tightLayout(QBoxLayout::TopToBottom, card);
    column->setContentsMargins(1, 1, 1, 6);
    QBoxLayout *head = controlRow();
    head->addWidget(title);
    head->addWidget(caption, 1);
    column->addLayout(head);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    column->addWidget(view, 1);
    return card;
}

void CodePanes::takeFrom(Insight &insight)
{
    m_listings = std::move(insight.assembly);
    m_captions = insight.assemblyCaptions;
    const bool hasSass = !m_listings[0].rows.empty(), hasPtx = !m_listings[1].rows.empty();
    const bool hasSource = !insight.source.rows.empty();
    m_sourceCard->setVisible(hasSource);
    m_assemblyCard->setVisible(hasSass || hasPtx);
    setVisible(hasSource || hasSass || hasPtx);
    if (hasSass != hasPtx)
        m_kind->setCurrentIndex(hasSass ? 0 : 1);
    m_sourceCaption->setText(insight.sourceCaption);
    // A file may have many kernels, and the first instruction tells where this one starts.
    const std::vector<CodeListing::Row> &code = m_listings[hasSass ? 0 : 1].rows;
    const auto first =
        std::ranges::find_if(code, [](const auto &row) { return !row.places.empty(); });
    const auto start = first == code.end() ? std::nullopt : std::optional(first->places.back());
    const bool isOtherKernel = std::exchange(m_start, start) != start;
    if (showUnlessShown(m_source, std::move(insight.source)) || isOtherKernel)
        QTimer::singleShot(0, this, [this] { m_source->showFirstMark(m_start); });
    showAssembly();
}

void CodePanes::showAssembly()
{
    const CodeListing &listing = m_listings[m_kind->currentIndex()];
    m_assemblyCaption->setText(listing.rows.empty() ? tr("none was kept")
                                                    : m_captions[m_kind->currentIndex()]);
    if (showUnlessShown(m_assembly, listing))
        QTimer::singleShot(0, this, [this] { m_assembly->showFirstMark({}); });
}

} // namespace ks
