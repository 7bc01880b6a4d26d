// Sums two values per thread. The working threads
// drift apart, so every warp stays divergent.
__global__ void reduce_interleaved(float* sums,
                                   float* in, int n) {
  extern __shared__ float part[];
  int t = threadIdx.x, size = blockDim.x;
  int i = blockIdx.x * size + t;
  part[t] = i < n ? in[2 * i] + in[2 * i + 1] : 0;
  for (int gap = 1; gap < size; gap *= 2) {
    __syncthreads();
    if (t % (2 * gap) == 0 && t + gap < size) {
      part[t] += part[t + gap];
    }
  }
  if (t == 0) sums[blockIdx.x] = part[0];
}
