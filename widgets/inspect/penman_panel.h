#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace amrlens::widgets {

class PenmanEditor;

/// The editor with its problems and buttons. An edit is kept even when the user leaves without applying it.
class PenmanPanel : public QWidget {
    Q_OBJECT

public:
    explicit PenmanPanel(Document& document, QWidget* parent = nullptr);

    /// Makes the edited text the entry's. Returns false when there was no edit.
    bool apply();

private:
    void showState();

    Document& m_document;
    PenmanEditor* m_editor;
    QLabel* m_problems;
    QPushButton* m_apply;
    QPushButton* m_revert;
};

} // namespace amrlens::widgets
