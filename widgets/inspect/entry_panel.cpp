#include "widgets/inspect/entry_panel.h"

#include "widgets/style/empty_state.h"
#include "widgets/style/flag_marks.h"
#include "widgets/style/row_background.h"

#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace amrlens::widgets {
namespace {

constexpr QMargins padding(12, 6, 10, 7);

/// The id and flag counts, with the sentence under them.
class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return QSize(0, (2 * option.fontMetrics.height()) + 1).grownBy(padding);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Colours colours(option.palette);
        const auto state = static_cast<EntryModel::State>(index.data(EntryModel::stateRole).toInt());
        QRect line = option.rect.marginsRemoved(padding);
        line.setHeight(option.fontMetrics.height());
        const auto write = [&](const QString& text, const QColor& colour, int width) {
            painter->setPen(colour);
            painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, width));
        };
        painter->save();
        paintRowBackground(*painter, option);

        FlagCounts counts{};
        for (int type = 0; type < std::ssize(counts); ++type)
            counts.at(type) = index.data(EntryModel::firstCountRole + type).toInt();
        const int countsWidth = drawFlagCounts(*painter, line, counts, colours);
        QString name = index.data(EntryModel::nameRole).toString();
        if (index.data(EntryModel::editedRole).toBool())
            name = EntryPanel::tr("%1 · edited").arg(name);
        if (state == EntryModel::State::Broken)
            name = EntryPanel::tr("%1 · cannot be used").arg(name);
        write(name, colours.muted, line.width() - countsWidth);

        line.translate(0, line.height() + 1);
        QFont font = option.font;
        font.setItalic(state != EntryModel::State::Done);
        painter->setFont(font);
        write(index.data().toString(), state == EntryModel::State::Waiting ? colours.muted : colours.ink, line.width());
        painter->restore();
    }
};

class EntryList : public QListView {
protected:
    void paintEvent(QPaintEvent* event) override {
        QListView::paintEvent(event);
        const auto* filter = qobject_cast<const EntryFilter*>(model());
        if (filter->rowCount() == 0)
            paintEmptyState(*this, filter->sourceModel()->rowCount() == 0
                                       ? EntryPanel::tr("Open an AMR file to list its entries.")
                                       : EntryPanel::tr("No entry matches. Widen the filter."));
    }
};

} // namespace

EntryPanel::EntryPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_model(document), m_text(new QLineEdit(this)),
      m_show(new QComboBox(this)), m_list(new EntryList), m_count(new QLabel(this)) {
    m_text->setObjectName(QStringLiteral("filter"));
    m_text->setPlaceholderText(tr("Filter…"));
    m_text->setToolTip(tr("Words, concepts or ids"));
    m_text->setClearButtonEnabled(true);
    m_show->setAccessibleName(tr("Which entries to show"));
    m_show->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_show->setMinimumContentsLength(13);
    m_show->view()->setMinimumWidth(24 * fontMetrics().horizontalAdvance(u'n'));
    m_show->addItems({tr("All"), tr("Flagged")});
    for (const diagnosis::FlagType type : diagnosis::flagTypes)
        m_show->addItem(flagIcon(type, Colours(palette())), titleOf(type));
    m_show->addItems({tr("No flags"), tr("Cannot be used")});
    m_count->setObjectName(QStringLiteral("hint"));
    m_count->setTextFormat(Qt::PlainText);
    m_count->setContentsMargins(12, 4, 8, 4);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    // When the current entry stops matching the filter, the view moves on by itself; the user's place must not.
    m_filter.setSourceModel(&m_model);
    connect(&m_filter, &EntryFilter::rowsAboutToBeRemoved, this, [this] { m_rowsLeaving = true; });
    m_list->setModel(&m_filter);
    m_list->setObjectName(QStringLiteral("entries"));
    m_list->setAccessibleName(tr("Entries"));
    m_list->setItemDelegate(new EntryDelegate(this));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    setFocusProxy(m_list);

    auto* criteria = new QHBoxLayout;
    criteria->setContentsMargins(8, 0, 8, 6);
    criteria->setSpacing(6);
    criteria->addWidget(m_text, 1);
    criteria->addWidget(m_show);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(criteria);
    layout->addWidget(m_list);
    layout->addWidget(m_count);

    connect(m_text, &QLineEdit::textChanged, this, &EntryPanel::applyFilter);
    connect(m_text, &QLineEdit::returnPressed, this, [this] {
        m_document.select(m_filter.mapToSource(m_filter.index(0, 0)).row());
        m_list->setFocus();
    });
    connect(m_show, &QComboBox::currentIndexChanged, this, &EntryPanel::applyFilter);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!m_rowsLeaving && !selected.isEmpty())
                    m_document.select(m_filter.mapToSource(selected.front().topLeft()).row());
            });
    connect(&m_filter, &EntryFilter::rowsRemoved, this, [this] {
        m_rowsLeaving = false;
        showCurrent();
    });
    connect(&m_filter, &EntryFilter::rowsInserted, this, &EntryPanel::showCount);
    connect(&document, &Document::currentRowChanged, this, &EntryPanel::showCurrent);
    connect(&document, &Document::listChanged, this, &EntryPanel::showCount);
    const auto showAll = [this] {
        m_text->clear();
        m_show->setCurrentIndex(0);
    };
    connect(&document, &Document::reset, this, showAll);
    connect(&document, &Document::rowsAppended, this, showAll);
}

void EntryPanel::applyFilter() {
    m_filter.setCriteria(m_text->text().trimmed(), static_cast<EntryFilter::Show>(m_show->currentIndex()));
    showCurrent();
}

void EntryPanel::showCurrent() {
    const QModelIndex current = m_filter.mapFromSource(m_model.index(m_document.currentRow()));
    m_list->setCurrentIndex(current);
    m_list->scrollTo(current);
    showCount();
}

void EntryPanel::showCount() {
    const int all = m_model.rowCount({});
    QString count = m_filter.rowCount() == all ? tr("Entries: %1").arg(all)
                                               : tr("Entries: %1 of %2").arg(m_filter.rowCount()).arg(all);
    if (const std::string& system = m_document.listedSystem().name; !system.empty())
        count = tr("%1 · system: %2").arg(count, QString::fromStdString(system));
    m_count->setText(count);
}

void EntryPanel::step(int direction) {
    for (int row = m_document.currentRow() + direction; row >= 0 && row < m_model.rowCount({}); row += direction) {
        if (m_filter.mapFromSource(m_model.index(row)).isValid()) {
            m_document.select(row);
            return;
        }
    }
}

int EntryPanel::flaggedRow(int direction) const {
    const int count = m_model.rowCount({});
    for (int distance = 1; distance <= count; ++distance) {
        const int row = (m_document.currentRow() + (direction * distance) + count) % count;
        if (m_document.flags(row) != FlagCounts() && m_filter.mapFromSource(m_model.index(row)).isValid())
            return row;
    }
    return -1;
}

void EntryPanel::focusFilter() {
    m_text->setFocus();
    m_text->selectAll();
}

void EntryPanel::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() != QEvent::PaletteChange)
        return;
    for (const diagnosis::FlagType type : diagnosis::flagTypes)
        m_show->setItemIcon(m_show->findText(titleOf(type)), flagIcon(type, Colours(palette())));
}

} // namespace amrlens::widgets
