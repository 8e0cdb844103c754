#include "formats/recognition/words.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <array>

namespace ninefold::formats::recognition {
namespace {

/// The first word of each stands for the others.
constexpr auto synonyms = std::to_array<const char*>({
    "not cannot cant never no non without nor neither dont doesnt mustnt arent isnt",
    "digit number numeral value",
    "repeat repeated repeating repetition duplicate duplicated",
    "sum summing summed add adding added total totaling totalling",
    "increase increasing ascend ascending rise rising grow",
    "decrease decreasing descend fall",
    "differ difference differing",
    "same identical equal equally",
    "adjacent neighbor neighbour neighboring neighbouring adjoining successive sequential next",
    "adjacent beside contiguous",
    "given shown marked indicated drawn provided printed written displayed specified listed",
    "join joined joining connect connected connecting separate separated separating link linked",
    "join attached",
    "contain containing include including hold has have having feature",
    "greater larger higher bigger",
    "smaller lower less lesser",
    "middle medium mid center centre central midpoint",
    "orthogonal orthogonally",
    "surround surrounding around",
    "touch touching touched touches",
    "point pointing pointed facing",
    "read reading",
    "start starting begin beginning",
    "end endpoint",
    "pass passing passes passed visit visited enter cross crosses",
    "divide divided cut split break",
    "segment section part",
    "border boundary boundaries",
    "position place placed location",
    "allowed allow permitted permit",
    "normal standard usual regular classic default",
    "apply applies",
    "appear appearing occur",
    "occupy occupies occupied",
    "box boxes",
    "x xs xes",
    "v vs",
    "line stripe",
    "thermometer thermo",
    "circle circled disc disk",
    "pill oval",
    "cage caged",
    "sign symbol marker marking",
    "shaded highlighted colored coloured",
    "color colour",
    "gray grey",
    "gold golden",
    "palindrome palindromic",
    "entropic entropy",
    "sandwich sandwiched",
    "quadruple quad",
    "clone cloned",
    "minimum min",
    "maximum max",
    "5 five",
    "6 six",
    "9 nine",
    "10 ten",
});

struct Phrase {
    /// %1 is the highest digit, and %2 captures a number.
    const char* pattern;
    const char* words;
};

/// In the order in which they are replaced.
constexpr auto phrases = std::to_array<Phrase>({
    {R"(\d+ ?(?:x|by) ?\d+)", "size"},
    {R"((?:if|where|when|as long as|provided|given|as) (?:\w+ ){0,3}allowed(?: by)?(?: \w+){0,3} (?:rule|constraint))",
     ""},
    {R"((?:if|where) other rule allowed)", ""},
    {R"(not negative constraint(?: apply)?|negative constraint (?:do|doe) not apply)", "partial"},
    {R"(not (?:necessarily )?(?:all|every)|(?:may|might) not (?:all )?be given|not necessarily given)",
     "partial"},
    {R"(not apply)", "denied"},
    {R"(^one (?=of the|line|cage|arrow|thermometer|dot|clue))", "except "},
    {R"((?:not|some|indeterminate)(?: particular| specific| necessarily| in| that)* order)",
     "order"},
    {R"(not circle cell)", "cell"},
    {R"(not inclusive|not contain the (?=1 and))", " "},
    {R"((?:distinct|unique) sum)", "different sum"},
    {R"(at least (once|twice))", R"(\1)"},
    {R"(all (?:possible |such |of |the )*white (?:kropki )?dot (?:are|contain been) given)",
     "allwhite"},
    {R"(all (?:possible |such |of |the )*black (?:kropki )?dot (?:are|contain been) given)",
     "allblack"},
    {R"(all (?:possible |such |of |the |white |black |and |kropki )*dot (?:are|contain been) given)",
     "allwhite allblack"},
    {R"(all (?:possible |such |of |the )*(?:x (?:and |or )?v|v (?:and |or )?x|xv) (?:\w+ )?(?:are|contain been) given)",
     "allxv"},
    {R"((?:not|none)(?: be| contain| any| a| digit| of| them| may| can| must| is| are| ever)* repeat)",
     "distinct"},
    {R"((?:may|can)(?: be| contain| also)* repeat|repeat (?:digit )?(?:are|is) allowed)",
     "mayrepeat"},
    {R"((?:at least|minimum (differ )?of|not smaller than) %2)", R"(\1 atleast #\2)"},
    {R"(%2 or (?:more|greater))", R"(atleast #\1)"},
    {R"(ratio (?:of )?1 (?:to )?%2)", R"(ratio #\1)"},
    {R"(ratio (?:of )?%2 (?:to )?1)", R"(ratio #\1)"},
    {R"(1 (?:to )?%2 ratio)", R"(ratio #\1)"},
    {R"(%2 (?:to )?1 ratio)", R"(ratio #\1)"},
    {R"(double arrow)", "doublearrow"},
    {R"((?:double|twice|half)(?= the| of| that| as))", "ratio #2"},
    {R"(differ (?:in digit )?(?:by|of) (?:exactly )?%2)", R"(differ #\1)"},
    {R"(exactly %2 (?:greater|smaller|more) than)", R"(differ #\1)"},
    {R"(1 (?:to |through |thru )?%1)", "alldigits"},
    {R"(1 and (?:the |digit )*%1)", "crusts"},
    {R"(1 (?:2 |to |2 or )?3|4 (?:5 |to |5 or )?6|7 (?:8 |to |8 or )?9|123|456|789)", "third"},
    {R"(1 4 (?:or )?7|2 5 (?:or )?8|3 6 (?:or )?9|147|258|369)", "residue"},
    {R"((?<!v |v or |v or an |v and )x (?:(?!v |10 )\w+ ){0,6}sum (?:up )?to 5|)"
     R"((?<!x |x or |x or a |x and )v (?:(?!x |5 )\w+ ){0,6}sum (?:up )?to 10)",
     "swapped"},
    {R"(x sum(?! to| up| 10))", "xsum"},
    {R"(little killer)", "littlekiller"},
    {R"(region sum(?= line| rule|$))", "regionsum"},
    {R"(between line)", "betweenline"},
    {R"(slow thermometer)", "slow"},
    {R"(anti (knight|king))", R"(anti\1)"},
    {R"(odd even|even odd)", "oddeven"},
    {R"(greater than (?=sign|rule|sudoku))", "inequality "},
    {R"(pencil mark)", "pencilmark"},
    {R"((?:top|upper) left(?: hand)?)", "corner"},
    {R"(left to right|top to bottom|rightward|downward)", "inorder"},
});

QString stemOf(const QString& word)
{
    static const QHash<QString, QString> stems = [] {
        QHash<QString, QString> table;
        for (const char* row : synonyms) {
            const QStringList words = QString::fromUtf8(row).split(u' ');
            for (const QString& each : words)
                table.insert(each, words.front());
        }
        return table;
    }();
    if (stems.contains(word) || word.size() < 4 || !word.endsWith(u's') || word.endsWith(u"ss"))
        return stems.value(word, word);
    return stems.value(word.chopped(1), word.chopped(1));
}

/// What is left has only sentences, which end with a line break, and words.
QString withoutPunctuation(const QString& text)
{
    static const std::array<std::pair<QRegularExpression, QString>, 9> steps{{
        {QRegularExpression(R"((?m)^[ (]{0,9}(?:\d[.)] |\+))"), ""},
        {QRegularExpression(R"(['’‘`´])"), ""},
        {QRegularExpression(R"(\b(e|i)\. ?(g|e)\b\.?)"), R"(\1\2)"},
        {QRegularExpression(R"(\((?:eg|for example|for instance|such as)\b[^()]{0,200}\))"), " "},
        {QRegularExpression(R"(\\n|[.!?;](?!\d))"), "\n"},
        {QRegularExpression(
             R"(\b(?:eg|for example|for instance|as an example|in other words|such as|like(?= \d))\b.*)"),
         ""},
        {QRegularExpression(R"((?<=\d), ?(?=\d|or\b))"), " "},
        {QRegularExpression(R"([,&])"), " and "},
        // Signs of arithmetic stay, as words that no rule has.
        {QRegularExpression(R"([^\p{L}\p{N}\n+=%^])"), " "},
    }};
    QString plain = text.normalized(QString::NormalizationForm_KC).toLower().replace(u'×', u'x');
    for (const auto& [pattern, replacement] : steps)
        plain.replace(pattern, replacement);
    return plain;
}

} // namespace

QList<Words> sentencesOf(const QString& text, int side)
{
    QStringList lines;
    for (const QString& line : withoutPunctuation(text).split(u'\n')) {
        Words words = line.split(u' ', Qt::SkipEmptyParts);
        for (QString& word : words)
            word = stemOf(word);
        lines << words.join(u' ');
    }
    QString whole = lines.join(u'\n');
    for (const Phrase& phrase : phrases) {
        const QString pattern = QString::fromUtf8(phrase.pattern)
                                    .replace("%1", QString::number(side))
                                    .replace("%2", R"((\d\d?|one|two|three|four))");
        whole.replace(QRegularExpression(R"((?m)(?<!#)\b(?:)" + pattern + R"()\b)"), phrase.words);
    }
    for (int number = 0; const char* name : {"#one", "#two", "#three", "#four"})
        whole.replace(name, u'#' + QString::number(++number));

    QList<Words> sentences;
    for (const QString& line : whole.split(u'\n'))
        sentences << line.split(u' ', Qt::SkipEmptyParts);
    sentences.removeAll(Words());
    return sentences;
}

bool isFiller(const QString& word)
{
    static const QStringList list =
        QStringLiteral(
            "a an the and or of in on at to by with within inside into from for as that which "
            "those these thi their them they it its there is are be being been must will should do "
            "doe always also ie so such each every all any both one two digit cell grid puzzle "
            "rule constraint clue normal apply contain given join along up show indicate give "
            "represent mark tell you appear form small little large big light dark pale "
            "respectively respective corresponding if can may note here position possible "
            "necessarily size pair where when then bold exact already "
            "well")
            .split(u' ');
    static const QSet<QString> fillers(list.begin(), list.end());
    return fillers.contains(word);
}

} // namespace ninefold::formats::recognition
