#include "widgets/inspect/findings_list.h"

#include "widgets/style/empty_state.h"
#include "widgets/style/flag_marks.h"
#include "widgets/style/row_background.h"

#include <QMouseEvent>
#include <QStyledItemDelegate>

namespace amrlens::widgets {
namespace {

constexpr int typeRole = Qt::UserRole;
constexpr int confidenceRole = Qt::UserRole + 1;
constexpr QMargins padding(36, 8, 12, 8);

/// A mark, the type and the confidence, with the reason wrapped under them.
class FindingDelegate : public QStyledItemDelegate {
public:
    explicit FindingDelegate(QAbstractItemView* view) : QStyledItemDelegate(view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect area(0, 0, m_view->viewport()->width() - padding.left() - padding.right(), 0);
        const QRect reason = option.fontMetrics.boundingRect(area, Qt::TextWordWrap, index.data().toString());
        return QSize(area.width(), option.fontMetrics.height() + 2 + reason.height()).grownBy(padding);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Colours colours(option.palette);
        const auto type = static_cast<diagnosis::FlagType>(index.data(typeRole).toInt());
        const QRect area = option.rect.marginsRemoved(padding);
        const QRect heading(area.topLeft(), QSize(area.width(), option.fontMetrics.height()));
        painter->save();
        paintRowBackground(*painter, option);
        drawFlagMark(*painter, {area.left() - 16.0, QRectF(heading).center().y()}, 7.5, type, colours);
        painter->setPen(colours.ink);
        painter->drawText(area.adjusted(0, heading.height() + 2, 0, 0), Qt::TextWordWrap, index.data().toString());
        painter->setPen(colours.muted);
        painter->drawText(heading, Qt::AlignRight, FindingsList::tr("%1%").arg(index.data(confidenceRole).toInt()));
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(colours.ink);
        painter->drawText(heading, Qt::AlignLeft, titleOf(type));
        painter->restore();
    }

private:
    QAbstractItemView* m_view;
};

} // namespace

FindingsList::FindingsList(Inspection& inspection, QWidget* parent) : QListWidget(parent), m_inspection(inspection) {
    setAccessibleName(tr("Findings"));
    setFrameShape(NoFrame);
    setItemDelegate(new FindingDelegate(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    connect(&inspection, &Inspection::sentencesChanged, this, &FindingsList::rebuild);
    connect(this, &QListWidget::itemSelectionChanged, this,
            [this] { goTo(selectedItems().isEmpty() ? -1 : row(selectedItems().front())); });
    connect(this, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) { goTo(row(item)); });
}

void FindingsList::rebuild() {
    m_flags.clear();
    clear();
    for (const diagnosis::Finding& finding : m_inspection.diagnosis().findings) {
        if (!finding.isFlag())
            continue;
        auto* item = new QListWidgetItem(reasonOf(finding), this);
        item->setData(typeRole, static_cast<int>(finding.type()));
        item->setData(confidenceRole, qRound(100 * finding.confidence));
        item->setData(Qt::AccessibleDescriptionRole, titleOf(finding.type()));
        m_flags.push_back(finding);
    }
    viewport()->update();
}

void FindingsList::goTo(int row) {
    if (row >= 0 && row < std::ssize(m_flags))
        m_inspection.goTo(m_flags[row]);
}

void FindingsList::step(int direction) {
    if (count() == 0)
        return;
    const int from = selectedItems().isEmpty() ? (direction > 0 ? -1 : 0) : currentRow();
    setCurrentRow((from + direction + count()) % count());
    goTo(currentRow());
}

QString FindingsList::emptyState() const {
    const session::StoredOutput* sentence = m_inspection.active();
    if (m_inspection.graph().empty())
        return tr("Flags appear here once there is a graph and a sentence.");
    if (!sentence || sentence->run.model.empty())
        return tr("Flags appear here once the model has seen this entry. Generate starts it.");
    if (!sentence->output.error.empty())
        return tr("The model cannot take this entry: %1.").arg(QString::fromStdString(sentence->output.error));
    return tr("No flags: nothing was found lost, added or confused.");
}

void FindingsList::leaveEvent(QEvent* event) {
    QListWidget::leaveEvent(event);
    m_inspection.hover({});
}

void FindingsList::mouseMoveEvent(QMouseEvent* event) {
    QListWidget::mouseMoveEvent(event);
    const QModelIndex index = indexAt(event->pos());
    m_inspection.hover(index.isValid() ? m_inspection.focusOf(m_flags[index.row()]) : Focus());
}

void FindingsList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() == 0)
        paintEmptyState(*this, emptyState());
}

} // namespace amrlens::widgets
