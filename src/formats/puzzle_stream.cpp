#include "formats/puzzle_stream.h"

#include "core/line.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <cstdio>
#include <utility>

namespace ninefold {

using Code = ReadError::Code;

class PuzzleStream::State {
public:
    std::unique_ptr<QIODevice> device;
    std::optional<ReadError> failure = ReadError{.code = Code::Empty};
    qint64 line = 0;
};

PuzzleStream::PuzzleStream(std::unique_ptr<State> state) : m_state(std::move(state)) {}
PuzzleStream::PuzzleStream(PuzzleStream&&) noexcept = default;
PuzzleStream& PuzzleStream::operator=(PuzzleStream&&) noexcept = default;
PuzzleStream::~PuzzleStream() = default;

PuzzleStream PuzzleStream::fromFile(const QString& path)
{
    auto state = std::make_unique<State>();
    state->device = std::make_unique<QFile>(path);
    if (!state->device->open(QIODevice::ReadOnly))
        state->failure = ReadError{.code = Code::NoSuchFile, .detail = path};
    return PuzzleStream(std::move(state));
}

PuzzleStream PuzzleStream::fromStandardInput()
{
    auto state = std::make_unique<State>();
    auto file = std::make_unique<QFile>();
    file->open(stdin, QIODevice::ReadOnly);
    state->device = std::move(file);
    return PuzzleStream(std::move(state));
}

PuzzleStream PuzzleStream::fromBytes(const QByteArray& bytes)
{
    auto state = std::make_unique<State>();
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes);
    buffer->open(QIODevice::ReadOnly);
    state->device = std::move(buffer);
    return PuzzleStream(std::move(state));
}

PuzzleStream PuzzleStream::fromText(const QString& text)
{
    return fromBytes(text.toUtf8());
}

PuzzleStream PuzzleStream::fromArgument(const QString& argument)
{
    if (argument == u"-")
        return fromStandardInput();
    return isWrittenOut(argument) ? fromText(argument) : fromFile(argument);
}

std::optional<StreamItem> PuzzleStream::next(const std::function<void()>& beforeWaiting)
{
    while (m_state->device->isOpen()) {
        if (beforeWaiting && m_state->device->isSequential())
            beforeWaiting();
        const QByteArray text = m_state->device->readLine();
        if (text.isEmpty())
            break;
        const qint64 line = ++m_state->line;
        if (text.trimmed().isEmpty() || text.startsWith('#'))
            continue;
        m_state->failure.reset();
        const auto grid = parseLine(text.toStdString());
        if (grid)
            return GridBlock{{*grid}, line};
        return BadEntry{{.code = Code::WrongLength, .line = line, .found = text.trimmed().size()}};
    }
    return std::exchange(m_state->failure, std::nullopt);
}

bool isWrittenOut(const QString& argument)
{
    const auto isCell = [](QChar character) { return character.isDigit() || character == u'.'; };
    return !QFileInfo::exists(argument)
           && 2 * std::ranges::count_if(argument, isCell) > argument.size();
}

} // namespace ninefold
