#include "gui/make/make_panel.h"

#include "gui/keys.h"
#include "gui/make/clue_tool.h"
#include "gui/make/draft_board.h"
#include "gui/make/edit_buttons.h"
#include "gui/make/panel_head.h"
#include "gui/make/tool_words.h"
#include "gui/panel/card.h"
#include "gui/panel/digit_pad.h"
#include "gui/session/session.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>

namespace ninefold {

MakePanel::MakePanel(Session& session, QWidget* parent)
    : QWidget(parent), m_board(session.draftBoard()), m_head(new PanelHead(session, this)),
      m_pad(new DigitPad(this)),
      m_typing(new EditButtons(EditButtons::Group::Typing, m_board, this)),
      m_mending(new EditButtons(EditButtons::Group::Mending, m_board, this)),
      m_cards(new QWidget(this)), m_noticeCard(new Card(m_cards)), m_verdictCard(new Card(m_cards)),
      m_help(new QLabel(m_cards)), m_share(new QPushButton(tr("Share"), this)),
      m_test(new QPushButton(tr("&Test it"), this)), m_play(new QPushButton(this)),
      m_halves(new QVBoxLayout(this))
{
    addEndings();
    layOut();
    connect(m_head, &PanelHead::focusReleased, this, &MakePanel::focusReleased);
    m_pad->setCountsShown(false);
    connect(m_pad, &DigitPad::pressed, this, [this](Digit digit) { m_board.type({digit, {}}); });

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
}

void MakePanel::addEndings()
{
    m_share->setObjectName("share");
    m_share->setShortcut(Qt::ALT | Qt::Key_K);
    m_share->setToolTip(tr("Copy a link to SudokuPad (Alt+K)"));
    m_test->setObjectName("testDraft");
    m_test->setToolTip(tr("Play it without saving or counting the game"));
    m_play->setObjectName("playDraft");
    m_play->setProperty("primary", true);
    for (QPushButton* button : {m_share, m_test, m_play})
        button->setFocusPolicy(Qt::TabFocus);
    connect(m_share, &QPushButton::clicked, this, [this] { m_board.share(); });
    connect(m_test, &QPushButton::clicked, this, [this] { m_board.test(); });
    connect(m_play, &QPushButton::clicked, this, [this] { m_board.confirm(); });
}

void MakePanel::layOut()
{
    auto* controls = new QVBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{m_head, m_pad, m_typing})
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
    m_cards->installEventFilter(this);

    auto* ending = new QHBoxLayout;
    ending->addWidget(m_share, 2);
    ending->addWidget(m_test, 2);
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

    m_head->arrange(metrics);
    m_pad->arrange(DigitPad::Shape::TwoRows, metrics.tall(44), metrics.gap());
    m_typing->arrange(metrics);
    m_mending->arrange(metrics);
    for (QPushButton* button : {m_share, m_test, m_play})
        EditButtons::fit(*button, metrics.tall(42));
    fitCards();
}

void MakePanel::showState(const std::optional<Message>& passing)
{
    m_head->showState();
    showTool();
    m_typing->showState();
    m_mending->showState();
    m_notice = passing ? passing : m_board.pictureAdvice();
    m_noticeMayYield =
        !passing && m_notice && m_notice->choices.empty() && m_board.editor().tool() == digitTool;

    const bool isMovingCorners = m_board.correction().isMovingCorners();
    DraftAdvice& advice = m_board.advice();
    for (QPushButton* button : {m_share, m_test, m_play}) {
        const bool isUsable = isMovingCorners ? button == m_play : advice.maySolve();
        if (!isUsable && button->hasFocus())
            emit focusReleased();
        button->setEnabled(isUsable);
        button->setVisible(!isMovingCorners || button == m_play);
    }
    const std::optional<Message> verdict = advice.card([this] { m_head->openRules(); });
    if (verdict)
        m_verdict = verdict;
    if (isMovingCorners)
        m_play->setText(tr("Read this grid"));
    else if (verdict || m_play->text().isEmpty())
        m_play->setText(advice.check().findings().has(Verdict::Several) ? tr("&Play anyway")
                                                                        : tr("&Play"));
    EditButtons::fit(*m_play, m_test->minimumHeight());
    fitCards();
}

QList<QPushButton*> MakePanel::mainButtons() const
{
    return m_noticeCard->buttons() + m_verdictCard->buttons() + QList{m_play, m_test, m_share};
}

bool MakePanel::eventFilter(QObject* /*cards*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitCards();
    return false;
}

void MakePanel::showTool()
{
    const GridEditor& editor = m_board.editor();
    const auto* kind = std::get_if<ClueKind>(&editor.state().tool);
    m_pad->setVisible(!kind || isSetByFigures(*kind));
    m_pad->showState(Grid(editor.typedLayout()), InputMode::Digit, {});
    QString help = ToolWords::help(editor.state());
    if (editor.picture() && editor.tool() == digitTool)
        help = tr("Notes are not read, nor clues other than cages.");
    else if (kind && *kind != ClueKind::Cage)
        help += "\n\n" + ClueNames::ruleOf(editor.draft().layout(), *kind);
    m_helpText = help;
}

void MakePanel::fitCards()
{
    m_halves->activate();
    const int gap = m_cards->layout()->spacing();
    const auto heightOf = [this, gap](Card* card) {
        card->resize(m_cards->width(), card->height());
        return card->isHidden() ? 0 : card->sizeHint().height() + gap;
    };
    const int line = m_cards->fontMetrics().lineSpacing();
    const auto roughHeightOf = [&](const Message& message) {
        const QRect inside(0, 0, m_cards->width() - 2 * line, 0);
        return m_cards->fontMetrics().boundingRect(inside, Qt::TextWordWrap, message.body).height()
               + (message.choices.empty() && message.asides.empty() ? 3 : 5) * line;
    };
    // Where both do not fit, the title of one has to do. A question keeps its answers.
    std::optional<Message> verdict = m_verdict;
    const bool isMovingCorners = m_board.correction().isMovingCorners();
    const bool asks = verdict && !verdict->choices.empty() && !isMovingCorners;
    const bool noticeYields =
        asks && m_noticeMayYield
        && m_cards->height() < roughHeightOf(*m_notice) + roughHeightOf(*verdict);
    m_noticeCard->showMessage(noticeYields ? Message{m_notice->tone, m_notice->title, {}}
                                           : m_notice);
    const int room = m_cards->height() + gap - heightOf(m_noticeCard);
    if (isMovingCorners || (!m_noticeCard->isHidden() && room < line))
        verdict.reset();
    else if (verdict && !noticeYields && !m_noticeCard->isHidden()
             && room < roughHeightOf(*verdict))
        verdict = Message{verdict->tone, verdict->title, {}};
    m_verdictCard->showMessage(verdict);
    // The tool's rule is the first to give way, and then how it is used.
    const int roomForHelp = room - heightOf(m_verdictCard) - gap;
    m_help->setText(m_helpText);
    if (roomForHelp < m_help->heightForWidth(m_cards->width()))
        m_help->setText(m_helpText.section('\n', 0, 0));
    m_help->setVisible(roomForHelp >= m_help->heightForWidth(m_cards->width()));
}

} // namespace ninefold
