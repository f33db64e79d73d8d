#pragma once

#include "widgets/overview/filter_edit.h"

class QComboBox;
class QMenu;

namespace amrlens::widgets {

/// The filter, the usual questions as one click each, saved filters, and which two systems are compared.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(Workbench& workbench, QWidget* parent = nullptr);

private:
    void fillSavedFilters(QMenu* menu);
    void showSystems();

    Workbench& m_workbench;
    QComboBox* m_system;
    QComboBox* m_against;
};

} // namespace amrlens::widgets
