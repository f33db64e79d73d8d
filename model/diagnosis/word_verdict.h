#pragma once

#include "model/diagnosis/evidence.h"
#include "model/diagnosis/heat.h"
#include "model/diagnosis/verdict.h"

namespace amrlens::diagnosis {

/// A verdict that needs no network: from which nodes and words resemble each other, and from the heat, which may be
/// empty. It knows nothing of roles, and takes a free paraphrase for a fault.
Verdict verdictFromWords(const Evidence& evidence, const Heat& heat);

} // namespace amrlens::diagnosis
