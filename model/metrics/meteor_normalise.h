#pragma once

#include <string>
#include <string_view>

namespace amrlens::metrics {

/// The lower-case tokens of METEOR's -norm option for English, with one or more spaces between them.
std::string normaliseForMeteor(std::string_view sentence);

} // namespace amrlens::metrics
