#include "gui/puzzles/entry_dialog.h"

#include "formats/reader.h"
#include "gui/appearance.h"
#include "gui/digit_keys.h"
#include "gui/puzzles/diagnosis.h"
#include "text/names.h"
#include "text/reading/reading.h"
#include "ui_entry_dialog.h"

#include <QClipboard>
#include <QKeyEvent>
#include <QPushButton>

namespace ninefold {
namespace {

/// While more clues than this are missing, the puzzle is probably still being typed.
constexpr int fewClues = 3;

} // namespace

EntryDialog::EntryDialog(QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::EntryDialog>())
{
    m_ui->setupUi(this);
    setInk(m_ui->help, Ink::Quiet);
    setInk(m_ui->reason, Ink::Error);
    showReason({});
    addDigitPad();
    connectButtons();
    refresh();
    m_ui->board->setFocus();
}

EntryDialog::~EntryDialog() = default;

void EntryDialog::mend(const Grid& givens)
{
    const std::optional<Clash> clash = firstClash(givens);
    m_editor.replace(givens, clash ? clash->first : Cell());
    showReason({});
    refresh();
}

void EntryDialog::mend(const ReadError& error)
{
    const bool hasRow = error.row >= 1 && error.row <= boardSide;
    if (error.draft)
        m_editor.replace(*error.draft,
                         error.cell.value_or(Cell::at(hasRow ? error.row - 1 : 0, 0)));
    showReason(Reading::error(error));
    refresh();
}

/// The keyboard has the digits already, so the pad stays out of the tab order.
void EntryDialog::addDigitPad()
{
    for (const Digit digit : every<Digit>) {
        auto* button = new QPushButton(QString::number(digit.value()), this);
        button->setFocusPolicy(Qt::NoFocus);
        button->setAutoDefault(false);
        m_ui->pad->addWidget(button, digit.index() / boxSide, digit.index() % boxSide);
        connect(button, &QPushButton::clicked, this, [this, digit] {
            m_editor.type(digit);
            refresh();
        });
    }
}

void EntryDialog::connectButtons()
{
    const auto onClick = [this](QPushButton* button, auto edit) {
        connect(button, &QPushButton::clicked, this, [this, edit] {
            edit();
            m_ui->board->setFocus();
            refresh();
        });
    };
    onClick(m_ui->blank, [this] { m_editor.type(std::nullopt); });
    onClick(m_ui->undo, [this] { m_editor.undo(); });
    onClick(m_ui->insertCell, [this] { m_editor.insertCell(); });
    onClick(m_ui->removeCell, [this] { m_editor.removeCell(); });
    onClick(m_ui->clear, [this] { mend(Grid()); });
    onClick(m_ui->addClues, [this] { m_editor.add(diagnose(givens()).clues); });
    connect(m_ui->board, &EntryBoard::cellPressed, this, [this](Cell cell) {
        m_editor.moveTo(cell);
        refresh();
    });
    connect(m_ui->play, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->cancel, &QPushButton::clicked, this, &QDialog::reject);
}

void EntryDialog::keyPressEvent(QKeyEvent* event)
{
    if (editWith(*event))
        refresh();
    else
        QDialog::keyPressEvent(event);
}

bool EntryDialog::editWith(const QKeyEvent& event)
{
    const std::optional<NumberKey> number = numberKeyOf(event);
    const int key = event.key();
    // A keypad's decimal key may be a comma, and a Chinese layout's period is a circle.
    const bool isBlank =
        event.text().size() == 1 && QStringView(u".,-_ 。").contains(event.text()[0]);
    if (number || isBlank)
        m_editor.type(number ? number->digit : std::nullopt);
    else if (event.matches(QKeySequence::Paste))
        paste();
    else if (event.matches(QKeySequence::Undo))
        m_editor.undo();
    else if (event.matches(QKeySequence::Redo) || event.keyCombination() == (Qt::CTRL | Qt::Key_Y))
        m_editor.redo();
    else if (key == Qt::Key_Backspace)
        m_editor.backspace();
    else if (key == Qt::Key_Delete)
        m_editor.erase();
    else if (const auto direction = directionOf(event))
        m_editor.moveTo(neighborOf(m_editor.cursor(), *direction));
    else
        return false;
    return true;
}

void EntryDialog::paste()
{
    const ReadResult result = readText(QGuiApplication::clipboard()->text());
    if (!result) {
        mend(result.error());
        return;
    }
    mend(result->puzzles.front().givens());
    if (const auto count = static_cast<int>(result->puzzles.size()); count > 1)
        showReason(tr("This is the first of %n puzzle(s) that were pasted.", nullptr, count));
}

void EntryDialog::showReason(const QString& reason)
{
    m_ui->reason->setText(reason);
    m_ui->reason->setVisible(!reason.isEmpty());
}

void EntryDialog::refresh()
{
    const Diagnosis diagnosis = diagnose(givens());
    const int missing = diagnosis.clues.filledCells().size();
    const bool showsDoubts = missing > 0 && (missing <= fewClues || m_editor.isComplete());
    const Cell cursor = m_editor.cursor();
    m_ui->board->setScene({.position = {.givens = givens()},
                           .cursor = cursor,
                           .flagged = diagnosis.clashing,
                           .shaded = showsDoubts ? diagnosis.differing : CellSet()});
    m_ui->board->setAccessibleName(
        givens().isBlank(cursor)
            ? tr("%1: empty").arg(Names::cell(cursor))
            : tr("%1: %2").arg(Names::cell(cursor),
                               QString::number(givens().digitAt(cursor).value())));
    showVerdict(diagnosis, showsDoubts);
    m_ui->addClues->setVisible(showsDoubts);
    m_ui->addClues->setText(missing == 1 ? tr("&Add the Clue")
                                         : tr("&Add %n Clue(s)", nullptr, missing));
    m_ui->undo->setEnabled(m_editor.canUndo());
    m_ui->play->setEnabled(diagnosis.verdict != Verdict::None && givens() != Grid());
    m_ui->play->setText(diagnosis.verdict == Verdict::Several && givens() != Grid()
                            ? tr("&Play Anyway")
                            : tr("&Play"));
}

void EntryDialog::showVerdict(const Diagnosis& diagnosis, bool showsDoubts)
{
    const auto say = [this](Ink ink, const QString& verdict, const QString& detail) {
        setInk(m_ui->verdict, ink);
        m_ui->verdict->setText(verdict);
        m_ui->detail->setText(detail);
        m_ui->board->setAccessibleDescription(verdict + u'\n' + detail);
    };
    const CellSet clues = diagnosis.clues.filledCells();
    const int count = givens().filledCells().size();
    if (count == 0) {
        say(Ink::Text, tr("Type the first row"), tr("Or paste a puzzle to change it here."));
    } else if (diagnosis.verdict == Verdict::None) {
        say(Ink::Error, tr("No solution"),
            diagnosis.clash ? Names::clash(*diagnosis.clash)
                            : tr("No digits clash, but one is wrong or in the wrong cell."));
    } else if (diagnosis.verdict == Verdict::Unique) {
        say(Ink::Accent, tr("One solution"),
            tr("%n given(s). The puzzle is ready to play.", nullptr, count));
    } else if (!showsDoubts) {
        say(Ink::Text, tr("Several solutions"), tr("%n given(s) so far.", nullptr, count));
    } else if (clues.isSingle()) {
        say(Ink::Text, tr("Several solutions"),
            tr("They differ in the shaded cells. The digit %1 at %2 would leave just one.")
                .arg(QString::number(diagnosis.clues.digitAt(clues.first()).value()),
                     Names::cell(clues.first())));
    } else {
        say(Ink::Text, tr("Several solutions"),
            tr("They differ in the shaded cells. %n more clue(s) would leave just one.", nullptr,
               clues.size()));
    }
}

} // namespace ninefold
