__device__ inline float halved(float value)
{
    return 0.5F * value;
}
