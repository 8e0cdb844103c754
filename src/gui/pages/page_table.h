#pragma once

#include "gui/session/navigation.h"

#include <QKeySequence>
#include <vector>

class QPainter;
class QWidget;

namespace ninefold {

class Dialogs;
class Page;

/// A page of the rail: a name, an icon and a widget.
struct PageEntry {
    PageName name = PageName::Play;
    /// Of its action, for tests and screen readers.
    const char* id = nullptr;
    QString title;
    QKeySequence key;
    /// Draws with the painter's pen, within 10 units of the origin.
    void (*drawIcon)(QPainter&) = nullptr;
    /// Null for the board's page, which the window always has.
    Page* (*build)(Session&, Dialogs&, QWidget* parent) = nullptr;
};

/// In the order of the rail and of `PageName`, and in the language in force.
[[nodiscard]] std::vector<PageEntry> pageTable();

} // namespace ninefold
