#pragma once

#include "gui/new_game/collection_model.h"

#include <QWidget>

class QBoxLayout;

namespace ninefold {

class CardList;
class Dialogs;
struct Session;

/// The list of puzzles that was opened last, and what had to be left out of it.
class CollectionPane : public QWidget {
    Q_OBJECT

public:
    CollectionPane(Session& session, Dialogs& dialogs, QWidget* parent);

    /// "20 puzzles in sunday.sdm"
    [[nodiscard]] static QString titleOf(const Session& session);

signals:
    void chooserWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QString skippedText() const;
    [[nodiscard]] QBoxLayout* makeFooter(Dialogs& dialogs);
    void play();

    Session& m_session;
    CollectionModel m_model;
    CardList* m_list;
    QBoxLayout* m_footer = nullptr;
};

} // namespace ninefold
