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
    explicit EntryPanel(Workbench& workbench, QWidget* parent = nullptr);

    void focusFilter();

protected:
    void changeEvent(QEvent* event) override;

private:
    void showFilter();
    void showCount();

    Workbench& m_workbench;
    EntryModel m_model;
    QLineEdit* m_text;
    QComboBox* m_show;
    QListView* m_list;
    QLabel* m_count;
};

} // namespace amrlens::widgets
