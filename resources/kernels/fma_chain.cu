// Compute-intensive: arithmetic and nothing else.
__global__ void fma_chain(float* out, float a,
                          int rounds, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float x = i;
#pragma unroll 1
  for (int r = 0; r < rounds; ++r) {
#pragma unroll
    for (int j = 0; j < 16; ++j) x = x * a + 1;
  }
  if (i < n) out[i] = x;
}
