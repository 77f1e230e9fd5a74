#include "cuda/device/on_demand.h"

#include <cupti.h>

KS_ON_DEMAND(cuptiLibrary, cuptiActivityRegisterCallbacks, 2)
KS_ON_DEMAND(cuptiLibrary, cuptiActivityEnable, 1)
KS_ON_DEMAND(cuptiLibrary, cuptiActivityDisable, 1)
KS_ON_DEMAND(cuptiLibrary, cuptiActivityFlushAll, 1)
KS_ON_DEMAND(cuptiLibrary, cuptiActivityGetNextRecord, 3)
