#pragma once

/// Where each count lies in Statistics::counts.
namespace amrlens::metrics::at {

inline constexpr int bleuOrders = 4;
inline constexpr int characterOrders = 6;
inline constexpr int wordOrders = 2;
inline constexpr int chrfOrders = characterOrders + wordOrders;

inline constexpr int bleuMatches = 0;
inline constexpr int bleuHypothesis = bleuMatches + bleuOrders;
inline constexpr int bleuReferenceLength = bleuHypothesis + bleuOrders;

inline constexpr int chrfMatches = bleuReferenceLength + 1;
inline constexpr int chrfHypothesis = chrfMatches + chrfOrders;
inline constexpr int chrfReference = chrfHypothesis + chrfOrders;

// METEOR's weights are whole twentieths, so its tallies by module and word class fold into one sum for each side.
inline constexpr int meteorHypothesisWeight = chrfReference + chrfOrders;
inline constexpr int meteorReferenceWeight = meteorHypothesisWeight + 1;
inline constexpr int meteorHypothesisMatched = meteorReferenceWeight + 1;
inline constexpr int meteorReferenceMatched = meteorHypothesisMatched + 1;
inline constexpr int meteorMatchedWords = meteorReferenceMatched + 1; ///< of both sides together
inline constexpr int meteorChunks = meteorMatchedWords + 1;

} // namespace amrlens::metrics::at
