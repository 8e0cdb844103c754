#include "gui/today/today_page.h"

namespace ninefold {

TodayPage::TodayPage(Session& /*session*/, QWidget* parent) : ScrollingPage(parent) {}

void TodayPage::enter(const PageTopic& /*topic*/)
{
    setFocus();
}

} // namespace ninefold
