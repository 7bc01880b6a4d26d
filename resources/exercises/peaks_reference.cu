__global__ void peaks(float* out, float* in, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float peak = i < n ? in[i] : 0;
  for (int gap = 16; gap > 0; gap /= 2) {
    peak = fmaxf(peak, __shfl_down_sync(~0u, peak, gap));
  }
  if (i < n && i % 32 == 0) out[i / 32] = peak;
}
