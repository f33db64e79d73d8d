#pragma once

#include "widgets/document/inspection.h"

#include <QWidget>

class QLineEdit;
class QScrollArea;

namespace amrlens::widgets {

/// Every system's sentence for the current entry, and a line to try one's own.
class SentencePanel : public QWidget {
    Q_OBJECT

public:
    explicit SentencePanel(Inspection& inspection, QWidget* parent = nullptr);

    void focusInput();
    /// Where there is no model to check a sentence.
    void hideInput();

signals:
    void sentenceTyped(const QString& sentence);
    void prefixTyped(const QString& prefix);

private:
    void rebuild();

    Inspection& m_inspection;
    QScrollArea* m_scroll;
    QLineEdit* m_input;
};

} // namespace amrlens::widgets
