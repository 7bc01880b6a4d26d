__global__ void prefix(int* out, int* in, int n) {
  __shared__ int sums[128];
  int t = threadIdx.x;
  int i = blockIdx.x * blockDim.x + t;
  sums[t] = i < n ? in[i] : 0;
  for (int gap = 1; gap < 128; gap *= 2) {
    __syncthreads();
    int left = t >= gap ? sums[t - gap] : 0;
    __syncthreads();
    sums[t] += left;
  }
  if (i < n) out[i] = sums[t];
}
