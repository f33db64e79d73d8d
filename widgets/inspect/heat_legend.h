#pragma once

#include "widgets/document/inspection.h"

#include <QWidget>

namespace amrlens::widgets {

/// The heat scale, with whose attention it shows.
class HeatLegend : public QWidget {
    Q_OBJECT

public:
    explicit HeatLegend(Inspection& inspection, QWidget* parent = nullptr);

    /// Such as "Guided coverage, whole sentence"; empty while there is no heat.
    QString caption() const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Inspection& m_inspection;
};

} // namespace amrlens::widgets
