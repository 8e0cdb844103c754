#include "gui/new_game/new_page.h"

namespace ninefold {

NewPage::NewPage(Session& /*session*/, QWidget* parent) : ScrollingPage(parent) {}

void NewPage::enter(const PageTopic& /*topic*/)
{
    setFocus();
}

} // namespace ninefold
