__global__ void product(float* c, float* a, float* b,
                        int width, int height,
                        int inner) {
  __shared__ float as[16][16], bs[16][16];
  int tx = threadIdx.x, ty = threadIdx.y;
  int x = blockIdx.x * 16 + tx;
  int y = blockIdx.y * 16 + ty;
  float sum = 0;
  for (int k = 0; k < inner; k += 16) {
    bool in_a = y < height && k + tx < inner;
    bool in_b = x < width && k + ty < inner;
    as[ty][tx] = in_a ? a[y * inner + k + tx] : 0;
    bs[ty][tx] = in_b ? b[(k + ty) * width + x] : 0;
    __syncthreads();
    for (int j = 0; j < 16; ++j) {
      sum += as[ty][j] * bs[j][tx];
    }
    __syncthreads();
  }
  if (x < width && y < height) c[y * width + x] = sum;
}
