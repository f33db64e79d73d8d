#include "widgets/overview/filter_edit.h"

namespace amrlens::widgets {

FilterEdit::FilterEdit(Workbench& workbench, QWidget* parent) : QLineEdit(parent) {
    setAccessibleName(tr("Filter"));
    setClearButtonEnabled(true);
    setToolTip(tr("<table cellspacing='3' style='white-space: pre'>"
                  "<tr><td>sheep \"little prince\"<td>words anywhere in the entry or its sentences"
                  "<tr><td>concept:want-* role:ARG2<td>also id: text: reference: tag: note:"
                  "<tr><td>(w / want :ARG* (x / *))<td>a graph pattern"
                  "<tr><td>size&gt;20 depth:3..5<td>also reentrancies, length, flags, confidence, expressed"
                  "<tr><td>bleu&lt;20 chrf-diff&gt;10<td>also chrf, meteor; bleu@name for another system"
                  "<tr><td>flag:under lost:very<td>also over, confusion, any, none, accepted, dismissed"
                  "<tr><td>has:negation error:name<td>also number, date, coordination, reentrancy"
                  "<tr><td>-has:name sort:-trouble<td>a minus turns a term or an order round</table>"));
    connect(this, &QLineEdit::textChanged, &workbench, &Workbench::setFilter);
    connect(&workbench, &Workbench::filterChanged, this, [this, &workbench] {
        if (text() != workbench.filter())
            setText(workbench.filter());
    });
    connect(this, &QLineEdit::returnPressed, this, [&workbench] {
        if (!workbench.shown().empty())
            workbench.document().select(workbench.shown().front());
    });
}

QString describeCount(const Workbench& workbench) {
    if (!workbench.filterError().isEmpty())
        return workbench.filterError();
    const int all = workbench.document().rowCount();
    return std::ssize(workbench.shown()) == all
               ? FilterEdit::tr("Entries: %1").arg(all)
               : FilterEdit::tr("Entries: %1 of %2").arg(workbench.shown().size()).arg(all);
}

} // namespace amrlens::widgets
