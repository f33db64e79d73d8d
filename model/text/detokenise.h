#pragma once

#include <string>
#include <string_view>

namespace amrlens::text {

/// Turns a corpus sentence into ordinary written English: closes the gaps of tokenised text ("do n't", "up - to",
/// " ,"), removes inline markup such as <i>, and drops a quotation mark that has no partner.
std::string detokenise(std::string_view sentence);

/// With the apostrophes that people leave out when they chat: "thats" becomes "that's".
std::string withApostrophes(std::string_view sentence);

} // namespace amrlens::text
