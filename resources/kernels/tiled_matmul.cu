// C = A * B, through two tiles in shared memory.
__global__ void tiled_matmul(float* c, float* a, float* b,
                             int width, int height, int k) {
  extern __shared__ float tiles[];
  int tx = threadIdx.x, bx = blockDim.x;
  int ty = threadIdx.y, by = blockDim.y;
  int col = blockIdx.x * bx + tx;
  int row = blockIdx.y * by + ty;
  int step = min(bx, by);
  float* ta = tiles;
  float* tb = tiles + bx * by;
  float sum = 0;
  for (int t = 0; t < k; t += step) {
    bool has_a = row < height && t + tx < k;
    bool has_b = col < width && t + ty < k;
    ta[ty * bx + tx] = has_a ? a[row * k + t + tx] : 0;
    tb[ty * bx + tx] = has_b ? b[(t + ty) * width + col] : 0;
    __syncthreads();
    for (int j = 0; j < step; ++j) {
      sum += ta[ty * bx + j] * tb[j * bx + tx];
    }
    __syncthreads();
  }
  if (row < height && col < width) c[row * width + col] = sum;
}
