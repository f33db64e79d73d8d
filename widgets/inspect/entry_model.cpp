#include "widgets/inspect/entry_model.h"

#include "widgets/style/flag_marks.h"

namespace amrlens::widgets {

EntryModel::EntryModel(Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {
    connect(&document, &Document::aboutToReset, this, &EntryModel::beginResetModel);
    connect(&document, &Document::reset, this, &EntryModel::endResetModel);
    connect(&document, &Document::rowsAboutToBeAppended, this,
            [this](int count) { beginInsertRows({}, rowCount({}), rowCount({}) + count - 1); });
    connect(&document, &Document::rowsAppended, this, &EntryModel::endInsertRows);
    connect(&document, &Document::rowChanged, this, [this](int row) { emit dataChanged(index(row), index(row)); });
    connect(&document, &Document::listChanged, this, [this] {
        if (rowCount({}) > 0)
            emit dataChanged(index(0), index(rowCount({}) - 1));
    });
}

int EntryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_document.rows().size());
}

QVariant EntryModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const session::EntryRecord& record = m_document.rows()[index.row()].record;
    const session::OutputSummary* summary = m_document.summary(index.row(), m_document.listedSystem());
    const bool broken = !record.hasGraph || (summary && summary->failed);
    switch (role) {
    case Qt::DisplayRole:
        if (!record.hasGraph)
            return record.error.empty() ? tr("no graph") : QString::fromStdString(record.error);
        return broken ? tr("too long for the model")
                      : QString::fromStdString(summary ? summary->text : record.sentence);
    case Qt::ToolTipRole:
        return plainToolTip(data(index, Qt::DisplayRole).toString());
    case nameRole:
        return QString::fromStdString(record.name);
    case stateRole:
        return static_cast<int>(broken ? State::Broken : summary ? State::Done : State::Waiting);
    case editedRole:
        return record.edited;
    case sourceRole:
        return QString::fromStdString(record.text);
    default:
        if (role >= firstCountRole && role - firstCountRole < std::ssize(diagnosis::flagTypes))
            return m_document.flags(index.row()).at(role - firstCountRole);
        return {};
    }
}

void EntryFilter::setCriteria(const QString& text, Show show) {
    m_text = text;
    m_show = show;
    invalidate();
}

bool EntryFilter::hasTrouble(const QModelIndex& index) const {
    const auto count = [&](int type) { return index.data(EntryModel::firstCountRole + type).toInt(); };
    const auto state = [&] { return static_cast<EntryModel::State>(index.data(EntryModel::stateRole).toInt()); };
    switch (m_show) {
    case Show::All:
        return true;
    case Show::Flagged:
        return count(0) + count(1) + count(2) > 0;
    case Show::Unflagged:
        return state() == EntryModel::State::Done && count(0) + count(1) + count(2) == 0;
    case Show::Broken:
        return state() == EntryModel::State::Broken;
    default:
        return count(static_cast<int>(m_show) - static_cast<int>(Show::UnderTranslation)) > 0;
    }
}

bool EntryFilter::filterAcceptsRow(int row, const QModelIndex& parent) const {
    const QModelIndex index = sourceModel()->index(row, 0, parent);
    const auto holdsText = [&](int role) { return index.data(role).toString().contains(m_text, Qt::CaseInsensitive); };
    return hasTrouble(index) && (m_text.isEmpty() || holdsText(Qt::DisplayRole) || holdsText(EntryModel::nameRole) ||
                                 holdsText(EntryModel::sourceRole));
}

} // namespace amrlens::widgets
