// Each block of 128 writes the running sums of its
// own values: 1 2 3 becomes 1 3 6.
__global__ void prefix(int* out, int* in, int n) {
  __shared__ int sums[128];
  int t = threadIdx.x;
  int i = blockIdx.x * blockDim.x + t;
  sums[t] = i < n ? in[i] : 0;
  for (int gap = 1; gap < 128; gap *= 2) {
    __syncthreads();
    if (t >= gap) sums[t] += sums[t - gap];
  }
  if (i < n) out[i] = sums[t];
}
