#pragma once

#include "widgets/document/inspection.h"

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace amrlens::widgets {

/// The current entry's text. While it is unchanged, it and the graph light each other up.
class PenmanEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit PenmanEditor(Inspection& inspection, QWidget* parent = nullptr);

    /// Exactly as typed; toPlainText() would turn no-break spaces into ordinary ones.
    QString text() const;
    bool isEdited() const { return document()->isModified(); }
    /// The error in the text as it stands, or else its warnings.
    const std::vector<amr::Problem>& problems() const { return m_problems; }
    bool hasError() const { return m_hasError; }

signals:
    void problemsChanged();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void showEntry();
    void check();
    void decorate();
    Focus focusAt(QPoint position) const;
    QTextCursor cursorAt(const amr::Problem& problem) const;

    Inspection& m_inspection;
    QSyntaxHighlighter* m_highlighter;
    std::vector<amr::Problem> m_problems;
    bool m_hasError = false;
    bool m_matchesEntry = true; ///< whether the entry's source spans hold for the text
};

} // namespace amrlens::widgets
