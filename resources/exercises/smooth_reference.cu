__global__ void smooth(float* out, float* in, int n) {
  __shared__ float tile[128 + 8];
  int t = threadIdx.x;
  int i = blockIdx.x * blockDim.x + t;
  if (i < n + 8) tile[t] = in[i];
  if (t < 8 && i + 128 < n + 8) {
    tile[t + 128] = in[i + 128];
  }
  __syncthreads();
  if (i >= n) return;
  float sum = 0;
  for (int k = 0; k <= 8; ++k) sum += tile[t + k];
  out[i] = sum;
}
