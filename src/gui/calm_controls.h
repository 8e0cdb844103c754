#pragma once

class QColor;
class QPainter;
class QRect;
class QRectF;
class QStyleOption;
class QStyleOptionProgressBar;

/// The shapes that CalmStyle gives to the fields of a form.
namespace ninefold {

void drawCheckMark(QPainter& painter, const QRectF& box, const QColor& ink);
/// The frame of a line edit, a combo box or a spin box.
void drawFieldFrame(QPainter& painter, const QStyleOption& option);

enum class ChevronDirection : bool { Up, Down };
void drawFieldChevron(QPainter& painter, const QStyleOption& option, const QRectF& box,
                      ChevronDirection direction);

void drawCheckIndicator(QPainter& painter, const QStyleOption& option);
void drawRadioIndicator(QPainter& painter, const QStyleOption& option);
/// A horizontal one.
void drawSliderTrack(QPainter& painter, const QStyleOption& option, const QRect& handle);
void drawProgressTrack(QPainter& painter, const QStyleOptionProgressBar& bar);

} // namespace ninefold
