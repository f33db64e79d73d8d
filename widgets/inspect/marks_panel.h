#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace amrlens::widgets {

/// The current entry's tags and note. What is typed is saved after a pause, and before the entry is left.
class MarksPanel : public QWidget {
    Q_OBJECT

public:
    explicit MarksPanel(Document& document, QWidget* parent = nullptr);

    void save();

private:
    void handIn();
    void showMarks();

    Document& m_document;
    QLineEdit* m_tags;
    QPlainTextEdit* m_note;
    QTimer m_pause;
};

/// Tags as the user writes them: separated by commas.
std::vector<std::string> tagsIn(const QString& text);

} // namespace amrlens::widgets
