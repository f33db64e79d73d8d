#pragma once

#include "widgets/document/inspection.h"

#include <QTextEdit>

namespace amrlens::widgets {

/// One system's sentence, with flagged words underlined. While it is the active one, its words and the graph's
/// nodes light each other up; a click makes it so.
class SentenceView : public QTextEdit {
    Q_OBJECT

public:
    SentenceView(Inspection& inspection, session::StoredOutput sentence, QWidget* parent = nullptr);

    /// Tints the words that the other sentence lacks.
    void compareWith(std::string_view other);
    /// Where a word is, in the viewport.
    QRect wordRect(int word) const;

protected:
    void changeEvent(QEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool isActive() const { return isSame(m_sentence.system, m_inspection.system()); }
    Focus focusAt(QPoint position) const;
    void showHeat();

    Inspection& m_inspection;
    session::StoredOutput m_sentence;
    std::vector<QTextCursor> m_words;
    std::vector<text::Span> m_differences;
};

} // namespace amrlens::widgets
