#pragma once

#include "model/amr/linearisation.h"
#include "widgets/document/inspection.h"
#include "widgets/style/theme.h"

#include <QWidget>

namespace amrlens::widgets {

class Stepper;

/// The current graph turning into a line of symbols, one at a time, while the graph shows where the walk has come to.
class LinearisationView : public QWidget {
    Q_OBJECT

public:
    explicit LinearisationView(Inspection& inspection, QWidget* parent = nullptr);

    /// The symbols up to the step.
    QString text() const;

private:
    void showEntry();
    void showStep();
    void paintSymbols(QPainter& painter, const QRectF& area, const Colours& colours) const;

    Inspection& m_inspection;
    std::vector<amr::Symbol> m_symbols;
    Stepper* m_stepper;
    QWidget* m_picture;
};

} // namespace amrlens::widgets
