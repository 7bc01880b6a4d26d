// C = A * B, with every operand from global memory.
__global__ void naive_matmul(float* c, float* a, float* b,
                             int width, int height, int k) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= height || col >= width) return;
  float sum = 0;
  for (int j = 0; j < k; ++j) {
    sum += a[row * k + j] * b[j * width + col];
  }
  c[row * width + col] = sum;
}
