#pragma once

#include <QDialog>

#include <concepts>

namespace ninefold {

/// Shows a new dialog without blocking the event loop. It deletes itself when it is closed.
template <std::derived_from<QDialog> Dialog>
Dialog* opened(Dialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

} // namespace ninefold
