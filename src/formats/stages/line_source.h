#pragma once

#include "formats/reader.h"

#include <QFile>
#include <QStringDecoder>

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>

namespace ninefold::formats {

/// Stands for every dash that is longer than a hyphen.
inline constexpr char16_t longDash = u'–';

/// Without the `>` that mail and chat put before a quoted line, or a terminal's color codes.
[[nodiscard]] QString unquoted(QString line);

/// The ASCII character that a full-width form, a curly quote, a dot or a box-drawing character
/// stands for; any other is kept.
[[nodiscard]] QChar plainCharacter(QChar character);

/// In plain characters, and without the tags, entities, fences and escapes of HTML, BBCode,
/// Markdown and LaTeX. Spacing is kept.
[[nodiscard]] QString normalized(QString line);

struct Line {
    Line(qint64 lineNumber, QString decoded);

    [[nodiscard]] bool isComment() const;
    /// Whether it is empty, or only gives the size of a square, as `16 16` does.
    [[nodiscard]] bool isGap() const;
    [[nodiscard]] bool startsWithBracket() const;

    qint64 number = 0;
    QString original;
    /// As written, less the `>` of a quoted line. Titles and documents are taken from here.
    QString raw;
    /// Normalized. Cells are taken from here.
    QString text;
    /// Such a line has no `text`, and no `raw` either unless it may belong to a document.
    bool isTooLong = false;
    /// Its brackets were looked into and held no puzzle.
    bool isSearched = false;
    /// It is part of valid JSON, and so no row of a drawn grid.
    bool isJson = false;
    /// It was made from HTML.
    bool isLaidOut = false;
};

/// Cuts bytes into decoded lines, with look-ahead. It reads no further than it is asked to.
class LineSource {
public:
    /// Only inside a document, or where one or a link begins, may a line exceed
    /// `limits::lineBytes`.
    enum class Context : std::uint8_t { Text, Document };

    explicit LineSource(QByteArray bytes) : m_bytes(std::move(bytes)) {}
    /// The file must be open, unless there is a failure.
    LineSource(std::unique_ptr<QFile> file, std::optional<ReadError> failure);

    /// Null past the end. The line stays where it is until it is skipped.
    [[nodiscard]] Line* peek(std::size_t ahead = 0, Context context = Context::Text);
    /// The lines must have been peeked at.
    void skip(std::size_t count = 1);
    void putBack(Line line) { m_ahead.push_front(std::move(line)); }

    /// The plain 81-character lines that come next and have arrived, straight from the bytes.
    /// The last of them is left, since its regions or other data may follow.
    [[nodiscard]] PlainLines takePlainLines();

    void stopOn(std::stop_token stop) { m_stop = std::move(stop); }
    /// The lines then end. A stage that works long on one line must ask.
    [[nodiscard]] bool isStopped() const { return m_stop.stop_requested(); }

    [[nodiscard]] qint64 bytesRead() const { return m_bytesRead; }
    /// Whether all that has arrived is taken, and more may come.
    [[nodiscard]] bool isDry() const;
    /// Names a picture, an archive or the like from its first bytes. Some text looks like one of
    /// them, so ask only about what could not be read.
    [[nodiscard]] std::optional<ReadError> refusalByType() const;
    /// The last line so far that was not UTF-8, or 0.
    [[nodiscard]] qint64 lastUndecodedLine() const { return m_lastUndecodedLine; }
    /// Why the lines ended early.
    [[nodiscard]] const std::optional<ReadError>& failure() const { return m_failure; }
    /// The function must outlive the reads that follow.
    void callBeforeWaiting(const std::function<void()>* function) { m_beforeWaiting = function; }

private:
    [[nodiscard]] std::string_view unread() const
    {
        return std::string_view(m_buffer).substr(m_start);
    }
    [[nodiscard]] bool wouldWait() const;
    bool fill();
    QByteArray readChunk();
    bool passLineEnd();
    void readLine(Context context);

    /// Null if the input is `m_bytes`.
    std::unique_ptr<QFile> m_file;
    QByteArray m_bytes;
    std::stop_token m_stop;
    qint64 m_bytesRead = 0;
    QByteArray m_firstBytes;
    const std::function<void()>* m_beforeWaiting = nullptr;
    /// For an input with a byte-order mark. Any other is taken to be UTF-8.
    std::optional<QStringDecoder> m_decoder;
    /// UTF-8, which is unread from `m_start` on.
    std::string m_buffer;
    std::size_t m_start = 0;
    bool m_hasEnded = false;
    bool m_followsReturn = false;
    qint64 m_lineCount = 0;
    qint64 m_lastUndecodedLine = 0;
    std::deque<Line> m_ahead;
    std::optional<ReadError> m_failure;
};

} // namespace ninefold::formats
