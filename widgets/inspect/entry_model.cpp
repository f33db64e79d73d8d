#include "widgets/inspect/entry_model.h"

#include "widgets/style/flag_marks.h"

namespace amrlens::widgets {

QVariant EntryModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Document& document = workbench().document();
    const session::EntryRecord& record = document.row(rowOf(index))->record;
    const session::OutputSummary* summary = document.summary(rowOf(index), document.listedSystem());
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
    case tagsRole:
        return QString::fromStdString(document.row(rowOf(index))->marks.tagList());
    default:
        if (role >= firstCountRole && role - firstCountRole < std::ssize(diagnosis::flagTypes))
            return document.flags(rowOf(index)).at(role - firstCountRole);
        return {};
    }
}

} // namespace amrlens::widgets
