#include "formats/strict/lz_string.h"

#include "formats/strict/boards.h"

#include <bit>
#include <map>
#include <optional>
#include <vector>

namespace ninefold::formats {
namespace {

constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t symbolBits = 6;

/// The first three codes. Each later one names a piece of the text so far.
constexpr std::size_t newByte = 0;
constexpr std::size_t newWideCharacter = 1;
constexpr std::size_t endOfText = 2;
constexpr std::size_t firstPiece = 3;

/// A symbol gives its highest bit first, but a number takes its lowest first.
class BitReader {
public:
    explicit BitReader(QStringView code) : m_code(code) {}

    std::optional<std::size_t> take(std::size_t width)
    {
        std::size_t number = 0;
        for (std::size_t place = 0; place < width; ++place, ++m_taken) {
            const qsizetype index = symbolsTaken();
            const std::size_t symbol =
                index < m_code.size() ? alphabet.find(m_code[index].toLatin1()) : alphabet.npos;
            if (symbol == alphabet.npos)
                return std::nullopt;
            number |= (symbol >> (symbolBits - 1 - m_taken % symbolBits) & 1U) << place;
        }
        return number;
    }

    [[nodiscard]] qsizetype symbolsTaken() const
    {
        return static_cast<qsizetype>(m_taken / symbolBits);
    }

private:
    QStringView m_code;
    std::size_t m_taken = 0;
};

class BitWriter {
public:
    void put(std::size_t number, std::size_t width)
    {
        for (std::size_t place = 0; place < width; ++place) {
            m_symbols.back() |= (number >> place & 1U) << (symbolBits - 1 - m_count % symbolBits);
            if (++m_count % symbolBits == 0)
                m_symbols.push_back(0);
        }
    }

    [[nodiscard]] std::string text() const
    {
        std::string code;
        for (const std::size_t symbol : m_symbols)
            code += alphabet[symbol];
        return code.append((4 - code.size() % 4) % 4, '=');
    }

private:
    /// The last one is never full, since other decoders fetch a symbol ahead of what they need.
    std::vector<std::size_t> m_symbols{0};
    std::size_t m_count = 0;
};

struct Piece {
    std::size_t start = 0;
    std::size_t size = 0;
};

struct Unpacked {
    Result<QString, ReadError> text;
    /// How far into the code it got.
    qsizetype reach = 0;
};

Unpacked unpacked(QStringView code)
{
    BitReader bits(code);
    std::u16string text;
    std::vector<Piece> table(firstPiece);
    std::optional<Piece> previous;
    while (const std::optional<std::size_t> next = bits.take(std::bit_width(table.size()))) {
        const std::size_t start = text.size();
        // In a damaged code, this one comes up by chance.
        if (*next == endOfText && QStringView(text).trimmed().endsWith(u'}'))
            return {QString::fromStdU16String(text), bits.symbolsTaken()};
        if (*next == endOfText)
            break;
        if (*next == newByte || *next == newWideCharacter) {
            text += static_cast<char16_t>(bits.take(*next == newByte ? 8 : 16).value_or(0));
            table.push_back({start, 1});
        } else if (*next < table.size()) {
            text.append(text, table[*next].start, table[*next].size);
        } else if (*next == table.size() && previous) {
            text.append(text, previous->start, previous->size) += text[previous->start];
        } else {
            break;
        }
        // The text can grow with the square of the code.
        if (std::ssize(text) > limits::puzzleBytes)
            return {ReadError{.code = Code::PuzzleTooLarge}};
        if (previous)
            table.push_back({previous->start, previous->size + 1});
        previous = {start, text.size() - start};
    }
    return {damagedCode, bits.symbolsTaken()};
}

/// With the wrong slash doubled, a code may still unpack, but to a text that it would not be made
/// of.
bool isPackedFrom(const QString& text, const QString& code)
{
    return toLzString(text.toStdU16String()).starts_with(code.toStdString());
}

/// Some servers fold two slashes into one, and a code goes wrong soon after such a place. So this
/// doubles the last slashes before the fault, and goes on with whichever code gets furthest.
std::optional<QString> unpackedWithSlashesUnfolded(const QString& code, qsizetype reach)
{
    constexpr int slashesBeforeFault = 12;
    constexpr qsizetype mostSymbolsRead = 4'000'000;
    struct Attempt {
        QString code;
        /// The folds before this place are mended.
        qsizetype mended = 0;
    };
    std::multimap<qsizetype, Attempt, std::greater<>> attempts{{reach, {code}}};
    QStringList whole;
    for (qsizetype read = 0; whole.isEmpty() && !attempts.empty() && read < mostSymbolsRead;) {
        const auto best = attempts.extract(attempts.begin());
        const auto& [damaged, mended] = best.mapped();
        qsizetype slash = std::min(best.key() + 1, damaged.size());
        for (int tried = 0; tried < slashesBeforeFault && slash > mended; ++tried) {
            slash = damaged.lastIndexOf(u'/', slash - 1);
            if (slash < mended)
                break;
            const QString unfolded = QString(damaged).insert(slash, u'/');
            const Unpacked attempt = unpacked(unfolded);
            read += unfolded.size();
            if (!attempt.text)
                attempts.insert({attempt.reach, {unfolded, slash + 1}});
            else if (isPackedFrom(*attempt.text, unfolded.first(attempt.reach)))
                whole << *attempt.text;
        }
    }
    whole.removeDuplicates();
    return whole.size() == 1 ? std::optional(whole.front()) : std::nullopt;
}

} // namespace

Result<QString, ReadError> unpackPuzzle(QString code)
{
    // A link that passed through a form has spaces for its plus signs.
    const auto [text, reach] = unpacked(code.replace(u' ', u'+'));
    if (text || text.error().code != Code::DamagedCode || code.size() > limits::lineBytes)
        return text;
    if (std::optional<QString> mended = unpackedWithSlashesUnfolded(code, reach))
        return *std::move(mended);
    return damagedCode;
}

std::string toLzString(std::u16string_view text)
{
    BitWriter bits;
    std::map<std::u16string_view, std::size_t> table;
    const auto width = [&] { return std::bit_width(firstPiece + table.size()); };
    const auto learn = [&](std::size_t start, std::size_t size) {
        table.emplace(text.substr(start, size), firstPiece + table.size());
    };
    for (std::size_t start = 0, size = 0; start < text.size(); start += size) {
        const std::size_t codeWidth = width();
        const bool isNew = !table.contains(text.substr(start, 1));
        if (isNew)
            learn(start, 1);
        if (size > 0)
            learn(start - size, size + 1);
        size = 1;
        while (!isNew && start + size < text.size() && table.contains(text.substr(start, size + 1)))
            ++size;
        const bool isWide = text[start] > 0xff;
        if (isNew) {
            bits.put(isWide ? newWideCharacter : newByte, codeWidth);
            bits.put(text[start], isWide ? 16 : 8);
        } else {
            bits.put(table.at(text.substr(start, size)), codeWidth);
        }
    }
    bits.put(endOfText, width());
    return bits.text();
}

} // namespace ninefold::formats
