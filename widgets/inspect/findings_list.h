#pragma once

#include "widgets/document/inspection.h"

#include <QListWidget>

namespace amrlens::widgets {

/// The active sentence's flags, most confident first, and those that were dismissed. Choosing one goes to its place
/// and shows its evidence.
class FindingsList : public QListWidget {
    Q_OBJECT

public:
    explicit FindingsList(Inspection& inspection, QWidget* parent = nullptr);

    /// The chosen finding's place among the active sentence's, or amr::none.
    int chosen() const;
    /// Goes to the next flag, or with -1 the previous. Returns false when this sentence has no further one.
    bool step(int direction);
    /// Goes to the first flag, or with -1 the last.
    void enter(int direction);
    /// The same, once the sentences of a newly selected entry have been read.
    void enterWhenLoaded(int direction) { m_entering = direction; }

signals:
    /// Another finding is chosen, or the findings have changed.
    void choiceChanged();

protected:
    void leaveEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const diagnosis::Finding& findingAt(int row) const;
    bool chooseFlagAfter(int row, int direction);
    void rebuild();
    void showChoice();
    QString emptyState() const;

    Inspection& m_inspection;
    session::Id m_output = 0; ///< whose findings are listed
    int m_entering = 0;
};

} // namespace amrlens::widgets
