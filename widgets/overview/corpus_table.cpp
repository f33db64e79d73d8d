#include "widgets/overview/corpus_table.h"

#include "widgets/style/empty_state.h"
#include "widgets/style/flag_marks.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace amrlens::widgets {
namespace {

class FlagsDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        FlagCounts counts{};
        for (int type = 0; type < std::ssize(counts); ++type)
            counts.at(type) = index.data(CorpusModel::firstCountRole + type).toInt();
        drawFlagCounts(*painter, option.rect.adjusted(0, 0, -6, 0), counts, Colours(option.palette));
    }
};

/// Results keep arriving while the user types, and must not take the text away.
class TypingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!editor->property("modified").toBool())
            QStyledItemDelegate::setEditorData(editor, index);
    }
};

QString orderOf(int column, bool descending) {
    return (descending ? QStringLiteral("sort:-") : QStringLiteral("sort:")) + CorpusModel::keyOf(column);
}

} // namespace

CorpusTable::CorpusTable(Workbench& workbench, QWidget* parent)
    : QTableView(parent), m_workbench(workbench), m_model(workbench) {
    setAccessibleName(tr("Corpus"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    m_model.attach(this);
    setItemDelegate(new TypingDelegate(this));
    setItemDelegateForColumn(CorpusModel::Flags, new FlagsDelegate(this));
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setSortIndicatorShown(true);
    header->setStretchLastSection(true);
    const int digit = fontMetrics().horizontalAdvance(u'0');
    for (int column = 0; column < header->count(); ++column)
        setColumnWidth(column, fontMetrics().horizontalAdvance(
                                   m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
                                   14);
    setColumnWidth(CorpusModel::Id, 14 * digit);
    setColumnWidth(CorpusModel::Flags, 16 * digit);
    setColumnWidth(CorpusModel::Tags, 10 * digit);
    showOrder();

    connect(&m_model, &CorpusModel::modelAboutToBeReset, this, [this] {
        if (QWidget* editor = indexWidget(currentIndex()))
            commitData(editor);
    });
    connect(header, &QHeaderView::sectionClicked, this, &CorpusTable::sortBy);
    connect(&workbench, &Workbench::filterChanged, this, &CorpusTable::showOrder);
    connect(this, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (index.column() < CorpusModel::Tags)
            emit opened();
    });
}

void CorpusTable::sortBy(int column) {
    const bool highFirst = column == CorpusModel::Flags || column == CorpusModel::Confidence ||
                           (column >= CorpusModel::Difference && column < CorpusModel::Tags);
    const bool isSo = m_workbench.filter().split(u' ').contains(orderOf(column, highFirst));
    m_workbench.replaceTerms({QStringLiteral("sort:")}, orderOf(column, highFirst != isSo));
}

void CorpusTable::showOrder() {
    const QString order = m_workbench.filter().split(u' ').filter(QStringLiteral("sort:")).value(0);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    for (int column = 0; column < horizontalHeader()->count(); ++column) {
        if (order == orderOf(column, true) || order == orderOf(column, false))
            horizontalHeader()->setSortIndicator(column, order == orderOf(column, true) ? Qt::DescendingOrder
                                                                                        : Qt::AscendingOrder);
    }
}

void CorpusTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (m_workbench.shown().empty())
        paintEmptyState(*this, m_workbench.items().empty() ? tr("Open an AMR file to list its entries.")
                                                           : tr("No entry matches. Widen the filter."));
}

void CorpusTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    int others = 80;
    for (int column = 0; column < CorpusModel::Note; ++column)
        others += column == CorpusModel::Sentence ? 0 : columnWidth(column);
    setColumnWidth(CorpusModel::Sentence, std::max(viewport()->width() - others, 300));
}

} // namespace amrlens::widgets
