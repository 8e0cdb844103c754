#pragma once

#include <QDialog>

class QTextDocument;

namespace ninefold {

class Layout;

/// The rules with pictures, and every key. It is accepted when the player asks for the lesson.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(const Layout& atBoard, QWidget* parent);

private:
    /// Adds the three rules' pictures to the document, and returns the HTML that shows them.
    [[nodiscard]] QString pictures(QTextDocument& document) const;
    [[nodiscard]] static QList<std::pair<QString, QString>> keys();
};

} // namespace ninefold
