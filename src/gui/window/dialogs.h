#pragma once

#include <QCoreApplication>
#include <QObject>

namespace ninefold {

class Exporter;
struct Session;

/// Opens the few things that are windows of their own, and acts on their answers. None blocks the
/// event loop.
class Dialogs : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Dialogs)

public:
    Dialogs(Session& session, QWidget& window);

    [[nodiscard]] Exporter& exporter() const { return *m_exporter; }

    /// A puzzle, a list or a picture.
    void chooseFile();
    void showPrint(bool startsOnCollection = false);
    /// The list that was opened last.
    void exportCollection();
    void showSettings();
    void showHelp();
    void showAbout();

private:
    Session& m_session;
    QWidget* m_window;
    Exporter* m_exporter;
};

} // namespace ninefold
