#pragma once

#include "model/study/study.h"

#include <nlohmann/json.hpp>

// How a study's parts are stored, given to the offline page, and exported.

namespace amrlens::text {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Span, begin, end)

} // namespace amrlens::text

namespace amrlens::study {

NLOHMANN_JSON_SERIALIZE_ENUM(Protocol, {{Protocol::Preference, "preference"},
                                        {Protocol::Rating, "rating"},
                                        {Protocol::Marking,
                                         "marking"}}) // NOLINT(modernize-avoid-c-arrays, modernize-type-traits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mark, label, major, words, node, edge, comment, suggested)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Answer, given, preferred, meaning, fluency, marks, comment)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sentence, words, system, flags, diagnosed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Item, number, entry, graph, sentences, annotators, practice, expected)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Judgement, id, annotator, item, replaces, answer, milliseconds, time)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Design, id, title, instructions, protocol, labels, assisted, owner)

} // namespace amrlens::study
