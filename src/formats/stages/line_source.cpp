#include "formats/stages/line_source.h"

#include "platform/files.h"

#include <QMimeDatabase>
#include <QRegularExpression>

#include <algorithm>
#include <cstring>
#include <utility>

namespace ninefold::formats {
namespace {

constexpr qsizetype chunkBytes = qsizetype{64} << 10;
constexpr std::size_t longestDocument = limits::documentBytes;
constexpr std::size_t cellCount = classic::cellCount;

/// In place, without branches and over a multiple of 16 bytes, so that compilers vectorize it.
/// A map of regions is no plain line: in it most digits stand next to themselves.
bool decodePlainLine(const char* text, classic::Bytes& cells)
{
    const auto valueOf = [](std::uint8_t symbol) {
        return static_cast<std::uint8_t>((symbol - '0') & (symbol == '.' ? 0 : 0xff));
    };
    std::memcpy(cells.data(), text, cellCount);
    std::uint8_t largest = 0;
    for (std::size_t index = 0; index < cellCount - 1; ++index) {
        const std::uint8_t value = valueOf(cells[index]);
        cells[index] = value;
        largest = value > largest ? value : largest;
    }
    cells.back() = valueOf(cells.back());
    std::uint8_t repeats = 0;
    for (std::size_t at = 0; at < cellCount - 1; ++at)
        repeats += std::min<std::uint8_t>(cells[at] == cells[at + 1] ? cells[at] : 0, 1);
    return largest <= classic::side && cells.back() <= classic::side && repeats <= classic::side;
}

std::size_t findLineEnd(std::string_view text, std::size_t from)
{
    const auto isLineEnd = [](char byte) { return byte == '\n' || byte == '\r'; };
    return static_cast<std::size_t>(
        std::ranges::find_if(text.substr(from).begin(), text.end(), isLineEnd) - text.begin());
}

} // namespace

Line::Line(qint64 lineNumber, QString decoded)
    : number(lineNumber), original(std::move(decoded)), raw(unquoted(original)),
      isTooLong(raw.size() > limits::lineBytes)
{
    if (!isTooLong)
        text = normalized(raw);
}

bool Line::isComment() const
{
    static const QRegularExpression errorInSheet(R"(^\s*#(?:[A-Z/0]{3,5}[!?]|N/A)[,;\t])");
    return QStringView(text).trimmed().startsWith(u'#') && !text.contains(errorInSheet);
}

bool Line::isGap() const
{
    static const QRegularExpression size(R"(^\s*(\d\d?) ?[x, ] ?\1\s*$)");
    // Eight tabs are a spreadsheet's empty row.
    return !isTooLong && text.count(u'\t') < classic::side - 1
           && (text.trimmed().isEmpty() || (text.size() < classic::side && text.contains(size)));
}

bool Line::startsWithBracket() const
{
    const QStringView start = QStringView(raw).trimmed();
    return start.startsWith(u'[') || start.startsWith(u'{');
}

LineSource::LineSource(std::unique_ptr<QFile> file, std::optional<ReadError> failure)
    : m_file(std::move(file)), m_hasEnded(failure.has_value()), m_failure(std::move(failure))
{
}

Line* LineSource::peek(std::size_t ahead, Context context)
{
    while (m_ahead.size() <= ahead && passLineEnd())
        readLine(context);
    return ahead < m_ahead.size() ? &m_ahead[ahead] : nullptr;
}

void LineSource::skip(std::size_t count)
{
    for (; count > 0; --count)
        m_ahead.pop_front();
}

PlainLines LineSource::takePlainLines()
{
    PlainLines block{.grids = {}, .firstLine = m_lineCount + 1};
    if (!m_ahead.empty() || !passLineEnd())
        return block;
    // The lines at the end of a chunk would otherwise fall to the slow path.
    if (unread().size() < 2 * (cellCount + 2) && !wouldWait())
        fill();

    std::string_view rest = unread();
    classic::Bytes cells;
    while (rest.size() > cellCount && (rest[cellCount] == '\n' || rest[cellCount] == '\r')
           && decodePlainLine(rest.data(), cells)) {
        if (block.grids.empty())
            block.grids.reserve(rest.size() / (cellCount + 1));
        block.grids.emplace_back(cells);
        m_start = m_buffer.size() - rest.size();
        rest.remove_prefix(cellCount + (rest.substr(cellCount).starts_with("\r\n") ? 2 : 1));
    }
    if (!block.grids.empty())
        block.grids.pop_back();
    m_lineCount += std::ssize(block.grids);
    return block;
}

bool LineSource::isDry() const
{
    return m_ahead.empty() && (unread().empty() || (m_followsReturn && unread() == "\n"))
           && wouldWait();
}

bool LineSource::wouldWait() const
{
    return m_file && !m_hasEnded && !platform::hasInput(*m_file);
}

std::optional<ReadError> LineSource::refusalByType() const
{
    const QMimeType type = QMimeDatabase().mimeTypeForData(m_firstBytes);
    const QString kind = type.preferredSuffix().toUpper();
    const bool isText = type.inherits(QStringLiteral("text/plain")) && kind != u"RTF";
    if (isText || type.isDefault() || kind.isEmpty())
        return std::nullopt;
    const bool isPicture = type.name().startsWith(u"image/");
    return ReadError{.code = isPicture ? ReadError::Code::Picture : ReadError::Code::NotText,
                     .detail = kind};
}

/// Takes what has arrived, and waits only if nothing has.
QByteArray LineSource::readChunk()
{
    if (m_hasEnded)
        return {};
    if (m_beforeWaiting && *m_beforeWaiting && wouldWait())
        (*m_beforeWaiting)();
    QByteArray chunk =
        m_file ? QByteArray(chunkBytes, Qt::Uninitialized) : m_bytes.mid(m_bytesRead, chunkBytes);
    const qint64 count = m_file ? platform::readSome(*m_file, chunk, m_stop) : chunk.size();
    if (count < 0)
        m_failure = {.code = ReadError::Code::CannotRead, .detail = qt_error_string()};
    chunk.truncate(std::max<qint64>(count, 0));
    m_hasEnded = chunk.isEmpty() || isStopped();
    m_bytesRead += chunk.size();
    return chunk;
}

/// False at the end of the input.
bool LineSource::fill()
{
    constexpr qsizetype longestMark = 4;
    constexpr qsizetype binarySample = 64;
    QByteArray chunk = readChunk();
    if (m_firstBytes.isEmpty()) {
        while (chunk.size() < longestMark && !m_hasEnded)
            chunk += readChunk();
        m_firstBytes = chunk;
        if (const auto encoding = QStringConverter::encodingForData(chunk))
            m_decoder.emplace(*encoding);
        if (!m_decoder && chunk.left(binarySample).contains('\0')) {
            m_failure = {.code = ReadError::Code::NotText};
            m_hasEnded = true;
            return false;
        }
    }
    m_buffer.erase(0, std::exchange(m_start, 0));
    const QByteArray text = m_decoder ? QString(m_decoder->decode(chunk)).toUtf8() : chunk;
    m_buffer.append(text.constData(), text.size());
    return !chunk.isEmpty();
}

/// Passes what is left of the line end before. False if no line follows.
bool LineSource::passLineEnd()
{
    while (unread().empty() || (std::exchange(m_followsReturn, false) && unread()[0] == '\n')) {
        if (!unread().empty())
            ++m_start;
        else if (!fill())
            return false;
    }
    return true;
}

void LineSource::readLine(Context context)
{
    const QByteArrayView start = QByteArrayView(unread().data(), std::ssize(unread())).trimmed();
    constexpr std::array beginnings{"[", "{", "<", "http", "sudokupad", "scl", "ctc", "fpuz"};
    const bool isDocument =
        context == Context::Document || std::ranges::any_of(beginnings, [&](const char* text) {
            return start.startsWith(text);
        });
    const std::size_t limit = isDocument ? limits::documentBytes : limits::lineBytes;
    // What is past the limit is not kept.
    std::size_t dropped = 0;
    std::size_t end = findLineEnd(unread(), 0);
    for (; end == unread().size() && dropped + end <= longestDocument;
         end = findLineEnd(unread(), end)) {
        if (dropped + end > limit) {
            dropped += std::exchange(end, 0);
            m_start = m_buffer.size();
        }
        if (!fill())
            break;
    }
    ++m_lineCount;
    if (dropped + end > longestDocument) {
        m_failure = {.code = ReadError::Code::TooLarge, .line = m_lineCount};
        m_hasEnded = true;
        m_start = m_buffer.size();
        return;
    }
    const QByteArrayView bytes(unread().data(),
                               dropped + end > limit ? 0 : static_cast<qsizetype>(end));
    QString text = QString::fromUtf8(bytes);
    if (!bytes.isValidUtf8()) {
        // In GBK the second byte of a character may look like a blank, a bar or a bracket.
        static const QRegularExpression pair(QStringLiteral("\ufffd[@-~]"));
        text.replace(pair, QString(QChar::ReplacementCharacter));
        m_lastUndecodedLine = m_lineCount;
    }
    m_ahead.emplace_back(m_lineCount, std::move(text)).isTooLong |= dropped + end > limit;
    m_followsReturn = unread().substr(end).starts_with('\r');
    m_start = std::min(m_start + end + 1, m_buffer.size());
}

} // namespace ninefold::formats
