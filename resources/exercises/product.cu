// c = a times b. a is height by inner, and b is
// inner by width. Blocks are 16 by 16.
__global__ void product(float* c, float* a, float* b,
                        int width, int height,
                        int inner) {
  int x = blockIdx.x * 16 + threadIdx.x;
  int y = blockIdx.y * 16 + threadIdx.y;
  if (x >= width || y >= height) return;
  float sum = 0;
  for (int k = 0; k < inner; ++k) {
    sum += a[y * inner + k] * b[k * width + x];
  }
  c[y * width + x] = sum;
}
