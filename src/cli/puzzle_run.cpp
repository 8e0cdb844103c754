#include "cli/puzzle_run.h"

#include "cli/common_options.h"
#include "cli/messages.h"
#include "cli/own_input.h"
#include "platform/console.h"
#include "text/reading/reading.h"

#include <utility>

namespace ninefold::cli {
namespace {

/// `-` stands for standard input.
QString inputOf(const Arguments& arguments)
{
    return arguments.text("INPUT").value_or("-");
}

void answer(const Puzzle& puzzle, const Answers& answers, Piece& piece, const std::stop_token& stop)
{
    const Layout& layout = puzzle.givens().layout();
    if (layout.isAsDrawn() && answers.asDrawn) {
        piece.text += *answers.asDrawn;
        piece.raise(ExitStatus::No);
    } else if (layout.publication() && !layout.hasFog() && answers.asDrawn) {
        // A classic puzzle is judged as one, whatever words came with it.
        answers.one(puzzle.bare(), piece, stop);
    } else {
        answers.one(puzzle, piece, stop);
    }
}

/// Cuts the items of a stream into jobs, on the main thread.
class Feeder {
public:
    Feeder(Pipeline& pipeline, const Answers& answers, Catalogs& catalogs, const QString& input)
        : m_pipeline(pipeline), m_answers(answers), m_catalogs(catalogs),
          m_isOneLine(isWrittenOut(input) && !input.contains(u'\n'))
    {
    }

    void feed(PuzzleStream stream)
    {
        const std::function<void()> beforeWaiting = [this] { flush(); };
        for (bool isFirst = true; m_pipeline.isRunning(); isFirst = false) {
            std::optional<StreamItem> item = stream.next(beforeWaiting);
            if (!item)
                break;
            if (isFirst && !std::holds_alternative<ReadError>(*item))
                submitText(m_answers.header);
            std::visit([this](auto& content) { take(std::move(content)); }, *item);
        }
        submitText(m_answers.footer);
    }

private:
    void take(const PlainLines& block)
    {
        if (!m_answers.many) {
            for (qint64 line = block.firstLine; const classic::Bytes& grid : block.grids)
                take(Puzzle(Grid(grid), {}, line++));
            return;
        }
        flush();
        for (std::span<const classic::Bytes> rest = block.grids; !rest.empty();) {
            const auto part = rest.first(std::min(rest.size(), m_pipeline.batchSize()));
            rest = rest.subspan(part.size());
            m_pipeline.submit(
                part.size(),
                [&many = m_answers.many, grids = std::vector(part.begin(), part.end())](
                    Piece& piece, const std::stop_token&) { many(grids, piece); });
        }
    }

    void take(Puzzle puzzle)
    {
        m_batch.push_back(std::move(puzzle).countedFromOne());
        if (m_batch.size() >= m_pipeline.batchSize())
            flush();
    }

    void take(const BadEntry& entry) { report(entry.error, {.text = m_answers.error}); }
    void take(const ReadError& error) { report(error, {.endsRun = true}); }

    void report(const ReadError& error, Piece piece)
    {
        flush();
        m_catalogs.loadEnglish();
        piece.messages.insert(
            0, messageLine(m_isOneLine ? Reading::refusal(error) : Reading::error(error)));
        piece.status = ExitStatus::Error;
        m_pipeline.submit(std::move(piece));
    }

    void submitText(const std::string& text)
    {
        flush();
        if (!text.empty())
            m_pipeline.submit({.text = text});
    }

    void flush()
    {
        const std::size_t count = m_batch.size();
        if (count == 0)
            return;
        m_pipeline.submit(count, [&answers = m_answers, puzzles = std::exchange(m_batch, {})](
                                     Piece& piece, const std::stop_token& stop) {
            for (const Puzzle& puzzle : puzzles) {
                if (!stop.stop_requested() && !piece.endsRun)
                    answer(puzzle, answers, piece, stop);
            }
        });
    }

    Pipeline& m_pipeline;
    const Answers& m_answers;
    Catalogs& m_catalogs;
    bool m_isOneLine;
    std::vector<Puzzle> m_batch;
};

} // namespace

ExitStatus answerPuzzles(const Arguments& arguments, const Answers& answers)
{
    const QString input = inputOf(arguments);
    Catalogs catalogs;
    PuzzleStream stream = openInput(arguments, answers.format, catalogs);
    if (answers.wording == Wording::UsersLanguage)
        catalogs.loadUsersLanguage();
    else if (answers.wording == Wording::English)
        catalogs.loadEnglish();

    // A progress line would run into what the user is typing.
    const bool isTyped = input == u"-" && platform::isTerminal(platform::Stream::Input);
    Pipeline pipeline(outputOf(arguments), threadsOf(arguments),
                      isTyped ? std::nullopt : std::optional(Goal{}));
    Feeder(pipeline, answers, catalogs, input).feed(std::move(stream));
    return pipeline.finish();
}

PuzzleStream openInput(const Arguments& arguments, std::optional<Format> written,
                       Catalogs& catalogs)
{
    if (isSameFile(inputOf(arguments), outputOf(arguments))) {
        catalogs.loadEnglish();
        if (const auto loss = lossInReplacing(outputOf(arguments), written))
            throw UsageError{"The output is also the input, so it was left as it is. " + *loss};
    }
    const PuzzleKind kind = kindOf(arguments, RulesFor::Reading);
    PuzzleStream stream = PuzzleStream::fromArgument(inputOf(arguments));
    stream.addRules(kind);
    return stream;
}

} // namespace ninefold::cli
