#include "views/inspect/source_pane.h"

#include "models/analysis/rivals.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/base/user_files.h"
#include "models/present/code/line_diff.h"
#include "models/rerun/result/versions.h"
#include "models/store/settings.h"
#include "views/dialogs/fetch_dialog.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/widgets/code_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

namespace ks {
namespace {

struct LaidOut {
    std::array<ShownCode, 2> code;
    std::array<std::vector<CodeView::Line>, 2> lines;
};

/// A single file goes on the newer side.
LaidOut layOut(const std::vector<SourceCode> &sources)
{
    LaidOut sides;
    sides.code[1] = shownCodeOf(sources.back().content, sources.back().isPython());
    if (sources.size() == 1) {
        for (int line = 0; line < sides.code[1].lines.size(); ++line)
            sides.lines[1].push_back({line});
        return sides;
    }
    sides.code[0] = shownCodeOf(sources[0].content, sources[0].isPython());
    for (const LinePair &pair : pairLines(sources[0].content, sources[1].content)) {
        sides.lines[0].push_back({pair.before, pair.differs});
        sides.lines[1].push_back({pair.after, pair.differs});
    }
    return sides;
}

QString creditFor(const QString &title, const SourceCode &code)
{
    return printable(title) + '\n' +
           printable(joinPresent(
               {code.fileName,
                code.licence.isEmpty() ? SourcePane::tr("no licence stated") : code.licence,
                code.attribution}));
}

} // namespace

SourcePane::SourcePane(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::selectionChanged, &Workspace::pinsChanged}, parent),
      m_mode(choiceBox("sourceMode", tr("Which code is shown"),
                       {tr("Its source"), tr("The problem's reference"),
                        tr("Against the next best"), tr("Against the author's previous entry"),
                        tr("Against the reference"), tr("Against the pinned run")},
                       this)),
      m_find(new QLineEdit(this)), m_message(plainLabel(this)), m_get(new QPushButton(this)),
      m_sides{makeSide("olderSource", tr("The source that it is compared with")),
              makeSide("source", tr("Source of the selected run"))}
{
    m_message->setObjectName("sourceMessage");
    m_message->setContentsMargins(10, 10, 10, 6);
    m_get->setObjectName("getSource");
    m_get->setProperty("primary", true);
    setFocusProxy(m_mode);
    QBoxLayout *offer = controlRow();
    offer->addWidget(m_get);
    offer->addStretch();
    QBoxLayout *sides = tightLayout(QBoxLayout::LeftToRight, nullptr);
    for (const Side &side : m_sides)
        sides->addWidget(side.box, 1);
    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, this);
    layout->addLayout(makeControls());
    layout->addWidget(m_message);
    layout->addLayout(offer);
    layout->addLayout(sides, 1);
    layout->addStretch();

    for (const auto bar : {&CodeView::verticalScrollBar, &CodeView::horizontalScrollBar}) {
        QScrollBar *older = (m_sides[0].code->*bar)(), *newer = (m_sides[1].code->*bar)();
        connect(older, &QScrollBar::actionTriggered, newer,
                [=] { newer->setValue(older->sliderPosition()); });
        connect(newer, &QScrollBar::valueChanged, older, &QScrollBar::setValue);
    }
    connect(m_sides[0].code->verticalScrollBar(), &QScrollBar::valueChanged,
            m_sides[1].code->verticalScrollBar(), &QScrollBar::setValue);
    connect(m_mode, &QComboBox::currentIndexChanged, this, &SourcePane::invalidate);
    connect(m_mode, &QComboBox::currentIndexChanged, this, &SourcePane::modeChanged);
    connect(m_get, &QPushButton::clicked, this, &SourcePane::getMissing);
    m_find->setTextMargins(4, 0, 4, 0);
    connect(m_find, &QLineEdit::textEdited, this, [this] { search(true); });
    connect(m_find, &QLineEdit::returnPressed, this, [this] { search(false); });
    const auto forgetDownload = [this] {
        m_download.cancel();
        m_failure.clear();
    };
    connect(&workspace, &Workspace::selectionChanged, this, forgetDownload);
    connect(m_mode, &QComboBox::currentIndexChanged, this, forgetDownload);
    // A rerun may have downloaded what is missing here.
    connect(&workspace.reruns(), &RerunSession::devicesChanged, this, &SourcePane::invalidate);
    connect(&workspace.reruns(), &RerunSession::changed, this, &SourcePane::invalidate);
}

SourcePane::Side SourcePane::makeSide(const QString &name, const QString &accessibleName)
{
    auto *box = new QWidget(this);
    const Side side{box, plainLabel(box, Tone::Quiet), new CodeView(box)};
    side.credit->setObjectName(name + "Credit");
    side.credit->setContentsMargins(10, 0, 10, 4);
    side.credit->setAlignment(Qt::AlignTop);
    side.credit->setMinimumWidth(1);
    setNames(side.code, name, accessibleName);
    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, box);
    layout->addWidget(side.code, 1);
    layout->addWidget(side.credit);
    return side;
}

QBoxLayout *SourcePane::makeControls()
{
    m_mode->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setNames(m_find, "findInSource", tr("Find in the source"));
    m_find->setPlaceholderText(tr("Find"));
    m_nextChange = addLocalAction(this, "nextChange", tr("Next Change"), "F7",
                                  [this] { m_sides[1].code->showNextChange(); });
    addLocalAction(this, "findNextInSource", tr("Find Next"), "F3", [this] {
        m_find->setFocus();
        search(false);
    });
    m_fileActions = {
        addLocalAction(this, "copySource", tr("Copy"), "Ctrl+Alt+C",
                       [this] {
                           if (const SourceCode *code = ownCode())
                               QGuiApplication::clipboard()->setText(toQString(code->content));
                       }),
        addLocalAction(this, "saveSource", tr("Save As…"), "Ctrl+Alt+A", [this] { save(); })};
    QBoxLayout *row = controlRow();
    row->addWidget(m_mode, 2);
    row->addWidget(m_find, 1);
    QToolButton *next = buttonFor(m_nextChange, this);
    next->hide();
    connect(m_mode, &QComboBox::currentIndexChanged, next,
            [this, next] { next->setVisible(showsTwo()); });
    row->addWidget(next);
    for (QAction *action : m_fileActions)
        row->addWidget(buttonFor(action, this));
    return row;
}

void SourcePane::setMode(Mode mode)
{
    m_mode->setCurrentIndex(mode);
}

bool SourcePane::showsTwo() const
{
    return m_mode->currentIndex() >= AgainstNext;
}

SourcePane::File SourcePane::fileOf(Row row, bool isReference) const
{
    const Run run(*workspace().catalog(), row);
    const QStringList checkouts = workspace().reruns().checkouts();
    if (isReference)
        return {row, tr("The problem's reference"), referenceOf(run, checkouts)};
    QStringList title = {run.implementationName(), run.maker()};
    if (const std::optional<double> ns = run.nanoseconds())
        title << formatNanoseconds(*ns);
    return {row, joinPresent(title), sourceOf(run, checkouts)};
}

std::vector<SourcePane::File> SourcePane::wantedFiles(const Run &run) const
{
    const auto against = [&](std::optional<Row> other,
                             const QString &otherwise) -> std::vector<File> {
        if (!other)
            return {{{}, {}, NoSource{otherwise}}};
        return {fileOf(*other, false), fileOf(run.row(), false)};
    };
    switch (m_mode->currentIndex()) {
    case AgainstNext:
        return against(nextBestWithSource(run),
                       tr("No later run in its ranking has other public source."));
    case AgainstPrevious:
        return against(kernelOf(run) ? previousVersionOf(run) : previousOfAuthor(run),
                       tr("Its author has no earlier entry there with other public source."));
    case AgainstReference: return {fileOf(run.row(), true), fileOf(run.row(), false)};
    case AgainstPinned: {
        Rows others = workspace().pinned();
        std::erase(others, run.row());
        return against(
            others.empty() ? std::nullopt : std::optional(others.front()),
            tr("Pin another run with Compare ▸ Pin as Baseline, and then select this one."));
    }
    default: return {fileOf(run.row(), m_mode->currentIndex() == Reference)};
    }
}

void SourcePane::refresh()
{
    const std::optional<Run> run = workspace().selectedRun();
    m_files = run ? wantedFiles(*run)
                  : std::vector<File>{{{}, {}, NoSource{tr("Select a run to see its source.")}}};
    const NoSource *none = nullptr;
    for (const File &file : m_files) {
        if (const auto *own = std::get_if<NoSource>(&file.source))
            none = own;
    }
    m_message->setVisible(none != nullptr);
    m_get->setVisible(none && (none->canBeFetched || none->missingProblems));
    m_get->setEnabled(!m_download.isBusy());
    m_sides[0].box->setVisible(!none && showsTwo());
    m_sides[1].box->setVisible(!none);
    m_find->setEnabled(!none);
    for (QAction *action : m_fileActions + QList{m_nextChange})
        action->setEnabled(!none);
    if (!none) {
        showCode();
        return;
    }
    m_message->setText(m_download.isBusy()   ? tr("Downloading…")
                       : m_failure.isEmpty() ? none->reason
                                             : m_failure);
    setTone(m_message, m_failure.isEmpty() ? Tone::Normal : Tone::Bad);
    m_get->setText(none->missingProblems ? tr("Get the Problems…") : tr("Download the Source"));
}

void SourcePane::showCode()
{
    std::vector<SourceCode> sources;
    std::vector<Digest> digests;
    std::size_t bytes = 0;
    for (const File &file : m_files) {
        const SourceCode &code = sources.emplace_back(std::get<SourceCode>(file.source));
        m_sides[&file == &m_files.back() ? 1 : 0].credit->setText(creditFor(file.title, code));
        digests.push_back(code.digest());
        bytes += code.content.size();
    }
    if (std::exchange(m_shown, digests) == digests)
        return;
    // The previous code must not show under the new credit.
    for (const Side &side : m_sides)
        side.code->setCode({}, {}, false);
    job().run(
        bytes, [sources] { return layOut(sources); },
        [this](const LaidOut &sides) {
            for (std::size_t side = 0; side < 2; ++side)
                m_sides[side].code->setCode(sides.code[side], sides.lines[side], side == 1);
        });
}

void SourcePane::getMissing()
{
    Rows rows;
    for (const File &file : m_files) {
        const auto *none = std::get_if<NoSource>(&file.source);
        if (none && none->missingProblems) {
            FetchDialog::getProblems(workspace(), *none->missingProblems, window());
            return;
        }
        if (none && none->canBeFetched && file.row)
            rows.push_back(*file.row);
    }
    m_failure.clear();
    m_download.start([this, rows, catalog = workspace().catalog(),
                      from = QUrl(Settings().mirror(sourceMirror))](const std::stop_token &stop) {
        QString failure;
        try {
            for (const Row row : rows)
                fetchSource({*catalog, row},
                            {from, {.isCancelled = [&] { return stop.stop_requested(); }}});
        } catch (const FetchError &error) {
            failure = error.cause;
        }
        return [this, failure] {
            m_failure = failure;
            invalidate();
        };
    });
    invalidate();
}

void SourcePane::search(bool fromStart)
{
    bool found = m_find->text().isEmpty();
    for (const Side &side : m_sides) {
        if (fromStart)
            side.code->moveCursor(QTextCursor::Start);
        found |= side.box->isVisible() && side.code->findNext(m_find->text());
    }
    if (!found)
        workspace().say(tr("The source has no \"%1\".").arg(m_find->text()));
}

const SourceCode *SourcePane::ownCode() const
{
    return m_files.empty() ? nullptr : std::get_if<SourceCode>(&m_files.back().source);
}

void SourcePane::save()
{
    const SourceCode *code = ownCode();
    if (!code)
        return;
    const QString name = printable(QFileInfo(code->fileName).fileName());
    askWhereToSave(this, tr("Save the Source"), name,
                   {code->isPython() ? "Python (*.py)" : "CUDA (*.cu)"},
                   [this, content = code->content](const QString &path) {
                       const QString failure = writeWhole(path, content);
                       workspace().say(failure.isEmpty() ? tr("Saved %1.").arg(path) : failure);
                   });
}

} // namespace ks
