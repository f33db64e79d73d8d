#pragma once

#include "widgets/document/inspection.h"

#include <QListWidget>

namespace amrlens::widgets {

/// The active sentence's flags, most confident first. Choosing one goes to its place.
class FindingsList : public QListWidget {
    Q_OBJECT

public:
    explicit FindingsList(Inspection& inspection, QWidget* parent = nullptr);

    /// Goes to the next flag, or with -1 the previous, and round at the ends.
    void step(int direction);

protected:
    void leaveEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void rebuild();
    void goTo(int row);
    QString emptyState() const;

    Inspection& m_inspection;
    std::vector<diagnosis::Finding> m_flags;
};

} // namespace amrlens::widgets
