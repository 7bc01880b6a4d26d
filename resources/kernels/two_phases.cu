// Changes class midway: the first blocks only
// compute, and the rest only stream.
__global__ void two_phases(float* a, float* b, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  if (blockIdx.x < gridDim.x / 2) {
    float x = i;
#pragma unroll 1
    for (int r = 0; r < 8; ++r) {
#pragma unroll
      for (int j = 0; j < 16; ++j) x = x * 0.5f + 1;
    }
    a[i] = x;
  } else {
#pragma unroll 1
    for (int k = i; k < 5 * n; k += n) a[k] += b[k];
  }
}
