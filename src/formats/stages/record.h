#pragma once

#include "formats/stages/find.h"

#include <QStringList>

#include <numeric>

namespace ninefold::formats {

/// An object, a list or a call in JSON or source code, or an element of XML, while it is being
/// read. It keeps only what may become a grid, so a long document needs little memory.
class Record {
public:
    Record(QString key, qint64 line) : m_key(std::move(key)), m_line(line) {}

    /// The key may be empty.
    void addWord(const QString& key, const QString& text, qint64 line);
    void addString(const QString& key, const QString& text, qint64 line);
    void addRecord(Record member);
    /// False if they are no grids, so that their text is left to account for.
    bool addFinds(const QString& key, Finds finds);
    void addRemark(const QString& text) { m_beside.add(Surroundings::ofComment(text)); }
    /// A line break or a semicolon, which may part the rows of a flat list.
    void endRow();
    /// Its members are arguments or statements, which speak of one another as fields do.
    void markAsCall() { m_isCall = true; }
    /// It has turned out to be in a format that announces itself, so its members count no more.
    void replaceBy(const Find& announced);

    [[nodiscard]] bool hasFinds() const { return m_hasFinds; }
    [[nodiscard]] Finds close();

private:
    void addValue(const QString& key, const QString& text);
    void addRow(QStringList cells, qint64 line, bool hasKey);
    [[nodiscard]] std::optional<Find> readCells() const;
    [[nodiscard]] QStringList values() const
    {
        return std::accumulate(m_values.begin(), m_values.end(), QStringList());
    }

    QString m_key;
    qint64 m_line;
    bool m_isCall = false;
    Finds m_finds;
    bool m_hasFinds = false;
    /// The members that are lists or strings of cells, and the lines that they stand on.
    std::vector<QStringList> m_rows;
    std::vector<qint64> m_rowLines;
    /// The members that are single values without a key, as they are laid out in rows.
    std::vector<QStringList> m_values{1};
    qsizetype m_valueCount = 0;
    qsizetype m_memberCount = 0;
    /// Of the values at any depth that are no part of a grid.
    qsizetype m_looseCount = 0;
    QString m_title;
    QString m_author;
    Surroundings m_beside;
};

/// The puzzles in a value that is text.
[[nodiscard]] Finds findInString(const QString& text, const QString& key, qint64 lineNumber);

} // namespace ninefold::formats
