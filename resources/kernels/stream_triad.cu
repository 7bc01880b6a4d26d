// Memory-intensive: every byte is used once.
__global__ void stream_triad(float* a, float* b,
                             float* c, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
#pragma unroll 1
  for (int k = i; k < 4 * n; k += n) {
    a[k] = b[k] + 3 * c[k];
  }
}
