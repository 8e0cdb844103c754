#pragma once

#include "gui/dialogs/scrolling_dialog.h"

namespace ninefold {

class Layout;

/// The rules with pictures, every key, and what Ninefold is. It is accepted when the player asks
/// for the lesson.
class HelpDialog : public ScrollingDialog {
    Q_OBJECT

public:
    enum class Section : std::uint8_t { RulesAndKeys, About };

    HelpDialog(const Layout& atBoard, Section first, QWidget* parent);

private:
    static void addRules(QBoxLayout& section, const Layout& atBoard);
    static void addKeys(QBoxLayout& section, const Layout& atBoard);
    static void addAbout(QBoxLayout& section);
    void addScrollKeys(QWidget* chips);
};

} // namespace ninefold
