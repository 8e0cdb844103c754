#include "render/theme.h"

#include <QTest>
#include <QVector3D>

#include <algorithm>
#include <cmath>

namespace theme_test {

using namespace ninefold;

namespace {

/// Each with the contrast that its inks must have.
QList<std::pair<Theme, double>> screenThemes()
{
    return {{Theme::light(), 4.5},
            {Theme::dark(), 4.5},
            {Theme::highContrastLight(), 7.},
            {Theme::highContrastDark(), 7.}};
}

QVector3D lightOf(const QColor& color)
{
    const auto linear = [](float part) {
        return part <= 0.04045F ? part / 12.92F : std::pow((part + 0.055F) / 1.055F, 2.4F);
    };
    return {linear(color.redF()), linear(color.greenF()), linear(color.blueF())};
}

float luminanceOf(QVector3D light)
{
    return QVector3D::dotProduct(light, {0.2126F, 0.7152F, 0.0722F});
}

/// As WCAG 2 defines it.
double contrast(const QColor& first, const QColor& second)
{
    const double ratio =
        (luminanceOf(lightOf(first)) + 0.05) / (luminanceOf(lightOf(second)) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// In CIELAB, where a distance of about 2 can just be seen.
QVector3D labOf(QVector3D light)
{
    const auto bent = [](float part) {
        return part > 0.008856F ? std::cbrt(part) : 7.787F * part + 16.F / 116;
    };
    const float x = bent(QVector3D::dotProduct(light, {0.4339F, 0.3762F, 0.1899F}));
    const float y = bent(luminanceOf(light));
    const float z = bent(QVector3D::dotProduct(light, {0.0177F, 0.1095F, 0.8728F}));
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

float distance(const QColor& first, const QColor& second)
{
    return labOf(lightOf(first)).distanceToPoint(labOf(lightOf(second)));
}

/// The least for normal sight, protanopia and deuteranopia, by the model of Machado et al. (2009).
float colorBlindDistance(const QColor& first, const QColor& second)
{
    using Sight = std::array<QVector3D, 3>;
    constexpr Sight protanopia{
        {{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}};
    constexpr Sight deuteranopia{
        {{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}};
    float least = distance(first, second);
    for (const Sight& sight : {protanopia, deuteranopia}) {
        const auto seen = [&](const QColor& color) {
            QVector3D light;
            for (int part = 0; const QVector3D& weights : sight)
                light[part++] =
                    std::clamp(QVector3D::dotProduct(weights, lightOf(color)), 0.F, 1.F);
            return labOf(light);
        };
        least = std::min(least, seen(first).distanceToPoint(seen(second)));
    }
    return least;
}

QList<QColor> plainFillsOf(const Theme& theme)
{
    return QList<QColor>(theme.regionCells.begin(), theme.regionCells.end())
           + QList{theme.cell, theme.extraCell};
}

QList<QColor> cursorFillsOf(const Theme& theme)
{
    return QList<QColor>(theme.regionPeers.begin(), theme.regionPeers.end())
           + QList{theme.peer, theme.extraPeer, theme.sameDigit};
}

/// The pairs for which `measure` is less than `least`.
template <typename Measure>
QString pairsBelow(double least, Measure measure, const QList<QColor>& some,
                   const QList<QColor>& others)
{
    QStringList pairs;
    for (const QColor& one : some) {
        for (const QColor& other : others) {
            if (const double value = measure(one, other); value < least)
                pairs << QString("%1 %2: %3").arg(one.name(), other.name()).arg(value, 0, 'f', 1);
        }
    }
    return pairs.join(", ");
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void everyInkIsReadableOnEveryFill()
    {
        for (const auto& [theme, least] : screenThemes()) {
            const QList fills = plainFillsOf(theme) + cursorFillsOf(theme)
                                + QList<QColor>(theme.playerFills.begin(), theme.playerFills.end())
                                + QList{theme.errorFill, theme.hintFill, theme.spotFill,
                                        theme.window, theme.surface};
            const QList inks{theme.given, theme.entry,   theme.note,
                             theme.error, theme.premise, theme.tried};
            QCOMPARE(pairsBelow(least, contrast, inks, fills), "");
            QCOMPARE(pairsBelow(least, contrast, {theme.hues.begin(), theme.hues.end()},
                                plainFillsOf(theme) << theme.hintFill),
                     "");
            QCOMPARE(pairsBelow(least, contrast, {theme.coloredNote},
                                QList<QColor>(theme.noteFills.begin(), theme.noteFills.end())
                                    << theme.hintDisc),
                     "");
            // WCAG asks less of a shape than of text.
            QCOMPARE(
                pairsBelow(3, contrast, {theme.hintLine}, plainFillsOf(theme) << theme.hintFill),
                "");
        }
    }

    void aHintIsTakenForNothingElseEvenByTheColorBlind()
    {
        for (const auto& [theme, least] : screenThemes()) {
            QCOMPARE(pairsBelow(15, colorBlindDistance, {theme.hintFill, theme.spotFill},
                                plainFillsOf(theme) + cursorFillsOf(theme) << theme.errorFill),
                     "");
            QCOMPARE(pairsBelow(20, colorBlindDistance, {theme.hintLine, theme.hintDisc},
                                {theme.error, theme.entry, theme.given}),
                     "");
        }
    }

    void regionsDifferAndEveryHighlightShowsOnThem()
    {
        for (const auto& [theme, least] : screenThemes()) {
            const QList<QColor> regions(theme.regionCells.begin(), theme.regionCells.end());
            const QList<QColor> peers(theme.regionPeers.begin(), theme.regionPeers.end());
            for (qsizetype tint = 1; tint < regions.size(); ++tint)
                QCOMPARE(pairsBelow(4, distance, {regions[tint]}, regions.first(tint)), "");
            QCOMPARE(pairsBelow(4.5, colorBlindDistance, peers, regions), "");
            QCOMPARE(pairsBelow(6, colorBlindDistance, {theme.sameDigit}, regions + peers), "");
            QCOMPARE(pairsBelow(7, distance, {theme.errorFill, theme.extraCell}, regions), "");
            QCOMPARE(pairsBelow(6, distance, {theme.playerFills.begin(), theme.playerFills.end()},
                                regions),
                     "");
        }
    }

    void darkColorsDifferFromTheirNeighbors()
    {
        const auto& fills = Theme::dark().playerFills;
        for (int number = 1; number < Color::capacity; ++number) {
            const QColor one = fills[Color(number)];
            const QColor next = fills[Color(number + 1)];
            QVERIFY2(std::hypot(one.red() - next.red(), one.green() - next.green(),
                                one.blue() - next.blue())
                         > 36,
                     qPrintable(one.name()));
        }
    }
};

QTEST_MAIN(ThemeTest)

} // namespace theme_test

#include "theme_test.moc"
