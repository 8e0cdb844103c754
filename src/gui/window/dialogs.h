#pragma once

#include <QCoreApplication>
#include <QObject>

namespace ninefold {

struct Session;

/// Opens the few things that are windows of their own, and acts on their answers. None blocks the
/// event loop.
class Dialogs : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Dialogs)

public:
    Dialogs(Session& session, QWidget& window) : m_session(session), m_window(&window) {}

    /// A puzzle, a list or a picture.
    void chooseFile();
    void showPrint(bool startsOnCollection = false);
    void showSettings();
    void showHelp();
    void showAbout();

private:
    Session& m_session;
    QWidget* m_window;
};

} // namespace ninefold
