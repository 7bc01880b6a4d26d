// Averages two images of 32 rows, stored row by row.
// n is the number of pixels.
__global__ void blend(float* out, float* a, float* b,
                      int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int row = i % 32, column = i / 32;
  int pixel = row * (n / 32) + column;
  out[pixel] = (a[pixel] + b[pixel]) / 2;
}
