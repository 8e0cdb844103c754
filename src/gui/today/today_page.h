#pragma once

#include "gui/pages/page.h"

namespace ninefold {

class TodayPage : public ScrollingPage {
    Q_OBJECT

public:
    TodayPage(Session& session, QWidget* parent);

    void enter(const PageTopic& topic) override;
};

} // namespace ninefold
