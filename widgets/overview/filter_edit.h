#pragma once

#include "widgets/document/workbench.h"

#include <QLineEdit>

namespace amrlens::widgets {

/// The workbench's filter, applied as it is typed. Enter selects the first entry that passes.
class FilterEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit FilterEdit(Workbench& workbench, QWidget* parent = nullptr);
};

/// "Entries: 12 of 144", or why the filter cannot be used.
QString describeCount(const Workbench& workbench);

} // namespace amrlens::widgets
