#pragma once

#include "gui/dialogs/scrolling_dialog.h"

namespace ninefold {

struct Session;

/// Lists every draft, to open or delete.
class DraftsDialog : public ScrollingDialog {
    Q_OBJECT

public:
    DraftsDialog(Session& session, QWidget* parent);
};

} // namespace ninefold
