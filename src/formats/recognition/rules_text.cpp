#include "formats/recognition/rules_text.h"

#include "formats/recognition/color_names.h"
#include "formats/recognition/conventions.h"
#include "formats/recognition/phrasings.h"

#include <algorithm>

namespace ninefold::formats::recognition {
namespace {

constexpr const char* wordsOfDoubt =
    "denied wrogn liar lying false incorrect invalid doubler negator halver multiplier "
    "schrödinger schrodinger ambiguous cipher imposter impostor knapp mistake error";

bool isOfKind(const Statement& statement, ClueKind kind)
{
    return statement.meaning && statement.meaning->kind == kind;
}

} // namespace

RulesText::RulesText(const QString& text, int side) : m_side(side)
{
    const std::vector<Clause> clauses = clausesOf(text, side);
    Words all;
    for (const Clause& clause : clauses) {
        all += clause.words;
        for (const Statement& statement : clause.statements) {
            if (std::ranges::count(m_statements, statement) == 0)
                m_statements.push_back(statement);
        }
    }
    // A text in another language would be all asides.
    const bool statesRule = std::ranges::any_of(
        m_statements, [](const Statement& each) { return each.meaning && each.isDescribed; });
    m_isPlain = std::ranges::all_of(clauses, [=](const Clause& clause) {
        return clause.isPlain || (clause.isAside && statesRule);
    });
    m_castsDoubt = hasAnyOf(all, wordsOfDoubt);
    // The file of a Latin square may list boxes all the same.
    m_isPlain &= !all.contains(u"row") || hasAnyOf(all, "sudoku box region");
    noteRepeats(clauses);
    mergeNames();
}

void RulesText::noteRepeats(const std::vector<Clause>& clauses)
{
    Statement topic;
    for (const Clause& clause : clauses) {
        if (!clause.statements.empty())
            topic = clause.statements.front();
        if (!clause.words.contains(u"mayrepeat") || hasAnyOf(clause.words, "arrow diagonal"))
            continue;
        m_letsCagesRepeat |= clause.words.contains(u"cage")
                             || (topic.figure == Figure::Cage && !clause.words.contains(u"line"));
        m_castsDoubt |= isOfKind(topic, ClueKind::Renban) || isOfKind(topic, ClueKind::Nabner);
        m_isPlain &= !hasAnyOf(clause.words, "row column box region")
                     && topic.figure != Figure::Thermometer && topic.figure != Figure::Shade;
    }
}

/// A heading or a legend names a rule that another sentence describes, and the description holds.
void RulesText::mergeNames()
{
    std::vector<Statement> merged;
    std::ranges::copy_if(m_statements, std::back_inserter(merged), &Statement::isDescribed);
    for (const Statement& named : m_statements) {
        if (named.isDescribed)
            continue;
        const bool isFamily =
            named.figure == Figure::Dot || named.figure == Figure::Letter
            || (named.figure == Figure::Thermometer && isOfKind(named, ClueKind::Thermometer));
        const auto described = std::ranges::find_if(merged, [&](const Statement& each) {
            return each.isDescribed && each.figure == named.figure && named.meaning
                   && (isFamily || isOfKind(each, named.meaning->kind))
                   && (each.color.isEmpty() || named.color.isEmpty() || each.color == named.color);
        });
        if (described == merged.end())
            merged.push_back(named);
        else if (described->color.isEmpty() && named.figure == Figure::Line)
            described->color = named.color;
    }
    m_statements = merged;
}

bool RulesText::speaksOf(Figure figure) const
{
    return std::ranges::count(m_statements, figure, &Statement::figure) > 0;
}

bool RulesText::states(Figure figure, ClueKind kind) const
{
    return std::ranges::count(meaningsOf(figure), kind, &Meaning::kind) > 0;
}

std::set<Meaning> RulesText::meaningsOf(Figure figure) const
{
    std::set<Meaning> meanings;
    for (const Statement& statement : m_statements) {
        if (statement.figure == figure && statement.meaning)
            meanings.insert(*statement.meaning);
    }
    return meanings;
}

QString RulesText::nearestNameOf(Figure figure, drawn::Rgba color) const
{
    QString name;
    for (const Statement& each : m_statements) {
        if (each.figure == figure && !each.color.isEmpty() && mayBeCalled(color, each.color)
            && (name.isEmpty() || distanceOf(color, each.color) < distanceOf(color, name)))
            name = each.color;
    }
    return name;
}

/// Empty if the text has no name for it. Of two hues, a name is that of the nearer.
QString RulesText::nameOf(Figure figure, drawn::Rgba color, const Palette& palette) const
{
    const QString name = nearestNameOf(figure, color);
    const auto isNearer = [&](drawn::Rgba other) {
        return (figure == Figure::Dot || !haveOneHue(color, other))
               && nearestNameOf(figure, other) == name
               && distanceOf(other, name) < distanceOf(color, name);
    };
    return name.isEmpty() || std::ranges::any_of(palette, isNearer) ? QString() : name;
}

std::optional<Meaning> RulesText::meaningOf(Figure figure, drawn::Rgba color,
                                            const Palette& palette) const
{
    const QString name = nameOf(figure, color, palette);
    std::set<Meaning> meanings;
    bool isDescribed = false;
    for (const Statement& each : m_statements) {
        if (each.figure == figure && each.color == name && each.meaning) {
            meanings.insert(*each.meaning);
            isDescribed |= each.isDescribed;
        }
    }
    // What holds on a thermometer of either sort is sound for both.
    if (meanings.contains({ClueKind::SlowThermometer}))
        return Meaning{ClueKind::SlowThermometer};
    const auto isRival = [&](drawn::Rgba other) {
        return !haveOneHue(color, other) && nameOf(figure, other, palette).isEmpty();
    };
    const bool isForThese = !name.isEmpty() || (isDescribed && m_isPlain)
                            || (figure != Figure::Dot && std::ranges::none_of(palette, isRival));
    if (meanings.size() == 1 && isForThese)
        return *meanings.begin();
    if (!name.isEmpty())
        return std::nullopt;

    // The text ties these rules to no color, so each has its usual one.
    const std::vector<Meaning> usual = usualMeaningsOf(figure, color, m_side);
    const bool hasTwoWhispers =
        std::ranges::count(meanings, ClueKind::Whispers, &Meaning::kind) > 1;
    std::erase_if(meanings, [&](const Meaning& meaning) {
        return hasTwoWhispers ? std::ranges::count(usual, meaning) == 0
                              : std::ranges::count(usual, meaning.kind, &Meaning::kind) == 0;
    });
    return meanings.size() == 1 ? std::optional(*meanings.begin()) : std::nullopt;
}

} // namespace ninefold::formats::recognition
