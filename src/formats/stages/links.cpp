#include "formats/stages/stages.h"

#include "formats/fpuzzles/fpuzzles.h"
#include "formats/scl/scl.h"
#include "formats/stages/cells.h"
#include "formats/strict/codes.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

#include <array>
#include <ranges>
#include <utility>

namespace ninefold::formats {
namespace {

struct Scheme {
    /// Without this in a line, the pattern is not worth trying.
    QStringView sign;
    /// Captures the code.
    QRegularExpression pattern;
    Find (*read)(const QString&);
    /// How long a code may grow by the lines that follow it.
    qsizetype longest = 0;
};

struct CodeMatch {
    const Scheme* scheme = nullptr;
    QString code;
};

Find refuseVariantPage(const QString& name)
{
    return ReadError{.code = Code::UnreadRule, .detail = name};
}

bool hasLink(const Line& line)
{
    static const QRegularExpression address(R"(https?://\S|\bsudoku[a-z.]{0,20}\.[a-z]{2,5}/)");
    return line.text.contains(u'/') && address.match(line.text).hasMatch();
}

const auto& schemes()
{
    using Pattern = QRegularExpression;
    constexpr qsizetype pairs = 2 * classic::cellCount + 3;
    static const auto all = std::to_array<Scheme>({
        {u"SCv7", Pattern("SCv7_32_([0-9a-v]*)"), readCoachCode, limits::documentBytes},
        {u"puz",
         Pattern(
             R"((?:f-puzzles\.com/?\?load=|[/=]fpuz(?:zles)?+(?=N4I|\S{24})|^\s*fpuz(?:zles)?(?=N4I))([\w+/= ]*))"),
         readFPuzzlesCode, limits::puzzleBytes},
        {u"N4", Pattern(R"((?:[/=]|^\s*)(?:scl|ctc)(N4[\w+/= ]*))"), readSclCode,
         limits::puzzleBytes},
        {u"N4I", Pattern(R"(^\s*(N4I[\w+/=]{40,}))"), readFPuzzlesCode, limits::puzzleBytes},
        {u"scf",
         Pattern(
             R"((?:(?:sudokupad\.app|(?:crackingthecryptic|svencodes)\.com)/\S{0,24}?\b|^\s*)scf([0-9A-Za-x]{14}.*))"),
         readScf, classic::cellCount},
        {u"exchange", Pattern(R"(sudokuexchange\.com/\S{0,80}?[?&]s=(\d*[A-Za-z][0-9A-Za-z]*))"),
         readRunLengths, classic::cellCount},
        {u"bd=",
         Pattern(R"(sudokuwiki\.org/((?:killer\w*|jigsaw\w*|sudokux|windoku)\.\w+\?[\w.,&=]*))",
                 anyCase),
         readWikiVariant, limits::lineBytes},
        {u"://",
         Pattern(
             R"(://\S{0,80}?(killer|jigsaw|sudoku-?x|windoku|samurai|diagonal|kenken|kendoku|str8ts|colou?rsudoku)\S{0,40}?[?#/]\S{0,40}?[\w.]{60})",
             anyCase),
         refuseVariantPage},
        {u"J9B", Pattern(R"(\b(J9B[0-9a-z]{20,}))"), readWikiCode, pairs + classic::cellCount},
        {u"9B", Pattern(R"(\b([SXWLM]9B[0-9a-z]{20,}))"), readWikiCode, pairs},
        {u"bd=", Pattern(R"([?&]bd=([0-9a-v]{100,}|\d*[a-v][0-9a-v]*)(?![.\w]))"), readWikiCode,
         pairs},
        {u"SumoCue", Pattern(R"(SumoCueV1([DJ\d=+]*))"), readSumoCue, limits::lineBytes},
        {u"3x3:", Pattern(R"((3x3:d?:k:(?: *\d+ *:)*(?:\d+$)?))"), readJSudoku, limits::lineBytes},
        {u":",
         Pattern(
             R"((?|solo(?:\.html#|:)(\d\d?(?:x\d\d?)?(?!\d)\w*[:#][a-z\d_,]+)|(?<![^\s"'(])(\d\d?(?:x\d\d?|(?=x?j))(?:[a-z]\w*)?:(?=[\d,]*[a-z_])[a-z\d_,]++)(?![\w:]|\.\S)))"),
         readSoloId},
        {u"#", Pattern(R"(^\s*(\d\d?(?:x\d\d?|j)(?:[a-z]\w*)?#\d+)\s*$)"), readSoloId},
    });
    return all;
}

std::optional<CodeMatch> matchScheme(Line& line)
{
    static const Scheme arrows{
        u"^",
        QRegularExpression(
            R"((?<![^\s":])(?=\S*\^)(?=(?:[^\s<>^`v']*+[<>^`v']){16})([0-9A-Za-jv<>^`',.]{70,90})(?![^\s"]))"),
        readArrowLine};
    if (line.isComment())
        return std::nullopt;
    const bool isLink = hasLink(line);
    if (line.text.contains(u'%') && (isLink || line.text.contains(u"N4")))
        line.text = QUrl::fromPercentEncoding(line.text.toUtf8());
    const auto attempt = [](const Scheme& scheme, const QString& text) {
        const auto match =
            text.contains(scheme.sign) ? scheme.pattern.match(text) : QRegularExpressionMatch();
        return match.hasMatch() ? std::optional(CodeMatch{&scheme, match.captured(1)})
                                : std::nullopt;
    };
    // Only a puzzle with many drawings makes a link that is longer than a line may be.
    const QString text =
        line.isTooLong ? QUrl::fromPercentEncoding(line.raw.left(2 * limits::puzzleBytes).toUtf8())
                       : line.text;
    for (const Scheme& scheme : schemes()) {
        if (line.isTooLong && scheme.longest != limits::puzzleBytes)
            continue;
        if (std::optional<CodeMatch> match = attempt(scheme, text))
            return match;
    }
    if (line.isTooLong)
        return std::nullopt;
    // Elsewhere a question mark can be a blank.
    if (isLink)
        line.text.replace(u'?', u'&');
    // Arrows look like the marks of quotation and markup, which are gone from `text`.
    return attempt(arrows, line.original);
}

std::optional<Find> findGnomeCode(const Line& line)
{
    if (!line.raw.contains(u'#'))
        return std::nullopt;
    for (QStringView word : QStringView(line.raw).split(u' ')) {
        while (word.size() > 1 && word.front() != u'#' && word.front() == word.back())
            word = word.sliced(1).chopped(1);
        if (const std::optional<Grid> grid = readGnomeCode(word))
            return Puzzle(*grid, {}, line.number);
    }
    return std::nullopt;
}

/// Adds the lines that continue a code, up to the first that is shorter than the one before.
std::size_t addContinuation(LineSource& lines, QString& code, qsizetype longest)
{
    static const QRegularExpression piece("^(?!3x3|(?:scl|ctc)?N4[ISY]|Sumo)[0-9A-Za-z+/=:*]+$");
    std::size_t count = 1;
    qsizetype width = 0;
    for (const Line* line = nullptr; code.size() < longest && (line = lines.peek(count));) {
        const QString text = QUrl::fromPercentEncoding(line->text.trimmed().toUtf8());
        if (!piece.match(text).hasMatch())
            break;
        code += text;
        ++count;
        if (line->text.size() < std::exchange(width, line->text.size()))
            break;
    }
    return count;
}

/// Gives each link a line of its own, where the next line has links to several puzzles.
void separateLinks(LineSource& lines)
{
    static const QRegularExpression start(
        R"((?<=[\s,;|"'<>(\[])(?=https?://|sudokupad\.app/|(?:scl|ctc|fpuz|fpuzzles)N4))");
    const Line& line = *lines.peek();
    const QString& text = line.isTooLong ? line.raw : line.text;
    if (line.isComment() || !(text.contains(u'/') || text.contains(u"N4")) || !text.contains(start))
        return;
    std::vector<Line> links;
    QSet<QString> codes;
    for (const QString& part : text.split(start)) {
        Line link(line.number, part.trimmed());
        const std::optional<CodeMatch> match = matchScheme(link);
        if (match && !codes.contains(match->code.trimmed())) {
            codes.insert(match->code.trimmed());
            links.push_back(std::move(link));
        }
    }
    if (links.size() < 2)
        return;
    lines.skip();
    for (Line& link : links | std::views::reverse)
        lines.putBack(std::move(link));
}

bool isDamaged(const Find& find)
{
    return find.fault && find.fault->code == Code::DamagedCode;
}

} // namespace

std::optional<Find> findCode(Line& line)
{
    const std::optional<CodeMatch> match = matchScheme(line);
    return match ? match->scheme->read(match->code).announcedOn(line.number) : findGnomeCode(line);
}

std::optional<Find> takeCode(LineSource& lines)
{
    separateLinks(lines);
    Line& line = *lines.peek();
    std::optional<Find> find = findCode(line);
    if (!find)
        return std::nullopt;
    std::size_t count = 1;
    if (std::optional<CodeMatch> match = isDamaged(*find) ? matchScheme(line) : std::nullopt;
        match && line.text.trimmed().endsWith(match->code.trimmed())) {
        match->code = match->code.trimmed();
        count = addContinuation(lines, match->code, match->scheme->longest);
        find = match->scheme->read(match->code).announcedOn(line.number);
    }
    lines.skip(isDamaged(*find) ? 1 : count);
    return find;
}

std::optional<ReadError> diagnoseLink(const Line& line)
{
    static const QRegularExpression payload(R"([/=&][A-Za-z\d+]{24}|^\s*[\w+/=]{100,}\s*$)");
    static const QRegularExpression shortLink(
        R"((?:sudokupad\.app|(?:crackingthecryptic|svencodes)\.com)/(?:[\w/]*[?&]puzzleid=|sudoku/)?+(?!api/|scf|fpuz|pack\w{20})([\w-]{2,60}(?:/[\w-]{1,80})?)(?![\w-]))");
    if (const auto match = shortLink.match(line.text); match.hasMatch())
        return ReadError{.code = Code::ShortLink,
                         .line = line.number,
                         .detail = "https://sudokupad.app/api/puzzle/" + match.captured(1)};
    const bool isLink = hasLink(line);
    if ((isLink || !line.text.contains(u' ')) && line.text.contains(payload))
        return ReadError{.code = Code::UnknownCode, .line = line.number};
    if (isLink)
        return ReadError{.code = Code::LinkWithoutPuzzle, .line = line.number};
    return std::nullopt;
}

} // namespace ninefold::formats
