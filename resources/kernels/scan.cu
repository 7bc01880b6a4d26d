// Running sums within each block. The distance
// that a sum covers doubles with every round.
__global__ void scan(float* out, float* in, int n) {
  extern __shared__ float sums[];
  int t = threadIdx.x;
  int i = blockIdx.x * blockDim.x + t;
  float sum = i < n ? in[i] : 0;
  for (int d = 1; d < blockDim.x; d *= 2) {
    sums[t] = sum;
    __syncthreads();
    if (t >= d) sum += sums[t - d];
    __syncthreads();
  }
  if (i < n) out[i] = sum;
}
