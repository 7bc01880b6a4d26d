// Unsaturated: one small load at a time, so the
// warps wait and neither ALU nor memory is busy.
__global__ void latency_bound(float* out, float* in,
                              int rounds, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float* next = in + (i >> 2);
  float x = 1;
#pragma unroll 1
  for (int r = 0; r < rounds; ++r) {
    x = x * 0.5f + *next;
    next += (n >> 2) + 1;
  }
  out[i] = x;
}
