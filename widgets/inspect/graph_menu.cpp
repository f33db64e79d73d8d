#include "widgets/inspect/graph_menu.h"

#include "model/amr/edits.h"

#include <QCoreApplication>
#include <QMenu>

namespace amrlens::widgets {
namespace {

struct GraphMenu {
    Q_DECLARE_TR_FUNCTIONS(GraphMenu)
};

constexpr qsizetype maxSwaps = 15;

QString nameOf(const amr::Graph& graph, int edge) {
    const QString name =
        QString::fromStdString(graph.edges[edge].role + ' ' + graph.nodes[graph.edges[edge].child].written);
    return name.left(40).replace(u'&', QStringLiteral("&&"));
}

} // namespace

void fillGraphMenu(QMenu& menu, Document& document, int node) {
    Inspection& inspection = document.inspection();
    const amr::Entry& entry = inspection.entry();
    const amr::Graph& graph = entry.graph;
    const auto addEdit = [&](QMenu& into, const QString& title, const std::string& text) {
        into.addAction(title, &document, [&document, text] { document.revise(QString::fromStdString(text)); });
    };
    if (node > 0)
        addEdit(menu, GraphMenu::tr("&Delete Node"), amr::withoutNode(entry, node));
    if (!graph.nodes[node].isConstant())
        addEdit(menu, GraphMenu::tr("Flip &Polarity"), amr::withPolarityFlipped(entry, node));

    std::vector<int> roles = graph.nodes[node].edges;
    std::erase_if(roles, [&](int edge) {
        const amr::Edge& it = graph.edges[edge];
        return it.inverted || it.role == ":name" || it.role == ":mode" || graph.isWikiLink(it.child) ||
               graph.isNegation(it.child);
    });
    QMenu* swaps = roles.size() > 1 ? menu.addMenu(GraphMenu::tr("&Swap Roles")) : nullptr;
    for (std::size_t second = 1; second < roles.size(); ++second) {
        for (std::size_t first = 0; first < second && swaps->actions().size() < maxSwaps; ++first)
            addEdit(*swaps, GraphMenu::tr("%1 and %2").arg(nameOf(graph, roles[first]), nameOf(graph, roles[second])),
                    amr::withRolesSwapped(entry, roles[first], roles[second]));
    }
    if (!graph.nodes[node].edges.empty()) {
        menu.addSeparator();
        menu.addAction(inspection.folds().nodes.contains(node) ? GraphMenu::tr("&Expand") : GraphMenu::tr("&Collapse"),
                       &inspection, [&inspection, node] { inspection.toggleFold(node); });
    }
}

} // namespace amrlens::widgets
