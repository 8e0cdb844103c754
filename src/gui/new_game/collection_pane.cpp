#include "gui/new_game/collection_pane.h"

#include "gui/cards/card_list.h"
#include "gui/keys.h"
#include "gui/kit/labels.h"
#include "gui/kit/page_button.h"
#include "gui/session/session.h"
#include "gui/window/dialogs.h"
#include "text/reading/reading.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QSpinBox>

#include <algorithm>

namespace ninefold {

CollectionPane::CollectionPane(Session& session, Dialogs& dialogs, QWidget* parent)
    : QWidget(parent), m_session(session),
      m_model(session.imports.sharedCollection(),
              [solved = session.autosave.store().solvedPuzzles()](const Grid& givens) {
                  return solved.contains(givens);
              }),
      m_list(new CardList(m_model, this))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    QLabel* title = makeLabel(TextStyle::Heading, titleOf(session), this);
    title->setObjectName("listTitle");
    auto* header = new QHBoxLayout;
    header->addWidget(title, 1);
    column->addLayout(header);

    if (!session.imports.collection().skipped.empty()) {
        QLabel* skipped = makeLabel(TextStyle::Quiet, skippedText(), this);
        skipped->setObjectName("skipped");
        setInk(skipped, Ink::Error);
        column->addWidget(skipped);
        m_list->setAccessibleDescription(skipped->text());
    }
    m_list->setAccessibleName(title->text());
    connect(m_list, &CardList::chosen, this, &CollectionPane::play);
    column->addWidget(m_list, 1);
    m_footer = makeFooter(dialogs);
    column->addLayout(m_footer);

    auto* chooser = new PageButton(PageButton::Look::Link, tr("Choose another kind"), this);
    connect(chooser, &QPushButton::clicked, this, &CollectionPane::chooserWanted);
    header->addWidget(chooser);

    const std::optional<ListPlace> place = session.imports.placeInList();
    m_list->goToRow(place ? place->number - 1 : 0);
    setFocusProxy(m_list);
}

QString CollectionPane::titleOf(const Session& session)
{
    const auto count = static_cast<int>(session.imports.collection().puzzles.size());
    // A file's name need have no place at which a line can break.
    const QString name = QFontMetrics(QFont()).elidedText(session.imports.collectionName(),
                                                          Qt::ElideMiddle, 13 * textUnit());
    return name.isEmpty() ? tr("%Ln puzzle(s)", nullptr, count)
                          : tr("%Ln puzzle(s) in %1", nullptr, count).arg(name);
}

void CollectionPane::keyPressEvent(QKeyEvent* event)
{
    // The field for a number passes Enter on.
    if (isEnter(*event))
        play();
    else
        event->ignore();
}

/// In a narrow window, Play has a line of its own.
void CollectionPane::resizeEvent(QResizeEvent* /*event*/)
{
    const int needed = m_footer->itemAt(0)->sizeHint().width() + m_footer->spacing()
                       + m_footer->itemAt(1)->sizeHint().width();
    m_footer->setDirection(needed > width() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

QString CollectionPane::skippedText() const
{
    constexpr std::size_t mostShown = 3;
    const std::span skipped = m_session.imports.collection().skipped;
    QStringList lines{
        tr("%Ln unreadable entries were left out.", nullptr, static_cast<int>(skipped.size()))};
    for (const ReadError& error : skipped.first(std::min(skipped.size(), mostShown)))
        lines << Reading::error(error);
    return lines.join(u'\n');
}

QBoxLayout* CollectionPane::makeFooter(Dialogs& dialogs)
{
    auto* number = new QSpinBox(this);
    number->setRange(1, m_model.rowCount());
    QLabel* label = makeLabel(TextStyle::Quiet, tr("Number"), this);
    label->setWordWrap(false);
    label->setBuddy(number);
    auto* exportAll = new PageButton(PageButton::Look::Plain, tr("Export all…"), this);
    auto* print = new PageButton(PageButton::Look::Plain, tr("Print all…"), this);
    auto* start = new PageButton(PageButton::Look::Primary, {}, this);
    start->setObjectName("playListed");
    number->setMinimumHeight(print->sizeHint().height() - 4);

    connect(number, &QSpinBox::valueChanged, this,
            [this](int value) { m_list->goToRow(value - 1); });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [number, start](const QModelIndex& current) {
                // Setting it anew would move the cursor of someone who types there.
                if (current.row() + 1 != number->value())
                    number->setValue(current.row() + 1);
                start->setText(tr("Play puzzle %1").arg(current.row() + 1));
            });
    connect(exportAll, &QPushButton::clicked, this, [&dialogs] { dialogs.exportCollection(); });
    connect(print, &QPushButton::clicked, this, [&dialogs] { dialogs.showPrint(true); });
    connect(start, &QPushButton::clicked, this, &CollectionPane::play);

    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(label);
    row->addWidget(number);
    row->addStretch();
    row->addWidget(exportAll);
    row->addWidget(print);
    auto* footer = new QHBoxLayout;
    footer->setSpacing(10);
    footer->addLayout(row, 1);
    footer->addWidget(start);
    return footer;
}

void CollectionPane::play()
{
    m_session.imports.playFromList(m_list->currentIndex().row());
}

} // namespace ninefold
