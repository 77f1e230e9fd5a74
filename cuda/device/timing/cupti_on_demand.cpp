#include "cuda/device/on_demand.h"

#include <cupti.h>

using ks::cuptiLibrary;
using ks::device::passOn;

CUptiResult cuptiActivityRegisterCallbacks(CUpti_BuffersCallbackRequestFunc funcBufferRequested,
                                           CUpti_BuffersCallbackCompleteFunc funcBufferCompleted)
{
    return passOn<cuptiActivityRegisterCallbacks>(cuptiLibrary, __func__, funcBufferRequested,
                                                  funcBufferCompleted);
}

CUptiResult cuptiActivityEnable(CUpti_ActivityKind kind)
{
    return passOn<cuptiActivityEnable>(cuptiLibrary, __func__, kind);
}

CUptiResult cuptiActivityDisable(CUpti_ActivityKind kind)
{
    return passOn<cuptiActivityDisable>(cuptiLibrary, __func__, kind);
}

CUptiResult cuptiActivityFlushAll(uint32_t flag)
{
    return passOn<cuptiActivityFlushAll>(cuptiLibrary, __func__, flag);
}

CUptiResult cuptiActivityGetNextRecord(uint8_t *buffer, size_t validBufferSizeBytes,
                                       CUpti_Activity **record)
{
    return passOn<cuptiActivityGetNextRecord>(cuptiLibrary, __func__, buffer, validBufferSizeBytes,
                                              record);
}
