#include "render/paper/page_rules.h"

#include "render/art/legend.h"

#include <QHash>
#include <QPainter>

#include <algorithm>

namespace ninefold {

PageRules::PageRules(const PaperPage& page)
{
    if (page.kind == PaperPage::Kind::Solutions
        || std::ranges::all_of(page.figures, [](const Figure& figure) {
               return figure.position.layout().kind() == PuzzleKind();
           }))
        return;
    QHash<QString, QStringList> numbers;
    for (const Figure& figure : page.figures) {
        for (const StatedRule& rule : ClueNames::rulesOf(figure.position.layout())) {
            if (!numbers.contains(rule.text))
                m_rules.push_back(rule);
            numbers[rule.text] << QString::number(figure.number);
        }
    }
    for (StatedRule& rule : m_rules) {
        // A picture tells which puzzles are meant, unless the clue has two rules on the page.
        const auto isOfSameKind = [&rule](const StatedRule& other) {
            return other.clue && other.clue->kind == rule.clue->kind;
        };
        const bool isPlain =
            Legend::hasPicture(rule) && std::ranges::count_if(m_rules, isOfSameKind) == 1;
        if (const QStringList& having = numbers[rule.text];
            !isPlain && having.size() < std::ssize(page.figures))
            rule.text = tr("No. %1").arg(having.join(", ")) + " · " + rule.text;
    }
}

qreal PageRules::heightFor(qreal width, const QFont& font) const
{
    return std::ranges::max(columnsFor(width, font), {}, &Column::height).height;
}

void PageRules::paint(QPainter& painter, const QRectF& place, const QFont& font) const
{
    const qreal thinLine = font.pixelSize() / 20.;
    for (const Column& column : columnsFor(place.width(), font))
        Legend(column.rules, font)
            .paint(painter, {place.left() + column.left, place.top(), column.width, column.height},
                   Theme::paper(), thinLine);
}

std::vector<PageRules::Column> PageRules::columnsFor(qreal width, const QFont& font) const
{
    const auto columnOf = [&](auto first, auto last, qreal left, qreal room) {
        return Column{{first, last}, left, room, Legend({first, last}, font).heightFor(room)};
    };
    const Column whole = columnOf(m_rules.begin(), m_rules.end(), 0, width);
    const qreal half = width / 2 - font.pixelSize();
    const auto middle = m_rules.begin() + (std::ssize(m_rules) + 1) / 2;
    const Column left = columnOf(m_rules.begin(), middle, 0, half);
    const Column right = columnOf(middle, m_rules.end(), width - half, half);
    // A short list reads better as one.
    if (m_rules.size() < 4 || whole.height <= std::max(left.height, right.height))
        return {whole};
    return {left, right};
}

} // namespace ninefold
