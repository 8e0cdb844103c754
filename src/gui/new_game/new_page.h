#pragma once

#include "gui/pages/page.h"

namespace ninefold {

class NewPage : public ScrollingPage {
    Q_OBJECT

public:
    NewPage(Session& session, QWidget* parent);

    void enter(const PageTopic& topic) override;
};

} // namespace ninefold
