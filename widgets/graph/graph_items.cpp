#include "widgets/graph/graph_items.h"

#include <QApplication>

namespace amrlens::widgets {
namespace {

constexpr double nodeHeight = 32;
constexpr double nodePadding = 12;
constexpr double variableGap = 6;
constexpr double maxLabelWidth = 260;
constexpr double badgeRadius = 8.5;

// A QFont keeps the engine of the thread that used it last.
const QFont& labelFont(bool isConstant) {
    thread_local const QFont forConcept = sceneFont(QApplication::font(), 15, QFont::Medium);
    thread_local const QFont forConstant = sceneFont(fixedFont(), 14);
    return isConstant ? forConstant : forConcept;
}

const QFont& smallFont() {
    thread_local const QFont font = sceneFont(QApplication::font(), 12);
    return font;
}

QString shortened(const std::string& text, const QFont& font) {
    constexpr std::size_t enoughBytes = 400;
    return QFontMetricsF(font).elidedText(QString::fromStdString(text.substr(0, enoughBytes)), Qt::ElideRight,
                                          maxLabelWidth);
}

double widthOf(const QString& text, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

QPointF toQt(layout::Point point) {
    return {point.x, point.y};
}

QRectF centred(layout::Size size, QPointF centre = {}) {
    return {centre.x() - (size.width / 2), centre.y() - (size.height / 2), size.width, size.height};
}

} // namespace

void GraphItem::setLit(bool lit) {
    if (std::exchange(m_lit, lit) != lit)
        update();
}

void GraphItem::setFlagTypes(std::vector<diagnosis::FlagType> types) {
    m_flags = std::move(types);
    update();
}

void GraphItem::setColours(const Colours& colours) {
    m_colours = colours;
    update();
}

const Colours& GraphItem::lightColours() {
    static const Colours colours(paletteFor(Qt::ColorScheme::Light));
    return colours;
}

NodeItem::NodeItem(int index, const amr::Node& node)
    : GraphItem(index), m_variable(shortened(node.variable, smallFont())),
      m_label(shortened(node.written, labelFont(node.isConstant()))), m_box(centred(measure(node))) {
    setZValue(1);
}

layout::Size NodeItem::measure(const amr::Node& node) {
    const QFont& font = labelFont(node.isConstant());
    const double label = widthOf(shortened(node.written, font), font);
    if (node.isConstant())
        return {std::max(label + 18, nodeHeight), nodeHeight - 4};
    return {widthOf(shortened(node.variable, smallFont()), smallFont()) + variableGap + label + (2 * nodePadding),
            nodeHeight};
}

void NodeItem::setHeat(double level) {
    if (std::exchange(m_heat, level) != level)
        update();
}

void NodeItem::setChips(std::vector<Chip> chips) {
    m_chips = std::move(chips);
    update();
}

QRectF NodeItem::boundingRect() const {
    return m_box.adjusted(-24, -12, 12, 6);
}

QPainterPath NodeItem::shape() const {
    QPainterPath path;
    path.addRect(m_box);
    return path;
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const Colours& palette = colours();
    const bool isConstant = m_variable.isEmpty();
    const double radius = isConstant ? 2 : m_box.height() / 2;
    if (isLit()) {
        painter->setPen(QPen(palette.ink, 2));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(m_box.adjusted(-4, -4, 4, 4), radius + 4, radius + 4);
    }
    const QColor fill = palette.heat(m_heat);
    painter->setBrush(fill);
    painter->setPen(flagTypes().empty() ? QPen(palette.line, 1) : QPen(palette.flag(flagTypes().front()), 2.2));
    painter->drawRoundedRect(m_box, radius, radius);

    QColor ink = Colours::inkOn(fill);
    const QFont& font = labelFont(isConstant);
    const double baseline = QFontMetricsF(font).capHeight() / 2;
    const double labelWidth = widthOf(m_label, font);
    painter->setFont(font);
    painter->setPen(ink);
    painter->drawText(QPointF(isConstant ? -labelWidth / 2 : m_box.right() - nodePadding - labelWidth, baseline),
                      m_label);
    ink.setAlphaF(0.62F);
    painter->setFont(smallFont());
    painter->setPen(ink);
    painter->drawText(QPointF(m_box.left() + nodePadding, baseline), m_variable);

    const double pitch = std::min(9.5, m_box.width() / static_cast<double>(std::max<std::size_t>(m_chips.size(), 1)));
    QPointF chip(-pitch * (static_cast<double>(m_chips.size()) - 1) / 2, m_box.bottom());
    for (const auto& [system, isExpressed] : m_chips) {
        drawSystemChip(*painter, chip, isExpressed ? 3.8 : 3.4, system, isExpressed, palette);
        chip.rx() += pitch;
    }

    QPointF badge = m_box.topRight() + QPointF(-4, 0);
    for (const diagnosis::FlagType type : flagTypes()) {
        drawFlagMark(*painter, badge, badgeRadius, type, palette);
        badge.rx() -= 2.3 * badgeRadius;
    }
}

EdgeItem::EdgeItem(int index, const amr::Edge& edge, const layout::Geometry::Edge& geometry)
    : GraphItem(index), m_role(shortened(edge.role, smallFont())), m_reentrant(edge.reentrant),
      m_curve(toQt(geometry.curve.front())), m_label(centred(measure(edge), toQt(geometry.label))) {
    for (std::size_t i = 1; i + 2 < geometry.curve.size(); i += 3)
        m_curve.cubicTo(toQt(geometry.curve[i]), toQt(geometry.curve[i + 1]), toQt(geometry.curve[i + 2]));
    const QPointF base = m_curve.currentPosition();
    const QPointF along = toQt(geometry.tip) - base;
    const QPointF across = QPointF(-along.y(), along.x()) * 0.42;
    m_arrow = {base + along, base + across, base - across};
}

layout::Size EdgeItem::measure(const amr::Edge& edge) {
    return {widthOf(shortened(edge.role, smallFont()), smallFont()) + 8, 16};
}

QPointF EdgeItem::badgeCentre() const {
    constexpr int samples = 40;
    QPointF best = m_curve.pointAtPercent(0.5);
    const auto distance = [this](QPointF point) {
        return QLineF(point, {m_label.left(), m_label.center().y()}).length();
    };
    for (int i = 1; i < samples; ++i)
        best = std::ranges::min(best, m_curve.pointAtPercent(static_cast<double>(i) / samples), {}, distance);
    return best;
}

QRectF EdgeItem::boundingRect() const {
    return (m_curve.controlPointRect() | m_arrow.boundingRect() | m_label).adjusted(-10, -10, 10, 10);
}

QPainterPath EdgeItem::shape() const {
    QPainterPath path = QPainterPathStroker(QPen(Qt::black, 8)).createStroke(m_curve);
    path.addRect(m_label);
    path.setFillRule(Qt::WindingFill);
    return path;
}

void EdgeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const Colours& palette = colours();
    const bool flagged = !flagTypes().empty();
    const QColor emphasis = flagged ? palette.flag(flagTypes().front()) : palette.ink;
    const QColor stroke = flagged || isLit() ? emphasis : palette.line;
    QPen pen(stroke, isLit() ? 2.8 : flagged ? 2 : 1.2, Qt::SolidLine, Qt::FlatCap);
    if (m_reentrant)
        pen.setDashPattern({5 / pen.widthF(), 4 / pen.widthF()});
    painter->strokePath(m_curve, pen);
    painter->setPen(QPen(stroke, 1));
    painter->setBrush(m_reentrant ? palette.canvas : stroke);
    painter->drawPolygon(m_arrow);

    painter->setFont(smallFont());
    painter->setPen(flagged || isLit() ? emphasis : palette.muted);
    painter->drawText(QPointF(m_label.left() + (flagged ? 10 : 5), m_label.center().y() + 4), m_role);
    if (flagged)
        drawFlagMark(*painter, badgeCentre(), badgeRadius - 1, flagTypes().front(), palette);
}

} // namespace amrlens::widgets
