#pragma once

#include "formats/stages/byte_source.h"
#include "formats/stream_item.h"

#include <QStringDecoder>

#include <deque>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>

namespace ninefold::formats {

struct Line {
    Line(qint64 lineNumber, QString decoded);

    [[nodiscard]] bool isComment() const;

    qint64 number = 0;
    QString original;
    /// As written, but for quotation marks. Titles and documents are taken from here.
    QString raw;
    /// Normalized. Cells are taken from here.
    QString text;
    /// Then `text` is empty, and so is `raw` unless the line may belong to a document.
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
    /// Only inside a document, or where one begins, may a line exceed `limits::lineBytes`.
    enum class Context : std::uint8_t { Text, Document };

    explicit LineSource(ByteSource bytes);

    /// Null past the end. The line stays where it is until it is skipped.
    [[nodiscard]] Line* peek(std::size_t ahead = 0, Context context = Context::Text);
    /// The lines must have been peeked at.
    void skip(std::size_t count = 1);
    void putBack(Line line);

    /// The plain 81-character lines that come next and have arrived, straight from the bytes.
    [[nodiscard]] PlainLines takePlainLines();

    void stopOn(std::stop_token stop) { m_stop = std::move(stop); }
    /// The lines then end. A stage that works long on one line must ask.
    [[nodiscard]] bool isStopped() const { return m_stop.stop_requested(); }

    [[nodiscard]] qint64 bytesRead() const { return m_bytesRead; }
    /// Enough to tell a file's type.
    [[nodiscard]] std::string_view firstBytes() const { return m_firstBytes; }
    /// Why the lines ended early.
    [[nodiscard]] const std::optional<ReadError>& failure() const { return m_failure; }
    /// The function must outlive the reads that follow.
    void callBeforeWaiting(const std::function<void()>* function) { m_beforeWaiting = function; }

private:
    [[nodiscard]] std::string_view unread() const;
    bool fill();
    std::size_t readChunk();
    void begin();
    bool passLineEnd();
    void readLine(Context context);

    ByteSource m_bytes;
    std::stop_token m_stop;
    qint64 m_bytesRead = 0;
    std::string m_firstBytes;
    const std::function<void()>* m_beforeWaiting = nullptr;
    std::optional<QStringDecoder> m_wideDecoder;
    /// Holds bytes up to `m_end`, in UTF-8 if the input is wide. The rest is room for more.
    std::string m_buffer;
    std::size_t m_start = 0;
    std::size_t m_end = 0;
    bool m_hasBegun = false;
    bool m_hasEnded = false;
    bool m_followsReturn = false;
    bool m_isInLongLine = false;
    qint64 m_lineCount = 0;
    std::deque<Line> m_ahead;
    std::optional<ReadError> m_failure;
};

} // namespace ninefold::formats
