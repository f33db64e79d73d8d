#include "widgets/overview/corpus_model.h"

#include "model/analysis/filter_terms.h"
#include "widgets/inspect/marks_panel.h"
#include "widgets/style/flag_marks.h"

#include <QCoreApplication>

namespace amrlens::widgets {
namespace {

struct ColumnInfo {
    const char* key;
    const char* title;
    const char* meaning;
};

/// In the order of CorpusModel::Column.
constexpr std::array<ColumnInfo, 13> columns{{
    {"id", QT_TRANSLATE_NOOP("Column", "Id"), ""},
    {"text", QT_TRANSLATE_NOOP("Column", "Sentence"), ""},
    {"trouble", QT_TRANSLATE_NOOP("Column", "Flags"),
     QT_TRANSLATE_NOOP("Column", "Sorts by the sum of the flags' confidences")},
    {"confidence", QT_TRANSLATE_NOOP("Column", "Sure"),
     QT_TRANSLATE_NOOP("Column", "The confidence of the surest flag, in percent")},
    {"bleu", QT_TRANSLATE_NOOP("Column", "BLEU"), ""},
    {"chrf", QT_TRANSLATE_NOOP("Column", "chrF++"), ""},
    {"meteor", QT_TRANSLATE_NOOP("Column", "METEOR"), ""},
    {"chrf-diff", QT_TRANSLATE_NOOP("Column", "A − B"), QT_TRANSLATE_NOOP("Column", "The difference in chrF++")},
    {"size", QT_TRANSLATE_NOOP("Column", "Size"), QT_TRANSLATE_NOOP("Column", "Nodes and constants")},
    {"depth", QT_TRANSLATE_NOOP("Column", "Depth"), ""},
    {"reentrancies", QT_TRANSLATE_NOOP("Column", "Re-entr."),
     QT_TRANSLATE_NOOP("Column", "Mentions of a variable after its first")},
    {"tag", QT_TRANSLATE_NOOP("Column", "Tags"), QT_TRANSLATE_NOOP("Column", "Double-click a cell to edit it")},
    {"note", QT_TRANSLATE_NOOP("Column", "Note"), QT_TRANSLATE_NOOP("Column", "Double-click a cell to edit it")},
}};

QVariant alignmentOf(int column) {
    const bool isNumber = column >= CorpusModel::Flags && column < CorpusModel::Tags;
    return QVariant::fromValue(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

QString CorpusModel::keyOf(int column) {
    return QString::fromLatin1(columns.at(column).key);
}

QString CorpusModel::textOf(const QModelIndex& index) const {
    const analysis::Viewpoint& view = workbench().view();
    const session::EntrySummary& entry = *workbench().document().row(rowOf(index));
    const int column = index.column();
    if (column == Id)
        return QString::fromStdString(entry.record.name);
    if (column == Sentence)
        return QString::fromStdString(entry.output(view.system) ? entry.output(view.system)->text : entry.record.error);
    if (column >= Tags)
        return QString::fromStdString(column == Tags ? entry.marks.tagList() : entry.marks.note);
    const analysis::Measure measure = analysis::measureNamed(columns.at(column).key).value_or(analysis::Measure::Size);
    const double value = workbench().items()[rowOf(index)].value(measure, view.system, view);
    if (column == Flags || std::isnan(value) || (column == Confidence && value == 0) ||
        (column == Difference && view.system == view.against))
        return {};
    return (column == Difference && value > 0 ? QStringLiteral("+") : QString()) +
           QString::number(value, 'f', column >= Bleu && column <= Difference ? 1 : 0);
}

QVariant CorpusModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return textOf(index);
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    if (role == Qt::ToolTipRole && index.column() == Sentence) {
        const session::EntrySummary& entry = *workbench().document().row(rowOf(index));
        std::string lines;
        for (const session::System& system : workbench().view().systems)
            lines += entry.output(system.id) ? system.name + ": " + entry.output(system.id)->text + '\n' : "";
        return plainToolTip(QString::fromStdString(lines) +
                            tr("reference: %1").arg(QString::fromStdString(entry.record.sentence)));
    }
    if (role >= firstCountRole && role - firstCountRole < std::ssize(diagnosis::flagTypes))
        return workbench().document().flags(rowOf(index)).at(role - firstCountRole);
    return {};
}

Qt::ItemFlags CorpusModel::flags(const QModelIndex& index) const {
    return RowsModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() >= Tags);
}

QVariant CorpusModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= std::ssize(columns))
        return {};
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole)
        return QCoreApplication::translate("Column", role == Qt::DisplayRole ? columns.at(section).title
                                                                             : columns.at(section).meaning);
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

bool CorpusModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || index.column() < Tags)
        return false;
    session::Marks marks = workbench().document().row(rowOf(index))->marks;
    if (index.column() == Tags)
        marks.tags = tagsIn(value.toString());
    else
        marks.note = value.toString().toStdString();
    workbench().document().mark(rowOf(index), marks);
    return true;
}

} // namespace amrlens::widgets
