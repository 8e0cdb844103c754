#pragma once

#include "core/puzzle_kind.h"

#include <QWidget>

#include <array>

class QCheckBox;
class QComboBox;

namespace ninefold {

class Draft;

/// A row that offers a draft's size and rules.
class KindFields : public QWidget {
    Q_OBJECT

public:
    explicit KindFields(QWidget* parent = nullptr);

    void showDraft(const Draft& draft);

signals:
    void sideChosen(int side);
    void ruleChosen(ninefold::Rule rule, bool applies);

private:
    QComboBox* m_size;
    std::array<QCheckBox*, allRules.size()> m_rules{};
};

} // namespace ninefold
