#include "widgets/inspect/attention_matrix.h"

#include "widgets/style/empty_state.h"
#include "widgets/style/flag_marks.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QStyledItemDelegate>

namespace amrlens::widgets {
namespace {

constexpr int maxLabelWidth = 120;
constexpr int labelGap = 6;

Focus focusOf(const QModelIndex& index) {
    return index.isValid() ? Focus{index.row(), amr::none, {index.column(), index.column() + 1}} : Focus();
}

bool isLit(const std::vector<bool>& lit, int index) {
    return index < std::ssize(lit) && lit[index];
}

/// Plain labels; those of the columns run upwards, so that cells can be square.
class LabelHeader : public QHeaderView {
public:
    LabelHeader(Qt::Orientation orientation, const Inspection& inspection, QWidget* parent)
        : QHeaderView(orientation, parent), m_inspection(inspection) {
        setMinimumSectionSize(1);
        setDefaultSectionSize(fontMetrics().height() + 3);
        setSectionResizeMode(Fixed);
    }

protected:
    QSize sectionSizeFromContents(int section) const override {
        const QSize size(std::min(fontMetrics().horizontalAdvance(labelOf(section)), maxLabelWidth) + (3 * labelGap),
                         defaultSectionSize());
        return orientation() == Qt::Horizontal ? size.transposed() : size;
    }

    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const bool isColumn = orientation() == Qt::Horizontal;
        const Highlight& highlight = m_inspection.highlight();
        const bool lit = isLit(isColumn ? highlight.words : highlight.nodes, section);
        painter->fillRect(rect, lit ? palette().alternateBase() : palette().base());
        painter->translate(isColumn ? rect.bottomLeft() : rect.topLeft());
        painter->rotate(isColumn ? -90 : 0);
        painter->setPen(palette().color(QPalette::Text));
        const QRect area =
            QRect({}, isColumn ? rect.size().transposed() : rect.size()).adjusted(labelGap, 0, -labelGap, 0);
        painter->drawText(area, static_cast<int>(Qt::AlignVCenter | (isColumn ? Qt::AlignLeft : Qt::AlignRight)),
                          fontMetrics().elidedText(labelOf(section), Qt::ElideRight, area.width()));
    }

private:
    QString labelOf(int section) const { return model()->headerData(section, orientation()).toString(); }

    const Inspection& m_inspection;
};

class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(const Inspection& inspection, QObject* parent)
        : QStyledItemDelegate(parent), m_inspection(inspection) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Colours colours(option.palette);
        const Highlight& highlight = m_inspection.highlight();
        const double heat = index.data(AttentionModel::heatRole).toDouble();
        const bool lit = isLit(highlight.nodes, index.row()) && isLit(highlight.words, index.column()) &&
                         (heat > 0.1 || highlight.edge == amr::none);
        painter->fillRect(option.rect, lit ? QBrush(colours.ink) : option.palette.window());
        painter->fillRect(lit ? option.rect.adjusted(2, 2, -2, -2) : option.rect.adjusted(0, 0, -1, -1),
                          colours.heat(heat));
    }

private:
    const Inspection& m_inspection;
};

} // namespace

AttentionModel::AttentionModel(Inspection& inspection, QObject* parent) : QAbstractTableModel(parent) {
    connect(&inspection, &Inspection::sentencesChanged, this, [this, &inspection] {
        beginResetModel();
        m_heat = inspection.diagnosis().heat;
        m_nodes.clear();
        m_words.clear();
        if (!m_heat.empty()) {
            for (const amr::Node& node : inspection.graph().nodes)
                m_nodes << QString::fromStdString(node.written);
            for (const text::Span word : inspection.diagnosis().words)
                m_words << QString::fromUtf8(word.of(inspection.active()->output.text));
        }
        endResetModel();
    });
}

int AttentionModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_nodes.size());
}

int AttentionModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_words.size());
}

QVariant AttentionModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const float heat = m_heat.at(index.row(), index.column());
    if (role == heatRole)
        return heat;
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
        return {};
    const QString text = tr("“%1” gives %2% of its attention to %3")
                             .arg(m_words[index.column()], QString::number(qRound(100 * heat)), m_nodes[index.row()]);
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

QVariant AttentionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return role == Qt::DisplayRole ? QVariant((orientation == Qt::Horizontal ? m_words : m_nodes).value(section))
                                   : QVariant();
}

AttentionMatrix::AttentionMatrix(Inspection& inspection, QWidget* parent)
    : QTableView(parent), m_inspection(inspection) {
    setAccessibleName(tr("Attention of each word to each node"));
    setFrameShape(NoFrame);
    setHorizontalHeader(new LabelHeader(Qt::Horizontal, inspection, this));
    setVerticalHeader(new LabelHeader(Qt::Vertical, inspection, this));
    setItemDelegate(new CellDelegate(inspection, this));
    setModel(new AttentionModel(inspection, this));
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& selected) {
        if (!selected.isEmpty())
            m_inspection.pin(focusOf(selected.front().topLeft()));
    });
    connect(&inspection, &Inspection::highlightChanged, this, [this] {
        for (const QAbstractScrollArea* part :
             std::initializer_list<QAbstractScrollArea*>{this, horizontalHeader(), verticalHeader()})
            part->viewport()->update();
    });
}

void AttentionMatrix::leaveEvent(QEvent* event) {
    QTableView::leaveEvent(event);
    m_inspection.hover({});
}

void AttentionMatrix::mouseMoveEvent(QMouseEvent* event) {
    QTableView::mouseMoveEvent(event);
    m_inspection.hover(focusOf(indexAt(event->pos())));
}

void AttentionMatrix::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0)
        paintEmptyState(*this, tr("Generate a sentence to see which node each of its words attends to."));
}

} // namespace amrlens::widgets
