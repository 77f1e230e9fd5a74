#pragma once

__device__ inline float gated(float value, float gate)
{
    return value / (1 + expf(-gate));
}
