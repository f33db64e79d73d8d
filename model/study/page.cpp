#include "model/study/page.h"

#include "model/hub/resources.h"
#include "model/study/json.h"
#include "model/text/files.h"

namespace amrlens::study {
namespace {

using Json = nlohmann::json;

/// Its picture, and the nodes and edges that a mark may be on.
Json describe(const amr::Graph& graph, const exchange::GraphPainter& paint) {
    Json json{{"svg", ""}, {"boxes", Json::array()}, {"places", Json::array()}};
    for (const Mark& place : placesOf(graph))
        json["places"].push_back({{"node", place.node}, {"edge", place.edge}, {"text", placeOf(place, graph)}});
    try {
        const exchange::GraphPicture picture = paint(graph, nullptr);
        json["svg"] = picture.svg;
        for (const auto& [x, y, width, height] : picture.nodes)
            json["boxes"].push_back({{"x", x - 4}, {"y", y - 4}, {"width", width + 8}, {"height", height + 8}});
    } catch (const std::runtime_error&) {
        // The page shows the PENMAN of a graph that is too large to draw.
        json["svg"] = "";
    }
    return json;
}

} // namespace

void writePage(std::ostream& out, const Study& assignment, const exchange::GraphPainter& paint,
               const std::stop_token& stop) {
    Json data{{"design", assignment.design}, {"items", assignment.items}, {"judgements", assignment.judgements()}};
    for (const Item& item : assignment.items) {
        hub::throwIfCancelled(stop);
        if (Json& graph = data["graphs"][item.graph]; graph.is_null())
            graph = describe(item.parsed(), paint);
    }
    const std::filesystem::path parts = hub::resourcesFolder() / "annotation";
    out << text::readBytes(parts / "page.html") << "<script>\nconst data = ";
    // No text may close the script.
    for (const char c : data.dump(-1, ' ', true))
        out << (c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1));
    out << ";\n" << text::readBytes(parts / "page.js") << "</script>\n</html>\n";
}

} // namespace amrlens::study
