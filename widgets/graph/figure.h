#pragma once

#include "model/exchange/export_job.h"
#include "widgets/graph/drawing.h"

namespace amrlens::widgets {

/// A graph for a paper or a slide, with one system's heat, sentence, flags and legend. Any one thread may use it.
class Figure {
public:
    struct Content {
        amr::Graph graph;
        std::optional<session::StoredOutput> sentence;
        float threshold = diagnosis::flagThreshold;
        QPalette palette = paletteFor(Qt::ColorScheme::Light);
        amr::Folds folds{};
        bool graphOnly = false; ///< heat and flags, but no text under it
    };

    /// Blocks. Throws std::runtime_error for a graph that is too large to lay out.
    explicit Figure(Content content);

    QImage image() const;
    QByteArray svg() const;
    /// Writes SVG, PDF or PNG, by the extension. Throws std::runtime_error.
    void save(const std::filesystem::path& path) const;
    /// Whether save() knows the name's extension.
    static bool canSave(const std::filesystem::path& path);

    /// Draws reports and figures for runExport().
    static exchange::Artist artist(float threshold, const QPalette& palette);

private:
    /// Returns the height of the text under the graph; paints it when there is a painter.
    double layOutCaption(QPainter* painter) const;
    QPointF origin() const;
    void paintOn(QPaintDevice& device, double scale) const;

    Content m_content;
    Drawing m_drawing;
    QSizeF m_size;
};

} // namespace amrlens::widgets
