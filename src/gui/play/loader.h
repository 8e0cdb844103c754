#pragma once

#include "formats/reader.h"
#include "gui/background.h"

#include <QStringList>

#include <functional>

class QMimeData;

namespace ninefold {

struct Session;

/// Brings in other people's puzzles. What cannot be played leaves the game alone and says why.
class Loader : public QObject {
    Q_OBJECT

public:
    explicit Loader(Session& session);

    /// From the clipboard or a drop: a file, or text.
    void load(const QMimeData& data);
    void loadFile(const QString& path);
    /// A file, or a puzzle written out.
    void loadArgument(const QString& argument);
    void play(const Puzzle& puzzle);

    /// The last list of several puzzles; it has none until one is loaded.
    [[nodiscard]] const Collection& collection() const { return m_collection; }
    [[nodiscard]] const QString& collectionName() const { return m_collectionName; }
    /// The latest first.
    [[nodiscard]] static QStringList recentFiles();

signals:
    void collectionLoaded();
    void mendingOfGivensWanted(const ninefold::Grid& givens);
    void mendingOfTextWanted(const ninefold::ReadError& error);

private:
    void take(ReadResult result, const QString& name);
    void refuse(const QString& title, const QString& reason, std::function<void()> mend);

    Session& m_session;
    Collection m_collection;
    QString m_collectionName;
    BackgroundJob m_job;
};

} // namespace ninefold
