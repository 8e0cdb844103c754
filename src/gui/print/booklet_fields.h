#pragma once

#include "gui/print/booklet_recipe.h"

#include <QWidget>

#include <memory>
#include <vector>

namespace ninefold {

class BookletRowFields;
namespace Ui {
class BookletFields;
}

/// The rows of a booklet, and its code. Each follows the other.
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
    void playWanted();
    void exportWanted();

private:
    void addRow();
    void removeRow(std::size_t index);
    void renew();
    void followCode(const QString& code);
    void appendRowFields();
    void showRows();
    void showCode();
    void announce();

    std::unique_ptr<Ui::BookletFields> m_ui;
    /// One for each row of the recipe.
    std::vector<BookletRowFields*> m_rows;
    BookletRecipe m_recipe;
};

} // namespace ninefold
