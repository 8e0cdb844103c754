#include "formats/stages/line_source.h"

#include "formats/stages/encoding.h"
#include "formats/stages/normalize.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstring>
#include <utility>

namespace ninefold::formats {
namespace {

constexpr std::size_t chunkBytes = std::size_t{64} << 10;
constexpr std::size_t longestLine = limits::lineBytes;
constexpr std::size_t longestDocument = limits::documentBytes;
constexpr std::size_t cellCount = classic::cellCount;

/// In place, without branches and over a multiple of 16 bytes, so that compilers vectorize it.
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
    return largest <= classic::side && cells.back() <= classic::side;
}

std::size_t findLineEnd(std::string_view text, std::size_t from)
{
    const auto isLineEnd = [](char byte) { return byte == '\n' || byte == '\r'; };
    return static_cast<std::size_t>(
        std::ranges::find_if(text.substr(from).begin(), text.end(), isLineEnd) - text.begin());
}

bool opensDocument(std::string_view line)
{
    const std::size_t first = line.find_first_not_of(" \t");
    return first != line.npos && std::string_view("[{<").find(line[first]) != line.npos;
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

LineSource::LineSource(ByteSource bytes) : m_bytes(std::move(bytes)) {}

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

void LineSource::putBack(Line line)
{
    m_ahead.push_front(std::move(line));
}

PlainLines LineSource::takePlainLines()
{
    PlainLines block{.grids = {}, .firstLine = m_lineCount + 1};
    if (!m_ahead.empty() || !passLineEnd())
        return block;
    // A line that straddles two chunks would otherwise fall to the slow path.
    if (unread().size() <= cellCount && findLineEnd(unread(), 0) == unread().size())
        fill();

    std::string_view rest = unread();
    classic::Bytes cells;
    while (rest.size() > cellCount && (rest[cellCount] == '\n' || rest[cellCount] == '\r')
           && decodePlainLine(rest.data(), cells)) {
        if (block.grids.empty())
            block.grids.reserve(rest.size() / (cellCount + 1));
        block.grids.emplace_back(cells);
        m_followsReturn = rest[cellCount] == '\r';
        rest.remove_prefix(cellCount + 1);
        if (m_followsReturn && rest.starts_with('\n')) {
            rest.remove_prefix(1);
            m_followsReturn = false;
        }
    }
    m_start = m_end - rest.size();
    m_lineCount += std::ssize(block.grids);
    return block;
}

std::string_view LineSource::unread() const
{
    return {m_buffer.data() + m_start, m_end - m_start};
}

/// Adds to the unread bytes, as they come. Returns how many.
std::size_t LineSource::readChunk()
{
    if (m_hasEnded)
        return 0;
    if (m_beforeWaiting && *m_beforeWaiting && m_bytes.wouldWait())
        (*m_beforeWaiting)();
    if (m_start > 0) {
        std::ranges::copy(unread(), m_buffer.begin());
        m_end -= std::exchange(m_start, 0);
    }
    m_buffer.resize(std::max(m_buffer.size(), m_end + chunkBytes));
    const auto count = m_bytes.read({m_buffer.data() + m_end, chunkBytes}, m_stop);
    if (!count)
        m_failure = count.error();
    const std::size_t added = count ? static_cast<std::size_t>(*count) : 0;
    m_hasEnded = added == 0 || isStopped();
    m_bytesRead += static_cast<qint64>(added);
    m_end += added;
    return added;
}

/// False at the end of the input.
bool LineSource::fill()
{
    std::size_t added = readChunk();
    if (!m_hasBegun) {
        begin();
        added = m_end - m_start;
    }
    if (m_wideDecoder && added > 0) {
        m_end -= added;
        const QString text =
            m_wideDecoder->decode({m_buffer.data() + m_end, static_cast<qsizetype>(added)});
        m_buffer.resize(m_end);
        m_buffer += text.toStdString();
        m_end = m_buffer.size();
    }
    return added > 0 || !m_hasEnded;
}

void LineSource::begin()
{
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    constexpr std::size_t longestMark = 4;
    constexpr std::size_t longestSignature = 4096;
    m_hasBegun = true;
    while (m_end < longestMark && !m_hasEnded)
        readChunk();
    m_firstBytes = unread().substr(0, longestSignature);
    if (const auto encoding = wideEncodingOf(unread())) {
        m_wideDecoder.emplace(*encoding);
    } else if (auto refusal = refuseBinary(m_firstBytes)) {
        m_failure = std::move(refusal);
        m_hasEnded = true;
        m_start = m_end;
    } else if (unread().starts_with(byteOrderMark)) {
        m_start = byteOrderMark.size();
    }
}

/// Passes what is left of the line before. False if no line follows.
bool LineSource::passLineEnd()
{
    std::size_t passed = 0;
    while (true) {
        const std::string_view rest = unread();
        if (rest.empty()) {
            if (!fill())
                return false;
        } else if (m_isInLongLine) {
            const std::size_t end = findLineEnd(rest, 0);
            m_isInLongLine = end == rest.size();
            m_followsReturn = !m_isInLongLine && rest[end] == '\r';
            m_start += m_isInLongLine ? end : end + 1;
            passed += end;
            m_hasEnded = m_hasEnded || (m_isInLongLine && passed > longestDocument);
            if (m_isInLongLine && passed > longestDocument)
                m_failure = {.code = ReadError::Code::TooLarge, .line = m_lineCount};
        } else if (std::exchange(m_followsReturn, false) && rest.front() == '\n') {
            ++m_start;
        } else {
            return true;
        }
    }
}

void LineSource::readLine(Context context)
{
    const auto limit = [&] {
        const bool isDocument =
            context == Context::Document || opensDocument(unread().substr(0, longestLine));
        return isDocument ? longestDocument : longestLine;
    };
    std::size_t end = findLineEnd(unread(), 0);
    while (end == unread().size() && end <= limit() && fill())
        end = findLineEnd(unread(), end);

    ++m_lineCount;
    if (end > longestDocument) {
        m_failure = {.code = ReadError::Code::TooLarge, .line = m_lineCount};
        m_hasEnded = true;
        m_start = m_end;
    } else if (end > limit()) {
        m_ahead.emplace_back(m_lineCount, QString()).isTooLong = true;
        m_isInLongLine = true;
    } else {
        m_ahead.emplace_back(m_lineCount, decodeLine(unread().substr(0, end)));
        m_followsReturn = unread().substr(end).starts_with('\r');
        m_start = std::min(m_start + end + 1, m_end);
    }
}

} // namespace ninefold::formats
