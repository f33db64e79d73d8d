#include "widgets/inspect/node_search.h"

namespace amrlens::widgets {

NodeSearch::NodeSearch(Inspection& inspection, QWidget* parent) : QLineEdit(parent), m_inspection(inspection) {
    setObjectName(QStringLiteral("nodeSearch"));
    setPlaceholderText(tr("Find a node…"));
    setAccessibleName(placeholderText());
    setToolTip(tr("A concept, variable or role; Enter goes to the next"));
    setFixedWidth(120);
    connect(this, &QLineEdit::textEdited, this, [this] { findFrom(0); });
    connect(this, &QLineEdit::returnPressed, this, [this] { findFrom(m_found + 1); });
    connect(&inspection, &Inspection::entryChanged, this, [this] { m_found = amr::none; });
}

void NodeSearch::findFrom(int first) {
    const amr::Graph& graph = m_inspection.graph();
    const QString wanted = text().trimmed();
    m_found = amr::none;
    for (int i = 0; i < graph.size() && m_found == amr::none && !wanted.isEmpty(); ++i) {
        const int node = (first + i) % graph.size();
        if (QString::fromStdString(graph.nodes[node].label).contains(wanted, Qt::CaseInsensitive) ||
            QString::fromStdString(graph.nodes[node].variable) == wanted ||
            QString::fromUtf8(graph.roleOf(node)).compare(wanted, Qt::CaseInsensitive) == 0)
            m_found = node;
    }
    m_inspection.goTo(Focus::onNode(m_found));
}

} // namespace amrlens::widgets
