#pragma once

#include "widgets/document/explainer.h"

#include <QTabWidget>

namespace amrlens::widgets {

/// The lessons' views, for the current entry of a session.
class WalkPanel : public QTabWidget {
    Q_OBJECT

public:
    WalkPanel(Inspection& inspection, Explainer& explainer, QWidget* parent = nullptr);
};

} // namespace amrlens::widgets
