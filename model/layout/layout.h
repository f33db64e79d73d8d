#pragma once

#include <vector>

namespace amrlens::layout {

/// Larger graphs take Graphviz too long, and it cannot be interrupted.
inline constexpr int maxEdges = 1000;

struct Point {
    double x = 0;
    double y = 0;
};

struct Size {
    double width = 0;
    double height = 0;
};

/// A graph as sizes alone: no text reaches Graphviz, so none can be read as its markup.
struct Shape {
    struct Edge {
        int from = 0;
        int to = 0;
        Size label;
        bool inTree = true; ///< tree edges are kept shorter and straighter than the others
    };

    std::vector<Size> nodes;
    std::vector<Edge> edges;
};

/// In the units of the sizes, with y growing downwards.
struct Geometry {
    struct Edge {
        std::vector<Point> curve; ///< a start, then three points for each cubic Bézier piece
        Point tip;                ///< of the arrow, whose base is the curve's end
        Point label;              ///< centre
    };

    std::vector<Point> nodes; ///< centres
    std::vector<Edge> edges;
};

/// Lays the graph out top down with dot, children in their given order. Blocks; calls from several threads take
/// turns, because Graphviz is not thread-safe. Throws std::runtime_error.
Geometry layOut(const Shape& shape);

} // namespace amrlens::layout
