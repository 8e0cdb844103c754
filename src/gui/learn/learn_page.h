#pragma once

#include "gui/pages/page.h"

namespace ninefold {

class LearnPage : public ScrollingPage {
    Q_OBJECT

public:
    LearnPage(Session& session, QWidget* parent);

    void enter(const PageTopic& topic) override;
};

} // namespace ninefold
