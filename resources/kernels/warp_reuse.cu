// Each warp re-reads its own 2 KiB. Too many warps
// evict each other's lines before they come round.
__global__ void warp_reuse(float* out, float* in,
                           int passes, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float* mine = in + (i >> 5) * 512 + (i & 31);
  float sum = 0;
#pragma unroll 1
  for (int pass = 0; pass < passes; ++pass) {
#pragma unroll 1
    for (int k = 0; k < 512; k += 128) {
      sum += (mine[k] + mine[k + 32]) +
             (mine[k + 64] + mine[k + 96]);
    }
  }
  out[i] = sum;
}
