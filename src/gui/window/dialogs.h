#pragma once

#include "gui/session/message.h"

#include <QCoreApplication>
#include <QObject>

namespace ninefold {

class Exporter;
struct BookletRecipe;
struct Collection;
struct Session;

/// Opens the few things that are windows of their own, and acts on their answers. None blocks the
/// event loop.
class Dialogs : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Dialogs)

public:
    Dialogs(Session& session, QWidget& window);

    [[nodiscard]] Exporter& exporter() const { return *m_exporter; }
    /// For as long as a slow export runs. Unlike a notice, it outlasts moves and pages.
    [[nodiscard]] std::optional<Message> exportCard() const;

    /// A puzzle, a list or a picture.
    void chooseFile();
    void showPrint(bool startsOnCollection = false);
    /// The list that was opened last.
    void exportCollection();
    void showSettings();
    void showHelp();
    void showAbout();

private:
    /// What a list does not know of the booklet that it was made from.
    struct PlayedBooklet {
        std::weak_ptr<const Collection> list;
        QString code;
        QString title;
    };

    [[nodiscard]] Message::Choice exportCancelling() const;
    void play(const BookletRecipe& booklet, const QString& title);
    /// Empty unless the list that was opened last is one.
    [[nodiscard]] PlayedBooklet playedBooklet() const;

    Session& m_session;
    QWidget* m_window;
    Exporter* m_exporter;
    std::optional<Message> m_exportCard;
    PlayedBooklet m_played;
};

} // namespace ninefold
