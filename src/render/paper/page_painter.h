#pragma once

#include "render/paper/booklet.h"
#include "render/paper/page_layout.h"
#include "render/theme.h"

#include <QCoreApplication>

class QFont;
class QPainter;

namespace ninefold {

/// Paints a booklet's pages in vectors, for a printer, a PDF and the preview alike.
class PagePainter {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PagePainter)

public:
    /// The booklet must outlive it. `unprintable` is in millimeters.
    explicit PagePainter(const Booklet& booklet, const QMarginsF& unprintable = {});

    /// At true size by the device's resolution, from the paper's corner.
    void paint(QPainter& painter, const PaperPage& page) const;

    [[nodiscard]] static QString titleOf(const PaperOptions& options);
    /// For a PDF's properties and its file's name.
    [[nodiscard]] static QString documentTitleOf(const Booklet& booklet);
    [[nodiscard]] static QString pageLabel(const Booklet& booklet, int number);
    /// False where no installed font has one of its characters, which then prints as a box.
    [[nodiscard]] static bool hasFontFor(const QString& text);

private:
    /// With no room for the rules yet.
    [[nodiscard]] PageRequest requestFor(const PaperPage& page) const;
    [[nodiscard]] qreal textScale() const;
    [[nodiscard]] QString footerOf(int number) const;
    [[nodiscard]] QFont footerFontFor(const QString& footer, qreal width) const;

    [[nodiscard]] const Theme& theme() const;
    void paintFigures(QPainter& painter, const PaperPage& page) const;
    void paintPageOfRules(QPainter& painter, const PaperPage& page) const;
    void paintNameLine(QPainter& painter, const QRectF& place) const;
    void paintTitle(QPainter& painter, const PageLayout& layout, PaperPage::Kind kind,
                    const QString& title, const QString& subtitle) const;
    void paintCaption(QPainter& painter, const QRectF& place, const Figure& figure,
                      const QString& credit) const;
    void paintPuzzleLine(QPainter& painter, const QRectF& place, const Grid& givens) const;
    void paintFooter(QPainter& painter, const QRectF& place, int number) const;

    const Booklet* m_booklet;
    QMarginsF m_unprintable;
};

} // namespace ninefold
