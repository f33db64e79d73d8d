#pragma once

#include "widgets/document/inspection.h"

#include <QLineEdit>

namespace amrlens::widgets {

/// Finds nodes by concept, variable or role as the user types; Enter goes to the next.
class NodeSearch : public QLineEdit {
    Q_OBJECT

public:
    explicit NodeSearch(Inspection& inspection, QWidget* parent = nullptr);

private:
    void findFrom(int first);

    Inspection& m_inspection;
    int m_found = amr::none;
};

} // namespace amrlens::widgets
