#include "widgets/graph/figure.h"

#include "model/text/files.h"
#include "model/text/unicode.h"
#include "widgets/style/heat_scale.h"

#include <QApplication>
#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QTextLayout>

namespace amrlens::widgets {
namespace {

constexpr double pngScale = 2;
constexpr double maxPngPixels = 60e6;
constexpr double maxPngSide = 30'000;
constexpr int pointsPerInch = 72;
constexpr double minCaptionWidth = 620;
constexpr double padding = 20;

/// Wrapped text, one paragraph under another. Without a painter it only measures.
struct Column {
    QPainter* painter = nullptr;
    double width = 0;
    double top = 0;

    /// `onLine` gets each line that is painted.
    void write(const QString& text, const QFont& font, const QColor& ink, double indent,
               const std::function<void(const QTextLine&)>& onLine = {}) {
        QTextLayout lines(text, font);
        lines.beginLayout();
        for (QTextLine line = lines.createLine(); line.isValid(); line = lines.createLine()) {
            line.setLineWidth(width - indent - (2 * padding));
            line.setPosition({padding + indent, top});
            top += line.height() + 3;
            if (!painter)
                continue;
            painter->setFont(font);
            painter->setPen(ink);
            painter->drawText(line.position() + QPointF(0, line.ascent()),
                              text.mid(line.textStart(), line.textLength()));
            if (onLine)
                onLine(line);
        }
        lines.endLayout();
    }
};

} // namespace

Figure::Figure(Content content)
    : m_content(std::move(content)), m_drawing(m_content.graph, m_content.folds), m_size(m_drawing.bounds().size()) {
    m_drawing.setPalette(m_content.palette);
    if (!m_content.sentence)
        return;
    m_drawing.showFlags(m_content.sentence->output.diagnosis, m_content.threshold);
    m_drawing.showHeat(m_content.sentence->output.diagnosis.heat);
    if (!m_content.graphOnly) {
        m_size.setWidth(std::max(m_size.width(), minCaptionWidth));
        m_size.rheight() += std::ceil(layOutCaption(nullptr));
    }
}

double Figure::layOutCaption(QPainter* painter) const {
    if (!m_content.sentence || m_content.graphOnly)
        return 0;
    const session::Output& output = m_content.sentence->output;
    const Colours colours(m_content.palette);
    const QFont small = sceneFont(QApplication::font(), 13);
    std::vector<diagnosis::Finding> flags = output.diagnosis.findings;
    std::erase_if(flags, [&](const diagnosis::Finding& finding) { return !finding.isFlag(m_content.threshold); });

    Column column{painter, m_size.width(), 4};
    column.write(QString::fromStdString(m_content.sentence->system.name), small, colours.muted, 0);
    const auto position = [&](int bytes) {
        return static_cast<int>(QString::fromUtf8(output.text.data(), bytes).size());
    };
    column.write(QString::fromStdString(output.text), sceneFont(QApplication::font(), 18), colours.ink, 0,
                 [&](const QTextLine& line) {
                     for (const diagnosis::Finding& flag : flags) {
                         const int begin = std::max(position(flag.span.begin), line.textStart());
                         const int end = std::min(position(flag.span.end), line.textStart() + line.textLength());
                         const double y = line.y() + line.ascent() + 5;
                         painter->setPen(underlineOf(flag.type(), colours));
                         if (begin < end)
                             painter->drawLine(QLineF(line.cursorToX(begin) + 1, y, line.cursorToX(end) - 1, y));
                     }
                 });
    column.top += 6;
    for (const diagnosis::Finding& flag : flags) {
        if (painter)
            drawFlagMark(*painter, {padding + 7, column.top + (QFontMetricsF(small).height() / 2)}, 6.5, flag.type(),
                         colours);
        column.write(QApplication::translate("Figure", "%1 (%2%): %3")
                         .arg(titleOf(flag.type()), QString::number(qRound(100 * flag.confidence)), reasonOf(flag)),
                     small, colours.ink, 21);
    }
    if (!output.diagnosis.heat.empty()) {
        const QRectF area(padding, column.top + 4, m_size.width() - (2 * padding), 20);
        column.top = area.bottom();
        if (painter) {
            painter->setFont(small);
            drawHeatScale(*painter, area, colours, *m_content.sentence, amr::none);
        }
    }
    return column.top + (padding / 2);
}

QPointF Figure::origin() const {
    return QPointF((m_size.width() - m_drawing.bounds().width()) / 2, 0) - m_drawing.bounds().topLeft();
}

void Figure::paintOn(QPaintDevice& device, double scale) const {
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.fillRect(QRectF({}, m_size), m_content.palette.base());
    painter.translate(origin());
    m_drawing.paint(painter);
    painter.translate(QPointF(0, m_drawing.bounds().height()) - origin());
    layOutCaption(&painter);
}

QImage Figure::image() const {
    const double scale = std::min({pngScale, std::sqrt(maxPngPixels / (m_size.width() * m_size.height())),
                                   maxPngSide / std::max(m_size.width(), m_size.height())});
    QImage image((m_size * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(m_content.palette.base().color());
    paintOn(image, scale);
    return image;
}

QByteArray Figure::svg() const {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(m_size.toSize());
    svg.setViewBox(QRectF({}, m_size));
    svg.setTitle(QApplication::translate("Figure", "AMR graph"));
    svg.setDescription({});
    paintOn(svg, 1);
    return buffer.data();
}

bool Figure::canSave(const std::filesystem::path& path) {
    const std::string extension = text::lowerCase(path.extension().string());
    return extension == ".svg" || extension == ".pdf" || extension == ".png";
}

void Figure::save(const std::filesystem::path& path) const {
    if (!canSave(path))
        throw std::runtime_error(path.string() + ": the name must end in .svg, .pdf or .png");
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const std::string extension = text::lowerCase(path.extension().string());
    if (extension == ".svg") {
        buffer.write(svg());
    } else if (extension == ".pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(pointsPerInch);
        pdf.setPageLayout({QPageSize(m_size, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        paintOn(pdf, 1);
    } else {
        image().save(&buffer, "PNG");
    }
    text::replaceFile(path, std::string_view(buffer.data().constData(), buffer.data().size()));
}

exchange::Artist Figure::artist(float threshold, const QPalette& palette) {
    const auto contentOf = [=](const amr::Graph& graph, const session::StoredOutput* sentence) {
        return Content{graph, sentence ? std::optional(*sentence) : std::nullopt, threshold, palette};
    };
    const auto paint = [=](const amr::Graph& graph, const session::StoredOutput* sentence) {
        Content content = contentOf(graph, sentence);
        content.graphOnly = true;
        content.palette = paletteFor(Qt::ColorScheme::Light);
        const Figure figure(std::move(content));
        const QByteArray svg = figure.svg();
        exchange::GraphPicture picture{svg.mid(svg.indexOf("<svg")).toStdString(), {}};
        for (const auto& node : figure.m_drawing.nodes()) {
            const QRectF box = node->shape().boundingRect().translated(node->pos() + figure.origin());
            picture.nodes.push_back({box.x(), box.y(), box.width(), box.height()});
        }
        return picture;
    };
    return {paint, [=](const amr::Entry& entry, const session::StoredOutput* sentence,
                       const std::filesystem::path& path) { Figure(contentOf(entry.graph, sentence)).save(path); }};
}

} // namespace amrlens::widgets
