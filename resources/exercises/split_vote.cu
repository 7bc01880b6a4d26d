// The blocks on the first `computing` of 15 SMs only
// compute, and the rest only stream.
__global__ void split_vote(float* a, float* b,
                           int computing, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (blockIdx.x % 15 < computing) {
    float x = i;
#pragma unroll 1
    for (int r = 0; r < 24; ++r) {
#pragma unroll
      for (int j = 0; j < 16; ++j) x = x * 0.5f + 1;
    }
    a[i] = x;
  } else {
#pragma unroll 1
    for (int k = i; k < 32 * n; k += n) a[k] += b[k];
  }
}
