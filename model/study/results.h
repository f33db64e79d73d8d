#pragma once

#include "model/study/study.h"

namespace amrlens::study {

/// One table of a study's results, as it is shown. Translations have its own words in the context "Study".
struct Table {
    std::string title;
    std::string note;
    std::vector<std::vector<std::string>> rows; ///< the first has the headings
    std::size_t ownColumns = 0;                 ///< the first ones, if they hold no names or numbers
    std::string caveat{};
};

/// Progress, conflicts, the systems' scores, agreement, and how the automatic flags did; whichever apply.
std::vector<Table> results(const Study& study);
Table agreement(const Study& study);
std::string asMarkdown(const std::vector<Table>& tables);

/// On all of someone's tries at an item.
double secondsSpent(const Study& study, int item, const std::string& annotator);

/// With `digits` decimals, or a dash for NaN.
std::string figure(double value, int digits);

} // namespace amrlens::study
