// out[i] sums column i of 16 rows, each n long.
__global__ void columns(float* out, float* in, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  out[i] = 0;
  for (int row = 0; row < 16; ++row) {
    out[i] += in[row * n + i];
  }
}
