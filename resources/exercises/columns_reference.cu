__global__ void columns(float* out, float* in, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float sum = 0;
  for (int row = 0; row < 16; ++row) {
    sum += in[row * n + i];
  }
  out[i] = sum;
}
