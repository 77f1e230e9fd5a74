#include "cuda/device/on_demand.h"

#include <cudnn.h>

KS_ON_DEMAND(cudnnLibrary, cudnnGetVersion, 0)
KS_ON_DEMAND(cudnnLibrary, cudnnGetErrorString, 1)
KS_ON_DEMAND(cudnnLibrary, cudnnCreate, 1)
KS_ON_DEMAND(cudnnLibrary, cudnnDestroy, 1)
KS_ON_DEMAND(cudnnLibrary, cudnnSetStream, 2)
KS_ON_DEMAND(cudnnLibrary, cudnnBackendCreateDescriptor, 2)
KS_ON_DEMAND(cudnnLibrary, cudnnBackendDestroyDescriptor, 1)
KS_ON_DEMAND(cudnnLibrary, cudnnBackendSetAttribute, 5)
KS_ON_DEMAND(cudnnLibrary, cudnnBackendFinalize, 1)
KS_ON_DEMAND(cudnnLibrary, cudnnBackendGetAttribute, 6)
KS_ON_DEMAND(cudnnLibrary, cudnnBackendExecute, 3)
