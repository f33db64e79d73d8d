#pragma once

#include "model/diagnosis/finding.h"
#include "model/study/study.h"

#include <QTextEdit>

namespace amrlens::widgets {

/// A sentence whose words are picked by dragging, or with the arrow keys and Shift.
class WordPicker : public QTextEdit {
    Q_OBJECT

public:
    explicit WordPicker(QWidget* parent = nullptr);

    void setSentence(const study::Sentence& sentence);
    void setMarks(std::vector<study::Mark> marks);
    text::Span picked() const;
    void pick(text::Span words);
    /// Moves the pick by a word or, with `extends`, its one end.
    void step(int direction, bool extends);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    int wordAt(QPoint position) const;
    void highlight();

    std::vector<text::Span> m_words; ///< positions in the document
    std::vector<study::Mark> m_marks;
    int m_anchor = amr::none;
    int m_cursor = amr::none;
};

/// The flag whose shape and colour a mark has.
diagnosis::FlagType looksLike(const study::Mark& mark);

} // namespace amrlens::widgets
