#pragma once

#include "gui/pages/page.h"

namespace ninefold {

class MakePage : public ScrollingPage {
    Q_OBJECT

public:
    MakePage(Session& session, QWidget* parent);

    void enter(const PageTopic& topic) override;
};

} // namespace ninefold
