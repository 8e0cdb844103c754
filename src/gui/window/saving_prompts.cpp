#include "gui/window/saving_prompts.h"

#include "gui/play/session.h"

#include <QEvent>
#include <QMessageBox>
#include <QPushButton>

namespace ninefold {
namespace {

QMessageBox* newQuestion(const QString& title, const QString& text, QWidget* window)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::NoButton, window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

SavingPrompts::SavingPrompts(Session& session, QWidget& window)
    : m_session(session), m_window(&window)
{
    window.installEventFilter(this);
    // Once the window is on the screen.
    QTimer::singleShot(std::chrono::milliseconds(200), this, &SavingPrompts::offerSetAsideGames);
}

bool SavingPrompts::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Close || m_mayLoseMoves)
        return false;
    m_session.autosave.saveWithClock();
    if (!m_session.autosave.store().hasUnsavedMoves())
        return false;
    event->ignore();
    askToQuit();
    return true;
}

void SavingPrompts::offerSetAsideGames()
{
    GameStore& store = m_session.autosave.store();
    const int count = store.fault() ? 0 : store.setAsideCount();
    if (count == 0)
        return;
    QMessageBox* box = newQuestion(
        tr("Earlier Games"),
        tr("Ninefold found %Ln game(s) of yours in a file that it once set aside as damaged. Bring "
           "them back, with their statistics?",
           nullptr, count),
        m_window);
    QPushButton* accept = box->addButton(tr("&Bring Back"), QMessageBox::AcceptRole);
    const QPushButton* never = box->addButton(tr("&Don't Ask Again"), QMessageBox::DestructiveRole);
    box->addButton(tr("&Not Now"), QMessageBox::RejectRole);
    box->setDefaultButton(accept);
    connect(accept, &QPushButton::clicked, this, &SavingPrompts::bringBackGames);
    connect(never, &QPushButton::clicked, this, [&store] { store.leaveSetAside(); });
    box->open();
}

void SavingPrompts::bringBackGames()
{
    const auto count = m_session.autosave.store().bringBackSetAside();
    m_session.messages.say(
        this, count ? Message{Message::Tone::Good, tr("%Ln game(s) brought back", nullptr, *count),
                              tr("You will find them in Unfinished Games and Statistics.")}
                    : Message{Message::Tone::Bad, tr("The games could not be brought back"),
                              tr("Ninefold will offer them again the next time it starts.")});
}

void SavingPrompts::askToQuit()
{
    QMessageBox* box =
        newQuestion(tr("Unsaved Moves"),
                    tr("Your latest moves are not saved, and will be lost if you quit now.")
                        + "\n\n" + m_session.autosave.warning(),
                    m_window);
    const QPushButton* quit = box->addButton(tr("&Quit Anyway"), QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(tr("&Keep Playing"), QMessageBox::RejectRole));
    connect(quit, &QPushButton::clicked, this, [this] {
        m_mayLoseMoves = true;
        // The box blocks the window until it has closed.
        QTimer::singleShot(0, m_window, &QWidget::close);
    });
    box->open();
}

} // namespace ninefold
