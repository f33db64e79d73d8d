#pragma once

#include "model/exchange/report.h"
#include "model/study/study.h"

namespace amrlens::study {

/// What an organiser asks for.
struct Plan {
    Design design; ///< its labels are the study's own, beside the standard ones
    std::filesystem::path session;
    exchange::Request request;
    metrics::Settings scoring;        ///< for the filter
    std::vector<std::string> systems; ///< by default all that are compared; "reference" is the entries' own sentences
    std::vector<std::string> annotators;
    int sample = 0; ///< entries drawn from those that pass the filter; 0 for all
    unsigned seed = 1;
    int overlap = 0;  ///< annotators for each entry; 0 for all
    int practice = 0; ///< further entries, which all see first
};

/// Blocks; throws std::runtime_error.
Study plan(const Plan& plan, const std::stop_token& stop = {});

/// What an annotator may know of the study. Throws std::runtime_error while a practice item has no expected answer.
Study assignmentOf(const Study& study, const std::string& annotator);

/// Writes each annotator's file into `folder` and, where `paint` is given, their offline page. Those that are there
/// already may hold work, and stay. Returns the files written. Blocks.
std::vector<std::filesystem::path> writeAssignments(const Study& study, const std::filesystem::path& folder,
                                                    const exchange::GraphPainter& paint,
                                                    const std::stop_token& stop = {});

} // namespace amrlens::study
