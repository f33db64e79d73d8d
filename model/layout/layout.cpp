#include "model/layout/layout.h"

#include <graphviz/cgraph.h>
#include <graphviz/gvc.h>

#include <array>
#include <cmath>
#include <format>
#include <memory>
#include <mutex>
#include <stdexcept>

extern "C" gvplugin_library_t gvplugin_dot_layout_LTX_library; // NOLINT(readability-identifier-naming): Graphviz's

namespace amrlens::layout {
namespace {

constexpr double pointsPerInch = 72;
/// From this size on, dot's search for the best positions is cut short.
constexpr std::size_t largeGraphEdges = 150;

/// With only dot linked in, Graphviz reads no configuration and loads no fonts.
GVC_t* context() {
    static const std::array<lt_symlist_t, 2> plugins{
        {{"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library}, {nullptr, nullptr}}};
    static const std::unique_ptr<GVC_t, int (*)(GVC_t*)> shared(gvContextPlugins(plugins.data(), 0), gvFreeContext);
    return shared.get();
}

void set(void* object, std::string name, const std::string& value) {
    agsafeset_text(object, name.data(), value.c_str(), "");
}

/// An empty table is the one label whose size can be given.
void reserveLabel(Agedge_t* edge, Size size) {
    std::string name = "label";
    const std::string table =
        std::format(R"(<TABLE BORDER="0" CELLPADDING="0" CELLSPACING="0" FIXEDSIZE="TRUE" WIDTH="{}" HEIGHT="{}">)"
                    "<TR><TD></TD></TR></TABLE>",
                    std::ceil(size.width), std::ceil(size.height));
    agsafeset_html(edge, name.data(), table.c_str(), "");
}

Point flipped(pointf point) {
    return {point.x, -point.y};
}

Geometry::Edge readEdge(Agedge_t* edge) {
    const Point from = flipped(ND_coord(agtail(edge)));
    const Point to = flipped(ND_coord(aghead(edge)));
    // dot gives up on routing an edge now and then; a straight line still shows it.
    Geometry::Edge result{
        .curve = {from, from, to, to}, .tip = to, .label = {(from.x + to.x) / 2, (from.y + to.y) / 2}};
    if (ED_spl(edge) && ED_spl(edge)->size > 0) {
        const bezier& spline = ED_spl(edge)->list[0];
        result.curve.clear();
        for (std::size_t i = 0; i < spline.size; ++i)
            result.curve.push_back(flipped(spline.list[i]));
        result.tip = spline.eflag != 0 ? flipped(spline.ep) : result.curve.back();
    }
    if (ED_label(edge) && ED_label(edge)->set)
        result.label = flipped(ED_label(edge)->pos);
    return result;
}

} // namespace

Geometry layOut(const Shape& shape) {
    if (std::ssize(shape.edges) > maxEdges)
        throw std::runtime_error(
            std::format("the graph has {} edges, and at most {} can be drawn", shape.edges.size(), maxEdges));
    static std::mutex graphviz;
    const std::scoped_lock lock(graphviz);
    GVC_t* engine = context();
    agseterr(AGMAX);
    const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> graph(agopen(nullptr, Agdirected, nullptr), agclose);
    set(graph.get(), "nodesep", "0.22");
    set(graph.get(), "ranksep", "0.42");
    set(graph.get(), "ordering", "out");
    if (shape.edges.size() > largeGraphEdges) {
        set(graph.get(), "nslimit", "1");
        set(graph.get(), "mclimit", "0.2");
    }

    std::vector<Agnode_t*> nodes;
    for (const Size size : shape.nodes) {
        Agnode_t* node = nodes.emplace_back(agnode(graph.get(), nullptr, 1));
        set(node, "shape", "box");
        set(node, "label", "");
        set(node, "fixedsize", "true");
        set(node, "width", std::format("{:.4f}", size.width / pointsPerInch));
        set(node, "height", std::format("{:.4f}", size.height / pointsPerInch));
    }
    std::vector<Agedge_t*> edges;
    for (const Shape::Edge& wanted : shape.edges) {
        Agedge_t* edge =
            edges.emplace_back(agedge(graph.get(), nodes.at(wanted.from), nodes.at(wanted.to), nullptr, 1));
        reserveLabel(edge, wanted.label);
        set(edge, "weight", wanted.inTree ? "4" : "1");
        set(edge, "arrowsize", "0.7");
    }

    if (gvLayout(engine, graph.get(), "dot") != 0)
        throw std::runtime_error("Graphviz could not lay out the graph");
    Geometry geometry;
    for (Agnode_t* node : nodes)
        geometry.nodes.push_back(flipped(ND_coord(node)));
    for (Agedge_t* edge : edges)
        geometry.edges.push_back(readEdge(edge));
    gvFreeLayout(engine, graph.get());
    return geometry;
}

} // namespace amrlens::layout
