#pragma once

#include "widgets/inspect/entry_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListView;

namespace amrlens::widgets {

/// The list of entries, with a filter above it and the count below.
class EntryPanel : public QWidget {
    Q_OBJECT

public:
    explicit EntryPanel(Document& document, QWidget* parent = nullptr);

    /// Selects the next listed entry, or with -1 the previous.
    void step(int direction);
    /// The next listed entry with a flag, or with -1 the previous, going round at the ends and ending with the
    /// current one; -1 when there is none.
    int flaggedRow(int direction) const;
    void focusFilter();

protected:
    void changeEvent(QEvent* event) override;

private:
    void applyFilter();
    void showCurrent();
    void showCount();

    Document& m_document;
    EntryModel m_model;
    EntryFilter m_filter;
    QLineEdit* m_text;
    QComboBox* m_show;
    QListView* m_list;
    QLabel* m_count;
    bool m_rowsLeaving = false;
};

} // namespace amrlens::widgets
