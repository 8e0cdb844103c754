#pragma once

#include "gui/dialogs/scrolling_dialog.h"

namespace ninefold {

class DraftBoard;

/// Takes a draft's title, author and rules in words. Each key is saved as it is typed.
class HeadingDialog : public ScrollingDialog {
    Q_OBJECT

public:
    HeadingDialog(DraftBoard& board, QWidget* parent);

private:
    void addField(const QString& label, const char* name, QWidget* field);
};

} // namespace ninefold
