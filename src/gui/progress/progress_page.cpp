#include "gui/progress/progress_page.h"

namespace ninefold {

ProgressPage::ProgressPage(Session& /*session*/, QWidget* parent) : ScrollingPage(parent) {}

void ProgressPage::enter(const PageTopic& /*topic*/)
{
    setFocus();
}

} // namespace ninefold
