#include "gui/make/make_panel.h"

#include "gui/digit_keys.h"
#include "gui/kit/segment_row.h"
#include "gui/make/draft_board.h"
#include "gui/make/draft_words.h"
#include "gui/make/edit_buttons.h"
#include "gui/make/kind_fields.h"
#include "gui/panel/card.h"
#include "gui/panel/digit_pad.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace ninefold {

MakePanel::MakePanel(DraftBoard& board, QWidget* parent)
    : QWidget(parent), m_board(board), m_kind(new KindFields(board, this)),
      m_tools(new SegmentRow(this)), m_pad(new DigitPad(this)),
      m_typing(new EditButtons(EditButtons::Group::Typing, board, this)),
      m_mending(new EditButtons(EditButtons::Group::Mending, board, this)),
      m_cards(new QWidget(this)), m_noticeCard(new Card(m_cards)), m_verdictCard(new Card(m_cards)),
      m_help(new QLabel(m_cards)), m_clear(new QPushButton(tr("C&lear all"), this)),
      m_play(new QPushButton(this)), m_halves(new QVBoxLayout(this))
{
    addTools();
    layOut();
    m_pad->setCountsShown(false);
    connect(m_pad, &DigitPad::pressed, this, [&board](Digit digit) { board.type({digit, {}}); });

    m_noticeCard->setObjectName("draftNotice");
    m_verdictCard->setObjectName("verdict");
    for (Card* card : {m_noticeCard, m_verdictCard}) {
        card->hide();
        connect(card, &Card::focusReleased, this, &MakePanel::focusReleased);
    }
    for (const EditButtons* buttons : {m_typing, m_mending})
        connect(buttons, &EditButtons::focusReleased, this, &MakePanel::focusReleased);
    m_help->setWordWrap(true);
    setInk(m_help, Ink::Quiet);

    m_clear->setObjectName("clear");
    m_play->setObjectName("playDraft");
    m_play->setProperty("primary", true);
    for (QPushButton* button : {m_clear, m_play})
        button->setFocusPolicy(Qt::TabFocus);
    connect(m_clear, &QPushButton::clicked, this, [this] {
        emit focusReleased();
        m_board.edit(&GridEditor::clear);
    });
    connect(m_play, &QPushButton::clicked, this, [&board] { board.confirm(); });
}

void MakePanel::addTools()
{
    const std::array names{"digitTool", "cageTool", "regionTool"};
    const std::array labels{tr("&Digits"), tr("&Cages"), tr("&Regions")};
    QWidget* previous = m_kind->findChildren<QAbstractButton*>().last();
    for (std::size_t index = 0; index < m_toolButtons.size(); ++index) {
        QPushButton* segment = m_toolButtons.at(index) = m_tools->addSegment();
        segment->setObjectName(names.at(index));
        segment->setText(labels.at(index));
        setTabOrder(std::exchange(previous, segment), segment);
        connect(segment, &QPushButton::clicked, this,
                [this, tool = static_cast<GridEditor::Tool>(index)] {
                    emit focusReleased();
                    m_board.edit([tool](GridEditor& editor) { editor.setTool(tool); });
                });
    }
}

void MakePanel::layOut()
{
    auto* controls = new QVBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{m_kind, m_tools, m_pad, m_typing})
        controls->addWidget(part);
    controls->setAlignment(Qt::AlignTop);

    auto* cards = new QVBoxLayout(m_cards);
    cards->setContentsMargins({});
    cards->setSizeConstraint(QLayout::SetNoConstraint);
    cards->addWidget(m_noticeCard);
    cards->addWidget(m_verdictCard);
    cards->addWidget(m_help);
    cards->addStretch(1);
    m_cards->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_cards->setMinimumSize(1, 1);

    auto* ending = new QHBoxLayout;
    ending->addWidget(m_clear, 2);
    ending->addWidget(m_play, 3);
    auto* results = new QVBoxLayout;
    results->addWidget(m_mending);
    results->addWidget(m_cards, 1);
    results->addLayout(ending);

    m_halves->setContentsMargins({});
    m_halves->setSizeConstraint(QLayout::SetNoConstraint);
    m_halves->addLayout(controls);
    m_halves->addLayout(results, 1);
}

void MakePanel::arrange(const PanelMetrics& metrics)
{
    setFont(metrics.buttonFont());
    m_cards->setFont(metrics.smallFont());
    for (QBoxLayout* layout : m_halves->findChildren<QBoxLayout*>())
        layout->setSpacing(metrics.gap());
    m_cards->layout()->setSpacing(metrics.gap());
    m_halves->setDirection(metrics.isBelow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_halves->setSpacing(metrics.gap() * (metrics.isBelow ? 2 : 1));
    m_halves->setStretch(0, metrics.isBelow ? 1 : 0);

    m_kind->arrange(metrics);
    m_tools->setFixedHeight(metrics.tall(38));
    const bool isCompact = metrics.isCompact() || m_board.editor().picture();
    m_pad->arrange(isCompact ? DigitPad::Shape::TwoRows : DigitPad::Shape::ThreeRows,
                   metrics.tall(48), metrics.gap());
    m_typing->arrange(metrics);
    m_mending->arrange(metrics);
    for (QPushButton* button : {m_clear, m_play})
        EditButtons::fit(*button, metrics.tall(42));
    fitCards();
}

void MakePanel::showState(const std::optional<Message>& passing)
{
    m_kind->showDraft(m_board.editor().draft());
    showTool();
    m_typing->showState();
    m_mending->showState();
    m_noticeCard->showMessage(passing ? passing : m_board.pictureAdvice());

    const bool isMovingCorners = m_board.correction().isMovingCorners();
    const bool mayConfirm = isMovingCorners || m_board.isPlayable();
    if (!mayConfirm && m_play->hasFocus())
        emit focusReleased();
    m_play->setEnabled(mayConfirm);
    const std::optional<Message> verdict = m_board.verdict();
    if (verdict)
        m_verdict = verdict;
    if (isMovingCorners)
        m_play->setText(tr("Read this grid"));
    else if (verdict || m_play->text().isEmpty())
        m_play->setText(m_board.hasSeveralSolutions() ? tr("&Play anyway") : tr("&Play"));
    EditButtons::fit(*m_play, m_clear->minimumHeight());
    fitCards();
}

QList<QPushButton*> MakePanel::mainButtons() const
{
    return m_noticeCard->buttons() + m_verdictCard->buttons() + QList{m_play};
}

void MakePanel::resizeEvent(QResizeEvent* /*event*/)
{
    fitCards();
}

void MakePanel::showTool()
{
    const GridEditor& editor = m_board.editor();
    const PuzzleKind kind = editor.draft().kind();
    const std::array isOffered{true, kind.has(Rule::Killer), kind.has(Rule::Jigsaw)};
    for (std::size_t index = 0; QPushButton * segment : m_toolButtons) {
        segment->setVisible(isOffered.at(index));
        SegmentRow::showCurrent(*segment, editor.tool() == static_cast<GridEditor::Tool>(index++));
    }
    m_tools->setVisible(kind.has(Rule::Killer) || kind.has(Rule::Jigsaw));
    m_pad->showState(Grid(editor.typedLayout()), InputMode::Digit, {});
    m_help->setText(editor.picture() && editor.tool() == GridEditor::Tool::Digits
                        ? tr("Cages, diagonals, notes and handwriting are not read.")
                        : DraftWords::help(editor.tool()));
}

void MakePanel::fitCards()
{
    m_halves->activate();
    const int gap = m_cards->layout()->spacing();
    const auto heightOf = [this, gap](Card* card) {
        card->resize(m_cards->width(), card->height());
        return card->isHidden() ? 0 : card->sizeHint().height() + gap;
    };
    const int room = m_cards->height() + gap - heightOf(m_noticeCard);
    std::optional<Message> verdict = m_verdict;
    // Beside a notice in a small window, the verdict's title has to do, if even that fits.
    const int line = m_cards->fontMetrics().lineSpacing();
    if (m_board.correction().isMovingCorners() || (!m_noticeCard->isHidden() && room < line))
        verdict.reset();
    else if (verdict && !m_noticeCard->isHidden() && room < 6 * line)
        verdict = Message{verdict->tone, verdict->title, {}};
    m_verdictCard->showMessage(verdict);
    m_help->setVisible(room - heightOf(m_verdictCard)
                       >= m_help->heightForWidth(m_cards->width()) + gap);
}

} // namespace ninefold
