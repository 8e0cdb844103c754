#include "formats/recognition/phrasings.h"

#include <algorithm>
#include <array>

namespace ninefold::formats::recognition {
namespace {

using Kind = ClueKind;

constexpr const char* ofChess = "chess move apart away single other another anywhere see via step "
                                "horizontally vertically vice versa then way across than";
constexpr const char* ofThermometer = "strictly tip end start round move moving away toward skip "
                                      "line bulbous go other";
constexpr const char* ofArrow =
    "line same mayrepeat read inorder 2 3 end start head tip path shaft base body";
constexpr const char* ofDot = "between adjacent other than circle edge exactly require mean "
                              "either side orthogonal #";
constexpr const char* ofLetter = "x v 5 10 between adjacent letter edge domino orthogonal either "
                                 "side white";
constexpr const char* ofCage =
    "cage corner dashed dotted same distinct outlined when where present "
    "some sum area";
constexpr const char* ofParity = "opaque shaded filled solid bordered only";
constexpr const char* ofExtremum =
    "than orthogonal unshaded shaded four 4 sign inequality arrow "
    "white strictly immediate share side edge bordering surround whenever "
    "wherever horizontally vertically point";
constexpr const char* ofThirds = "line set three 3 adjacent consecutive group string sequence run "
                                 "mayrepeat exactly complete";

constexpr auto phrasings = std::to_array<Phrasing>({
    {Figure::Board, std::nullopt, "sudoku",
     "row column,box|region alldigits|distinct,alldigits empty,irregular region",
     "box region alldigits distinct once exactly same irregular jigsaw outlined bold boldly empty "
     "fill put write pass set complete using use time only crusts between "
     "occupy",
     "outside"},
    {Figure::Board, std::nullopt, "partial", "", "dot x v xv kropki circle sign"},
    {Figure::Board, std::nullopt, "mayrepeat", "",
     "arrow line diagonal circle pill betweenline littlekiller cage"},
    {Figure::Board, std::nullopt, "fog", "",
     "covered cover clear cleared reveal revealed correct correctly placing entering surround "
     "adjacent war partially some guessing not required needed more area nearby"},
    {Figure::Board, Kind::AntiKnight, "antiknight",
     "knight not same|itself,knight different|distinct", ofChess},
    {Figure::Board, Kind::AntiKing, "antiking",
     "king not same|itself,king different|distinct,touch not same diagonally|corner", ofChess},
    {Figure::Board, Kind::NonConsecutive, "nonconsecutive",
     "adjacent|orthogonal|side|edge not consecutive,not consecutive sudoku", "share sharing",
     "line dot cage diagonally knight king nabner thermometer arrow circle"},
    {Figure::Board, Kind::DisjointGroups, "disjoint",
     "position box|region same|corresponding not|distinct|different",
     "group set subset relative default different multiple occupy more than once",
     "clone row line cage"},
    {Figure::Board, Kind::Windows, "windoku"},
    {Figure::Absence, Kind::NonConsecutive, "allwhite", "negative|full kropki|dot", "", "partial"},
    {Figure::Absence, Kind::NegativeRatio, "allblack", "negative|full kropki|dot", "", "partial"},
    {Figure::Absence, Kind::NegativeXv, "allxv", "negative xv", "", "partial"},

    {Figure::Thermometer, Kind::Thermometer, "thermometer", "thermometer|bulb increase",
     ofThermometer, "slow same not mayrepeat repeat"},
    {Figure::Thermometer, Kind::SlowThermometer, "slow",
     "thermometer|bulb|slow increase same|repeat|mayrepeat,thermometer|bulb not decrease",
     "either stay staying remain tip end start round move moving away toward line but"},
    {Figure::Arrow, Kind::Arrow, "arrow", "arrow sum circle|pill|bulb", ofArrow,
     "outside littlekiller doublearrow inward outward"},
    {Figure::RingedLine, Kind::BetweenLine, "betweenline",
     "line|betweenline between circle|end|bulb,betweenline greater smaller",
     "strictly lie numerically mayrepeat than other somewhere either thin filled",
     "diamond lockout sum not doublearrow"},
    {Figure::RingedLine, Kind::DoubleArrow, "doublearrow", "line sum circle end|two|both|between",
     "same either mayrepeat", "arrow box region middle"},
    {Figure::DiamondLine, Kind::Lockout, "lockout", "diamond line not|outside between|range",
     "differ atleast # end same remaining other strictly lie greater smaller than segment "
     "mayrepeat"},

    {Figure::Line, Kind::Whispers, "whisper", "line|whisper differ atleast",
     "german dutch adjacent # absolute between directly other mayrepeat", "diamond lockout renban"},
    {Figure::Line, Kind::Renban, "renban", "line consecutive",
     "set distinct order sequence run comprise consist but arranged string group make unique serie "
     "occupy single however integer",
     "not adjacent mayrepeat nabner entropic modular low third residue differ"},
    {Figure::Line, Kind::Nabner, "nabner", "line not consecutive distinct|repeat|same",
     "regardless other anywhere where set", "adjacent renban"},
    {Figure::Line, Kind::Palindrome, "palindrome", "line read same",
     "forward backward direction way end either sequence string"},
    {Figure::Line, Kind::RegionSumLine, "regionsum", "line|regionsum sum box|region|segment same",
     "border divide segment pass through different n individual individually separately where "
     "multiple time more than once mayrepeat particular lie"},
    {Figure::Line, Kind::EntropicLine, "entropic", "line low middle high,line third", ofThirds},
    {Figure::Line, Kind::ModularLine, "modular", "line residue,line remainder 3|three",
     "set three 3 adjacent consecutive group string sequence run mayrepeat exactly complete "
     "modulo mod different when divide"},
    {Figure::Line, Kind::ZipperLine, "zipper", "line|zipper sum middle distance|far|equidistant",
     "same away dot spot opposite side circle"},
    {Figure::Diagonal, Kind::FallingDiagonal, "", "diagonal distinct|alldigits|once|sudoku",
     "main long either line exactly positive negative major", "sum outside littlekiller"},

    {Figure::Dot, Kind::WhiteDot, "kropki", "dot consecutive|differ,white circle consecutive",
     ofDot, "not atleast"},
    {Figure::Dot, Kind::BlackDot, "kropki", "dot ratio,black circle ratio", ofDot, "not"},
    {Figure::Letter, Kind::Xv, "xv", "x sum 10", ofLetter, "swapped not", 10},
    {Figure::Letter, Kind::Xv, "xv", "v sum 5", ofLetter, "swapped not", 5},
    {Figure::Sign, Kind::Thermometer, "inequality",
     "inequality|sign point smaller,inequality which smaller|greater",
     "sign between adjacent toward share edge than"},
    {Figure::Chevrons, Kind::Minimum, "minimum", "smaller adjacent inward", ofExtremum, "line"},
    {Figure::Chevrons, Kind::Maximum, "maximum", "greater adjacent outward", ofExtremum, "line"},
    {Figure::Shade, Kind::Minimum, "", "smaller adjacent cell than|shaded", ofExtremum,
     "greater line dot circle thermometer"},
    {Figure::Shade, Kind::Maximum, "", "greater adjacent cell than|shaded", ofExtremum,
     "smaller line dot circle thermometer"},
    {Figure::Disc, Kind::Odd, "oddeven", "circle odd", ofParity, "even line not"},
    {Figure::Disc, Kind::Even, "", "circle even", ofParity, "odd line not"},
    {Figure::Square, Kind::Even, "oddeven", "square even", ofParity, "odd line not"},
    {Figure::Square, Kind::Odd, "", "square odd", ofParity, "even line not"},
    {Figure::Quadruple, Kind::Quadruple, "quadruple",
     "circle appear|position|contain|present surround|four|4|touch",
     "atleast # once corner intersection adjacent twice somewhere meet immediately", "sum not"},
    {Figure::Notes, Kind::PencilMarks, "pencilmark candidate", "list small digit cell", "only"},

    {Figure::Cage, Kind::Cage, "killer", "cage sum", ofCage, "outside"},
    {Figure::Cage, Kind::ExtraRegion, "killer", "cage distinct|alldigits", ofCage},
    {Figure::Shade, Kind::ExtraRegion, "",
     "shaded|gray|extra|color region|area|window|cell|box alldigits|distinct|once",
     "exactly set complete same", "row line cage diagonal"},
    {Figure::Shade, Kind::Clone, "clone", "",
     "shaded region area shape same relative exact exactly other segment", "cage"},

    {Figure::OutsideArrow, Kind::LittleKiller, "littlekiller", "sum diagonal outside|arrow|clue",
     "point mayrepeat direction where numbered path specify line toward"},
    {Figure::OutsideNumber, Kind::Sandwich, "sandwich", "sum between crusts",
     "outside row column located lie themselve"},
    {Figure::OutsideNumber, Kind::XSum, "xsum", "sum first|nearest x|n where|outside",
     "outside row column direction side closest seen edge adjacent start counting"},
    {Figure::OutsideNumber, Kind::Skyscraper, "skyscraper", "outside building visible|seen|see",
     "outside row column direction side height building visible seen see how many taller shorter "
     "smaller greater hide block obscure behind vantage point view looking count before"},
});

const char* nounsOf(Figure figure)
{
    switch (figure) {
    case Figure::Thermometer:
        return "thermometer bulb";
    case Figure::Arrow:
        return "arrow";
    case Figure::Line:
    case Figure::RingedLine:
    case Figure::DiamondLine:
        return "line path loop snake";
    case Figure::Diagonal:
    case Figure::OutsideArrow:
        return "diagonal";
    case Figure::Dot:
        return "dot";
    case Figure::Letter:
        return "x v xv swapped";
    case Figure::Sign:
        return "sign";
    case Figure::Disc:
    case Figure::Quadruple:
        return "circle";
    case Figure::Square:
        return "square";
    case Figure::Cage:
        return "cage";
    case Figure::Shade:
        return "shaded";
    case Figure::OutsideNumber:
        return "outside";
    default:
        return "";
    }
}

std::vector<std::string_view> partsOf(std::string_view list, std::string_view separators)
{
    std::vector<std::string_view> parts;
    while (!list.empty()) {
        parts.push_back(list.substr(0, list.find_first_of(separators)));
        list.remove_prefix(std::min(list.size(), parts.back().size() + 1));
    }
    return parts;
}

} // namespace

bool Phrasing::isNamedIn(const Words& words) const
{
    // The name of a line means nothing else, unlike "arrow".
    return hasAnyOf(words, names) && (figure == Figure::Line || !hasAnyOf(words, exclusions));
}

bool Phrasing::isDescribedIn(const Words& words) const
{
    const auto isThere = [&](std::string_view description) {
        return std::ranges::all_of(partsOf(description, " "),
                                   [&](std::string_view list) { return hasAnyOf(words, list); });
    };
    return std::ranges::any_of(partsOf(descriptions, ","), isThere) && !hasAnyOf(words, exclusions);
}

Words Phrasing::vocabulary() const
{
    Words words;
    for (const char* list : {names, descriptions, extras}) {
        for (const std::string_view word : partsOf(list, " |,"))
            words << QLatin1StringView(word);
    }
    return words;
}

std::span<const Phrasing> allPhrasings()
{
    return phrasings;
}

bool mentions(const Words& words, Figure figure)
{
    return hasAnyOf(words, nounsOf(figure));
}

bool hasAnyOf(const Words& words, std::string_view list)
{
    return std::ranges::any_of(partsOf(list, " |"), [&](std::string_view word) {
        return words.contains(QLatin1StringView(word));
    });
}

} // namespace ninefold::formats::recognition
