// Sums two values per thread. The working threads
// stay together, so whole warps drop out.
__global__ void reduce_packed(float* sums,
                              float* in, int n) {
  extern __shared__ float part[];
  int t = threadIdx.x, size = blockDim.x;
  int i = blockIdx.x * size + t;
  part[t] = i < n ? in[2 * i] + in[2 * i + 1] : 0;
  for (int left = size; left > 1; left -= left >> 1) {
    __syncthreads();
    if (t < left >> 1) {
      part[t] += part[t + left - (left >> 1)];
    }
  }
  if (t == 0) sums[blockIdx.x] = part[0];
}
