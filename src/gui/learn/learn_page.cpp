#include "gui/learn/learn_page.h"

namespace ninefold {

LearnPage::LearnPage(Session& /*session*/, QWidget* parent) : ScrollingPage(parent) {}

void LearnPage::enter(const PageTopic& /*topic*/)
{
    setFocus();
}

} // namespace ninefold
