#pragma once

#include "gui/print/booklet_recipe.h"

#include <QWidget>

#include <memory>
#include <vector>

class QSpinBox;

namespace ninefold {

namespace Ui {
class BookletFields;
}

/// The fields of a booklet's recipe, and its code. Each follows the other.
class BookletFields : public QWidget {
    Q_OBJECT

public:
    explicit BookletFields(QWidget* parent = nullptr);
    ~BookletFields() override;
    Q_DISABLE_COPY_MOVE(BookletFields)

    void setRecipe(const BookletRecipe& recipe);
    /// While the code is mistyped, the last good one's.
    [[nodiscard]] const BookletRecipe& recipe() const { return m_recipe; }
    [[nodiscard]] bool isCodeMistyped() const;

signals:
    void changed();

private:
    void addKind(PuzzleKind kind);
    void addLevelFields();
    void followKind(int index);
    void followCode(const QString& code);
    void showFields();
    void showCode();

    std::unique_ptr<Ui::BookletFields> m_ui;
    std::array<QSpinBox*, allLevels.size()> m_counts{};
    /// One for each item of the list of kinds.
    std::vector<PuzzleKind> m_kinds;
    BookletRecipe m_recipe;
};

} // namespace ninefold
