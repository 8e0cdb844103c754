#pragma once

#include "gui/pages/page.h"

namespace ninefold {

class ProgressPage : public ScrollingPage {
    Q_OBJECT

public:
    ProgressPage(Session& session, QWidget* parent);

    void enter(const PageTopic& topic) override;
};

} // namespace ninefold
