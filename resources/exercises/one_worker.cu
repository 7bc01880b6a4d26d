// The first warp works out what the whole block needs.
__global__ void one_worker(float* out, int n) {
  __shared__ float table[32];
  int t = threadIdx.x;
  if (t < 32) {
    float x = t;
    for (int k = 0; k < 20; ++k) x = x * 0.5f + 1;
    table[t] = x;
  }
  __syncthreads();
  int i = blockIdx.x * blockDim.x + t;
  if (i < n) out[i] = table[t % 32];
}
