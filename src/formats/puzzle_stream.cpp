#include "formats/puzzle_stream.h"

#include "formats/stages/cells.h"
#include "formats/stages/scanner.h"
#include "formats/strict/other_sizes.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <utility>

namespace ninefold {

using formats::ByteSource;

class PuzzleStream::State : public formats::Scanner {
public:
    using Scanner::Scanner;
};

PuzzleStream::PuzzleStream(std::unique_ptr<State> state) : m_state(std::move(state)) {}
PuzzleStream::PuzzleStream(PuzzleStream&&) noexcept = default;
PuzzleStream& PuzzleStream::operator=(PuzzleStream&&) noexcept = default;
PuzzleStream::~PuzzleStream() = default;

PuzzleStream PuzzleStream::fromFile(const QString& path)
{
    return PuzzleStream(std::make_unique<State>(ByteSource::file(path)));
}

PuzzleStream PuzzleStream::fromStandardInput()
{
    return PuzzleStream(std::make_unique<State>(ByteSource::standardInput()));
}

PuzzleStream PuzzleStream::fromBytes(const QByteArray& bytes)
{
    return PuzzleStream(std::make_unique<State>(ByteSource(bytes)));
}

PuzzleStream PuzzleStream::fromText(const QString& text)
{
    return fromBytes(QString(text)
                         .replace(QChar::LineSeparator, u'\n')
                         .replace(QChar::ParagraphSeparator, u'\n')
                         .toUtf8());
}

PuzzleStream PuzzleStream::fromArgument(const QString& argument)
{
    if (argument == u"-")
        return fromStandardInput();
    return isWrittenOut(argument) ? fromText(argument) : fromFile(argument);
}

void PuzzleStream::addRules(const PuzzleKind& kind)
{
    m_state->addRules(kind);
}

void PuzzleStream::stopOn(const std::stop_token& stop)
{
    m_state->stopOn(stop);
}

std::optional<StreamItem> PuzzleStream::next(const std::function<void()>& beforeWaiting)
{
    return m_state->next(beforeWaiting);
}

bool isWrittenOut(const QString& argument)
{
    static const QRegularExpression notInNames(
        R"(\n|^\s*$|^[#\[{<]|https?://|SCv7_|[?&]\w+=|^\d\w*[:#][\w,:]+$|^SumoCue|^N4I|^[^/]*\^[^/]{40}|sudokupad\.app/)");
    static const QRegularExpression suffix(R"([^.]\.[A-Za-w][A-Za-z]{1,10}$)");
    if (QFileInfo::exists(argument))
        return false;
    if (notInNames.match(argument).hasMatch())
        return true;
    const QString text = formats::normalized(argument);
    const qsizetype cells = formats::countCellSymbols(text);
    if (cells >= classic::cellCount - classic::side)
        return true;
    if (text.contains(u'/') || suffix.match(text).hasMatch())
        return false;
    return 4 * cells >= 3 * (text.size() - text.count(u' ') - text.count(u','))
           || text.size() == classic::cellCount
           || formats::readSizedLine(text, formats::Trust::Always).has_value();
}

} // namespace ninefold
