#include "widgets/inspect/entry_panel.h"

#include "widgets/overview/filter_edit.h"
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
        if (const QString tags = index.data(EntryModel::tagsRole).toString(); !tags.isEmpty())
            name += QStringLiteral(" · ") + tags;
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
public:
    explicit EntryList(const Document& document) : m_document(document) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        QListView::paintEvent(event);
        if (model()->rowCount() == 0)
            paintEmptyState(*this, m_document.rowCount() == 0 ? EntryPanel::tr("Open an AMR file to list its entries.")
                                                              : EntryPanel::tr("No entry matches. Widen the filter."));
    }

private:
    const Document& m_document;
};

/// The filter's term for each choice of the list beside it, after "All".
QStringList choiceTerms() {
    return QStringLiteral("flag:any flag:under flag:over flag:confusion flag:none is:broken").split(u' ');
}

} // namespace

EntryPanel::EntryPanel(Workbench& workbench, QWidget* parent)
    : QWidget(parent), m_workbench(workbench), m_model(workbench), m_text(new FilterEdit(workbench, this)),
      m_show(new QComboBox(this)), m_list(new EntryList(workbench.document())), m_count(new QLabel(this)) {
    m_text->setObjectName(QStringLiteral("filter"));
    m_text->setPlaceholderText(tr("Filter…"));
    m_show->setAccessibleName(tr("Which entries to show"));
    m_show->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_show->setMinimumContentsLength(6);
    m_show->view()->setMinimumWidth(24 * fontMetrics().horizontalAdvance(u'n'));
    m_show->addItems({tr("All"), tr("Flagged")});
    for (const diagnosis::FlagType type : diagnosis::flagTypes)
        m_show->addItem(flagIcon(type, Colours(palette())), titleOf(type));
    m_show->addItems({tr("No flags"), tr("Cannot be used")});
    m_count->setObjectName(QStringLiteral("hint"));
    m_count->setTextFormat(Qt::PlainText);
    m_count->setContentsMargins(12, 4, 8, 4);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    m_model.attach(m_list);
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

    connect(m_text, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_show, &QComboBox::activated, this,
            [this](int index) { m_workbench.replaceTerms(choiceTerms(), choiceTerms().value(index - 1)); });
    connect(&workbench, &Workbench::filterChanged, this, &EntryPanel::showFilter);
    connect(&workbench, &Workbench::changed, this, &EntryPanel::showCount);
}

void EntryPanel::showFilter() {
    qsizetype choice = -1;
    for (const QString& term : m_workbench.filter().split(u' '))
        choice = std::max(choice, choiceTerms().indexOf(term));
    m_show->setCurrentIndex(static_cast<int>(choice) + 1);
}

void EntryPanel::showCount() {
    QString count = describeCount(m_workbench);
    if (const std::string& system = m_workbench.document().listedSystem().name;
        !system.empty() && m_workbench.filterError().isEmpty())
        count = tr("%1 · system: %2").arg(count, QString::fromStdString(system));
    m_count->setText(count);
    m_count->setToolTip(plainToolTip(m_workbench.filterError()));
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
