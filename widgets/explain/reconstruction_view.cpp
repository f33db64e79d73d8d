#include "widgets/explain/reconstruction_view.h"

#include "model/neural/example.h"
#include "widgets/explain/token_text.h"
#include "widgets/style/flag_marks.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QTreeWidget>

namespace amrlens::widgets {

ReconstructionView::ReconstructionView(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_rolesTitle(new QLabel), m_distancesTitle(new QLabel),
      m_roles(new QTreeWidget), m_distances(new QTableWidget) {
    setFocusProxy(m_roles);
    m_roles->setObjectName(QStringLiteral("recoveredRoles"));
    m_roles->setAccessibleName(tr("Recovered roles"));
    m_roles->setHeaderLabels({tr("Nodes"), tr("In the graph"), tr("Recovered")});
    m_roles->setRootIsDecorated(false);
    m_roles->setFrameShape(QFrame::NoFrame);
    m_roles->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_distances->setObjectName(QStringLiteral("recoveredDistances"));
    m_distances->setAccessibleName(tr("Recovered distances"));
    m_distances->setFrameShape(QFrame::NoFrame);
    m_distances->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_distances->setTabKeyNavigation(false);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 8, 10, 0);
    layout->setHorizontalSpacing(18);
    for (int column = 0; QLabel* title : {m_rolesTitle, m_distancesTitle}) {
        title->setObjectName(QStringLiteral("hint"));
        title->setWordWrap(true);
        layout->addWidget(title, 0, column);
        layout->setColumnStretch(column++, 1);
    }
    layout->addWidget(m_roles, 1, 0);
    layout->addWidget(m_distances, 1, 1);
    connect(m_roles, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (row)
            m_inspection.goTo(Focus{row->data(0, Qt::UserRole).toInt(), row->data(1, Qt::UserRole).toInt(), {}});
    });
    connect(&inspection, &Inspection::entryChanged, this, [this] { setExplanation(nullptr); });
}

void ReconstructionView::setExplanation(const analysis::Explanation* explanation) {
    const Pairs pairs = explanation ? Pairs(explanation->recovered) : Pairs();
    showRoles(pairs);
    showDistances(pairs);
    m_roles->setVisible(!pairs.empty());
    m_distances->setVisible(!pairs.empty());
    m_distancesTitle->setVisible(!pairs.empty());
    if (pairs.empty())
        m_rolesTitle->setText(tr("This needs a model with reconstruction heads, and a graph of up to %1 variables.")
                                  .arg(analysis::Explanation::mostRecovered));
}

void ReconstructionView::showRoles(Pairs pairs) {
    const amr::Graph& graph = m_inspection.graph();
    {
        const QSignalBlocker quiet(m_roles);
        m_roles->clear();
    }
    int edges = 0;
    int right = 0;
    for (const auto& pair : pairs) {
        const auto edge = std::ranges::find_if(
            graph.edges, [&](const amr::Edge& it) { return it.source() == pair.source && it.target() == pair.target; });
        const bool isEdge = edge != graph.edges.end();
        // The head is never taught a node with itself, or an edge the other way round.
        if (!isEdge && (pair.role.empty() || amr::distancesFrom(graph, pair.source)[pair.target] <= 1))
            continue;
        const bool isRight = isEdge && edge->relation == pair.role;
        const auto named = [](const std::string& role) {
            return role.empty() ? tr("no edge") : QString::fromStdString(role);
        };
        auto* row = new QTreeWidgetItem(
            {QString::fromStdString(graph.nodes[pair.source].written + " → " + graph.nodes[pair.target].written),
             named(isEdge ? edge->relation : ""),
             QStringLiteral("%1 %2  %3").arg(isRight ? u"✓" : u"✗", named(pair.role), percentText(pair.probability))});
        row->setData(0, Qt::UserRole, isEdge ? edge->child : pair.target);
        row->setData(1, Qt::UserRole, isEdge ? static_cast<int>(edge - graph.edges.begin()) : amr::none);
        m_roles->insertTopLevelItem(isEdge ? edges++ : m_roles->topLevelItemCount(), row);
        right += isRight ? 1 : 0;
    }
    m_rolesTitle->setText(
        tr("Roles: %1 of %2 recovered, %3 invented").arg(right).arg(edges).arg(m_roles->topLevelItemCount() - edges));
}

void ReconstructionView::showDistances(Pairs pairs) {
    const amr::Graph& graph = m_inspection.graph();
    const Colours colours(palette());
    const int count = qFloor(std::sqrt(pairs.size()));
    m_distances->clear();
    m_distances->setRowCount(count);
    m_distances->setColumnCount(count);
    int right = 0;
    for (int row = 0; row < count; ++row) {
        const Pairs own = pairs.subspan(static_cast<std::size_t>(row) * count, count);
        const amr::Node& node = graph.nodes[own.front().source];
        const std::vector<int> distances = amr::distancesFrom(graph, own.front().source);
        m_distances->setHorizontalHeaderItem(row, new QTableWidgetItem(QString::fromStdString(node.variable)));
        m_distances->setVerticalHeaderItem(
            row, new QTableWidgetItem(QString::fromStdString(node.variable + " / " + node.written)));
        for (int column = 0; column < count; ++column) {
            const int truth = std::min(distances[own[column].target], neural::maxDistance);
            const bool isRight = own[column].distance == truth;
            auto* cell = new QTableWidgetItem(isRight ? QString::number(truth)
                                                      : QStringLiteral("%1 (%2)").arg(own[column].distance).arg(truth));
            cell->setTextAlignment(Qt::AlignCenter);
            if (!isRight)
                cell->setForeground(colours.flag(diagnosis::FlagType::SemanticConfusion));
            m_distances->setItem(row, column, cell);
            right += isRight ? 1 : 0;
        }
    }
    m_distances->horizontalHeader()->setMinimumSectionSize(2 * fontMetrics().height());
    m_distances->resizeColumnsToContents();
    m_distances->resizeRowsToContents();
    m_distancesTitle->setText(
        tr("Distances: %1 of %2 recovered; the true one is in brackets").arg(right).arg(count * count));
}

} // namespace amrlens::widgets
